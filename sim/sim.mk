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

-include $(wildcard $(BUILD)/sim/*/*.d)
