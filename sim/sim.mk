# The simulator. A program that includes sim/machine.h depends on $(MACHINE_LIBRARY), and links it
# followed by $(MACHINE_LIBS).
MACHINE_LIBRARY := $(BUILD)/sim/libmachine.a
MACHINE_LIBS = $$(pkg-config --libs simavr libelf)

MACHINE_SOURCES := $(filter-out %/board_facts.c, \
    $(wildcard sim/parts/*.c sim/machine/*.c sim/corrections/*.c))
MACHINE_OBJECTS := $(MACHINE_SOURCES:%.c=$(BUILD)/%.o) $(BOARDS:%=$(BUILD)/sim/boards/%.o)
SIM_CFLAGS = $(HOST_CFLAGS) -D_GNU_SOURCE $$(pkg-config --cflags-only-I simavr | sed 's/-I/-isystem /g')
board_symbol = board_$(subst -,_,$1)

$(BUILD)/sim/%.o: sim/%.c | $(call packages,sim)
	@mkdir -p $(@D)
	@$(CC) $(SIM_CFLAGS) -c $< -o $@

$(BUILD)/sim/boards/%.o: sim/machine/board_facts.c | $(call packages,sim)
	@mkdir -p $(@D)
	@$(CC) $(HOST_CFLAGS) -DBOARD_FILE='"boards/$*.h"' -DBOARD_NAME='"$*"' \
	    -DBOARD_SYMBOL=$(call board_symbol,$*) -c $< -o $@

# The folder changes when a board is added or removed.
$(BUILD)/sim/machine/board.o: boards/.
$(BUILD)/sim/machine/board.o: SIM_CFLAGS += \
    -DEACH_BOARD='$(foreach board,$(BOARDS),BOARD($(call board_symbol,$(board))))'

$(MACHINE_LIBRARY): $(MACHINE_OBJECTS)
	@rm -f $@ && $(AR) rcs $@ $^

SIMULATOR := $(BUILD)/benares-sim
MANUAL := sim/benares-sim.1
SIMULATOR_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard sim/cli/*.c sim/views/*.c))

$(SIMULATOR_OBJECTS): SIM_CFLAGS += -DNCURSES_WIDECHAR=1
$(SIMULATOR): $(SIMULATOR_OBJECTS) $(MACHINE_LIBRARY)
	@$(CC) $^ $(MACHINE_LIBS) $$(pkg-config --libs gdlib ncursesw) -lm -o $@

.PHONY: sim run
sim: $(SIMULATOR) firmware ## Build the simulator and BOARD's image

# The build reports on standard error, and leaves standard input and output to the console.
run: ## Play BOARD's image in the simulator, with OPTIONS such as '--leds 16x16'
	@$(MAKE) --silent $(call packages,firmware sim) >&2 </dev/null
	@$(MAKE) --silent $(IN_PARALLEL) sim >&2 </dev/null
	@$(SIMULATOR) --board $(BOARD) $(OPTIONS)

-include $(wildcard $(BUILD)/sim/*/*.d)
