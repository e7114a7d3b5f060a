# `make pictures` draws the pictures of the docs afresh, from the pins of the Uno's image.
PICTURE_SCRIPTS := $(abspath docs/images/scripts)
PICTURE_TOOLS := $(SIMULATOR) $(BUILD)/uno/benares.hex
TOUR_DISPLAYS := 60 8x8 16x16 32x8

# Runs script $2 on LEDs $1, in a folder of its own.
picture_run = rm -rf $(@D) && mkdir -p $(@D) && cd $(@D) && \
    $(abspath $(SIMULATOR)) --leds $1 --script $(PICTURE_SCRIPTS)/$2.script >/dev/null

$(BUILD)/pictures/film/demo.gif: $(PICTURE_SCRIPTS)/demo.script $(PICTURE_TOOLS)
	@$(call picture_run,32x8,demo)

$(BUILD)/pictures/%/sheet.png: $(PICTURE_SCRIPTS)/tour.script $(PICTURE_TOOLS) | $(call packages,pictures)
	@$(call picture_run,$*,tour)
	@montage $(@D)/[1-9].png -tile 3x -geometry '400x+4+4' -background '#333' -strip -depth 8 $@

.PHONY: pictures
pictures: $(BUILD)/pictures/film/demo.gif $(TOUR_DISPLAYS:%=$(BUILD)/pictures/%/sheet.png) ## Draw the pictures of the docs again
	@gifsicle --no-warnings -O3 --lossy=40 --resize-width 640 --colors 128 $< -o docs/images/demo.gif
	@$(foreach leds,$(TOUR_DISPLAYS),cp $(BUILD)/pictures/$(leds)/sheet.png docs/images/modes-$(leds).png;)
