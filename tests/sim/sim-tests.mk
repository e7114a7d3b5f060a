# The simulator's own tests.
SIM_TESTS := $(BUILD)/tests/sim
PROBES := $(BOARDS:%=$(SIM_TESTS)/%.elf)
SIM_TEST_CFLAGS := $(filter-out -MMD -MP,$(HOST_CFLAGS)) -Wno-unused-parameter

$(PROBES): $(SIM_TESTS)/%.elf: tests/sim/probe.c tests/sim/probe.h boards/%.h hal/avr/board.h \
        | $(call packages,firmware)
	@mkdir -p $(@D)
	@avr-gcc -std=gnu11 -Os -I. $(WARNINGS) -mmcu=$(call fact,$*,MCU) \
	    -DBOARD_FILE='"boards/$*.h"' $< -o $@

$(SIM_TESTS)/test_parts: tests/sim/test_parts.c $(wildcard sim/parts/*) | $(call packages,sim test)
	@mkdir -p $(@D)
	@$(CC) $(SIM_TEST_CFLAGS) $(SANITIZE) $(filter %.c,$^) -lcmocka -o $@

$(SIM_TESTS)/test_corrections: tests/sim/test_corrections.c tests/sim/probe.h $(MACHINE_LIBRARY) \
        | $(call packages,test)
	@mkdir -p $(@D)
	@$(CC) $(SIM_TEST_CFLAGS) -DPROBE_FOLDER='"$(SIM_TESTS)"' $< $(MACHINE_LIBRARY) \
	    $(MACHINE_LIBS) -lcmocka -o $@

TESTS += test-sim
.PHONY: test-sim
test-sim: $(SIM_TESTS)/test_parts $(SIM_TESTS)/test_corrections $(PROBES) $(SIMULATOR) \
        $(BUILD)/uno/benares.hex
	@$(SIM_TESTS)/test_parts
	@$(SIM_TESTS)/test_corrections
	@python3 -B tests/sim/test_program.py $(BUILD)
