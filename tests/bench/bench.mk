# `make bench` counts cycles on the simulator. Every C file in this folder is part of one program;
# the images that it runs are listed in BENCH_IMAGES.
BENCH_OBJECTS := $(patsubst tests/%.c,$(BUILD)/%.o,$(wildcard tests/bench/*.c))
BENCH_IMAGES += $(patsubst %,$(BUILD)/bench/%.elf,ours textbook-Os textbook-O2 oled_scene)
BENCH_IMAGES += $(BUILD)/uno/benares.hex $(BUILD)/pro-mini/benares.hex $(BUILD)/benares-sim
BENCH_HEADERS := tests/bench/probes.h tests/bench/avr/probe.h

# The image calls each solver from several places. With one caller the linker would fold them into
# the benchmark and flatter them, so they are kept as functions that anyone might call.
BENCH_ENTRIES := puzzle_start puzzle_resume hanoi_step hanoi_next hanoi_seek cindy_plain_step \
    cindy_pruned_step cindy_can_win queens_search queens_halve queens_fix

$(BUILD)/bench/ours.elf: tests/bench/avr/ours.c $(BENCH_HEADERS) \
    $(patsubst %.c,$(BUILD)/uno/%.o,$(wildcard firmware/puzzles/*.c))
	@mkdir -p $(@D)
	@avr-gcc $(call avr_cflags,uno) $(BENCH_ENTRIES:%=-u %) $(filter-out %.h,$^) -o $@

$(BUILD)/bench/oled_scene.elf: tests/bench/avr/oled_scene.c \
    $(patsubst %.c,$(BUILD)/uno/%.o,$(filter-out firmware/main.c,$(AVR_SOURCES)))
	@mkdir -p $(@D)
	@avr-gcc $(call avr_cflags,uno) -Wl,--gc-sections $^ -o $@

$(BUILD)/bench/textbook-%.elf: tests/bench/avr/textbook.c $(BENCH_HEADERS) | $(call packages,firmware)
	@mkdir -p $(@D)
	@avr-gcc -std=gnu11 -I. -mmcu=$(call fact,uno,MCU) -$* -mrelax $(WARNINGS) $< -o $@

$(BUILD)/bench/%.o: tests/bench/%.c | $(call packages,sim)
	@mkdir -p $(@D)
	@$(CC) $(HOST_CFLAGS) -c $< -o $@

$(BUILD)/bench/bench: $(BENCH_OBJECTS) $(MACHINE_LIBRARY)
	@$(CC) $^ $(MACHINE_LIBS) -lm -o $@

.PHONY: bench bench-builds
TESTS += bench-builds
bench-builds: $(BUILD)/bench/bench $(BENCH_IMAGES)
bench: bench-builds ## Count cycles, beside the peers and the targets
	@$(BUILD)/bench/bench $(BUILD)

-include $(BENCH_OBJECTS:.o=.d)
