RELEASE_TESTS = BUILD=$(abspath $(BUILD)) PYTHONPATH=tools python3 -B tests/release/run.py
BOOTLOADERS := /usr/share/arduino/hardware/arduino/avr/bootloaders

# Debian's own hex of Optiboot overruns the flash. Without the greeting blinks it fits.
$(BUILD)/bootloaders/optiboot.elf: | $(call packages,firmware release)
	@mkdir -p $(@D)
	@avr-gcc -mmcu=atmega328p -Os -w -fno-inline-small-functions -fno-split-wide-types \
	    -DF_CPU=16000000L -DBAUD_RATE=115200 -DLED_START_FLASHES=0 -nostartfiles -nostdlib \
	    -Wl,--section-start=.text=0x7e00,--section-start=.version=0x7ffe,--relax,--gc-sections \
	    $(BOOTLOADERS)/optiboot/optiboot.c -o $@

$(BUILD)/bootloaders/optiboot.hex: $(BUILD)/bootloaders/optiboot.elf
	@avr-objcopy -O ihex -j .text -j .version $< $@

.PHONY: test-release test-packages
TESTS += test-release
test-release: $(SIMULATOR) $(IMAGES) $(SKETCH) $(SOURCE_ARCHIVE) $(BUILD)/bootloaders/optiboot.hex \
    | $(call packages,flash release)
	@$(RELEASE_TESTS) flash_test install_test docs_test pins_test sketch_test.Nano

test-packages: $(SIMULATOR) $(SKETCH) | $(call packages,release) ## Test install and dist from a clone of HEAD, and the sketch on every board
	@$(RELEASE_TESTS) packages_test sketch_test
