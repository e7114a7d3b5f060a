# Each tests/unit/*_test.c is a cmocka program, built with the sanitizers. It links against an
# archive, and so takes in only what it uses. Other .mk files may add sources to UNIT_SOURCES.
UNIT_BUILD := $(BUILD)/unit
UNIT_TESTS := $(patsubst tests/unit/%.c,%,$(wildcard tests/unit/*_test.c))
UNIT_SOURCES += $(filter-out firmware/main.c %_test.c,\
    $(wildcard firmware/puzzles/*.c tests/reference/*.c tests/unit/*.c))

$(UNIT_BUILD)/%.o: %.c | $(call packages,sim test)
	@mkdir -p $(@D)
	@$(CC) $(HOST_CFLAGS) $(SANITIZE) -DBOARD_FILE='"boards/uno.h"' -c $< -o $@

$(UNIT_BUILD)/units.a: $(UNIT_SOURCES:%.c=$(UNIT_BUILD)/%.o)
	@rm -f $@ && $(AR) rcs $@ $^

$(UNIT_TESTS:%=$(UNIT_BUILD)/%): $(UNIT_BUILD)/%: $(UNIT_BUILD)/tests/unit/%.o $(UNIT_BUILD)/units.a
	@$(CC) $(SANITIZE) $^ -lcmocka -o $@

.PHONY: test-unit $(UNIT_TESTS)
TESTS += test-unit
test-unit: $(UNIT_TESTS) ## Run only the unit tests
$(UNIT_TESTS): %: $(UNIT_BUILD)/%
	@$<

-include $(UNIT_SOURCES:%.c=$(UNIT_BUILD)/%.d) $(UNIT_TESTS:%=$(UNIT_BUILD)/tests/unit/%.d)
