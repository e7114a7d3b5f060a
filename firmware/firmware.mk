# The image: $(BUILD)/BOARD/benares.hex and .elf, for every board.
FIRMWARE_SOURCES := $(sort $(wildcard firmware/*.c firmware/*/*.c))
AVR_SOURCES := $(FIRMWARE_SOURCES) $(sort $(wildcard hal/avr/*.c))

# The stack proof cannot follow a jump table.
AVR_OPTIMIZE := -Os -flto -mrelax -fno-jump-tables -ffunction-sections -fdata-sections
avr_cflags = -std=gnu11 -I. -mmcu=$(call fact,$1,MCU) -DBOARD_FILE='"boards/$1.h"' \
    $(AVR_OPTIMIZE) $(WARNINGS) -Waddr-space-convert

IMAGE_CHECK := tools/check_image.py tools/stack_bound.py tools/avr_image.py

define image_rules
$(BUILD)/$1/%.o: %.c firmware/firmware.mk | $(call packages,firmware)
	@mkdir -p $$(@D)
	@avr-gcc $$(call avr_cflags,$1) -gdwarf-2 -MMD -MP -c $$< -o $$@

$(BUILD)/$1/benares.elf: $(AVR_SOURCES:%.c=$(BUILD)/$1/%.o)
	@avr-gcc $$(call avr_cflags,$1) -gdwarf-2 -Wl,--gc-sections $$^ -o $$@

$(BUILD)/$1/benares.hex: $(BUILD)/$1/benares.elf $(IMAGE_CHECK)
	@python3 -B tools/check_image.py $$< $$(call fact,$1,FLASH_BYTES) $$(@D)/stack-bound
	@avr-objcopy -O ihex -j .text -j .data $$< $$@

-include $(AVR_SOURCES:%.c=$(BUILD)/$1/%.d)
endef
$(foreach board,$(BOARDS),$(eval $(call image_rules,$(board))))

IMAGES := $(BOARDS:%=$(BUILD)/%/benares.hex)

.PHONY: firmware
firmware: $(BUILD)/$(BOARD)/benares.hex ## Build BOARD's image and prove that it fits

.PHONY: size
size: $(BUILD)/$(BOARD)/benares.elf ## Print BOARD's flash and RAM use by module
	@python3 -B tools/size_report.py $<
