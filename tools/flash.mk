# The folder that is searched for a port when PORT is not given.
DEVICES ?= /dev

# Through the environment, a name is never read as shell syntax.
.PHONY: flash
flash: export PORT := $(PORT)
flash: export DEVICES := $(DEVICES)
flash: $(BUILD)/$(BOARD)/benares.hex | $(call packages,flash) ## Upload BOARD's image; PORT= if there are several
	@python3 -B tools/flash.py $(BOARD) $< --port="$$PORT" --devices="$$DEVICES"
