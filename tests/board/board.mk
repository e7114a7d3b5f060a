# Each tests/board/*_test.c is a cmocka program that runs a board's real image in the simulator.
# `make board-leds-mega` runs one program on one board.
RIG_BUILD := $(BUILD)/rig
RIG_PROGRAMS := $(patsubst tests/board/%_test.c,%,$(wildcard tests/board/*_test.c))
RIG_SOURCES := $(filter-out %_test.c,$(wildcard tests/board/*.c tests/reference/*.c)) \
    firmware/display/font.c

$(RIG_BUILD)/%.o: %.c | $(call packages,sim test)
	@mkdir -p $(@D)
	@$(CC) $(HOST_CFLAGS) -D_GNU_SOURCE -c $< -o $@

$(RIG_BUILD)/rig.a: $(RIG_SOURCES:%.c=$(RIG_BUILD)/%.o)
	@rm -f $@ && $(AR) rcs $@ $^

RIG_LIBRARIES := $(RIG_BUILD)/rig.a $(MACHINE_LIBRARY)
RIG_LINK = $(CC) $^ $(MACHINE_LIBS) -lcmocka -lm -o $@

$(RIG_PROGRAMS:%=$(RIG_BUILD)/%): $(RIG_BUILD)/%: $(RIG_BUILD)/tests/board/%_test.o $(RIG_LIBRARIES)
	@$(RIG_LINK)

# These boards get every test, and the others only the tests that depend on the board.
FULLY_TESTED := uno

define board_test_rules
BOARD_TESTS += $(RIG_PROGRAMS:%=board-%-$1)
$(RIG_PROGRAMS:%=board-%-$1): board-%-$1: $(RIG_BUILD)/% $(BUILD)/$1/benares.hex
	@$$< $(BUILD) $1 $$(if $$(filter $1,$$(FULLY_TESTED)),all,core)
endef
BOARD_TESTS :=
$(foreach board,$(BOARDS),$(eval $(call board_test_rules,$(board))))

.PHONY: test-board test-boards $(BOARD_TESTS)
TESTS += test-board
test-board: $(BOARD_TESTS) ## Run only the tests of the real images

test-boards: ## Run every test of the real image on every board
	@$(MAKE) $(IN_PARALLEL) test-board FULLY_TESTED='$(BOARDS)'

-include $(wildcard $(RIG_BUILD)/*/*/*.d)
