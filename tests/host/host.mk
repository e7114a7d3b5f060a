# Each tests/host/*_test.c is a cmocka program that runs the whole firmware on the fake board of
# hal/host/. They read docs/ and tests/fixtures/, and so run from the top folder.
HOSTED_TESTS := $(patsubst tests/host/%_test.c,%,$(wildcard tests/host/*_test.c))
HOSTED_FIRMWARE := $(filter-out firmware/main.c,$(FIRMWARE_SOURCES))
HOSTED_SUPPORT := $(filter-out %_test.c,$(wildcard hal/host/*.c tests/host/*.c)) \
    $(wildcard tests/reference/*.c) sim/parts/oled.c sim/parts/wiring.c

# $1 is the folder to build in, and $2 the flags. ram.ld needs a section for each variable.
define hosted_rules
$(BUILD)/$1/%.o: %.c | $(call packages,sim test)
	@mkdir -p $$(@D)
	@$(CC) $(HOST_CFLAGS) -D_GNU_SOURCE -fdata-sections $2 -c $$< -o $$@

$(BUILD)/$1/firmware.a: $(HOSTED_FIRMWARE:%.c=$(BUILD)/$1/%.o)
$(BUILD)/$1/support.a: $(HOSTED_SUPPORT:%.c=$(BUILD)/$1/%.o)
$(BUILD)/$1/firmware.a $(BUILD)/$1/support.a:
	@rm -f $$@ && $(AR) rcs $$@ $$^

$(HOSTED_TESTS:%=$(BUILD)/$1/%): $(BUILD)/$1/%: $(BUILD)/$1/tests/host/%_test.o \
    $(BUILD)/$1/firmware.a $(BUILD)/$1/support.a hal/host/ram.ld
	@$(CC) $2 -T hal/host/ram.ld $$< -Wl,--start-group $$(filter %.a,$$^) -Wl,--end-group \
	    -lcmocka -o $$@

-include $(wildcard $(BUILD)/$1/*/*.d $(BUILD)/$1/*/*/*.d)
endef
$(eval $(call hosted_rules,host,-O1 -g1 $(SANITIZE) -fsanitize-sections=kept_over_reset))
$(eval $(call hosted_rules,host-fast,))
$(eval $(call hosted_rules,host-coverage,-O0 --coverage))

.PHONY: test-host $(HOSTED_TESTS:%=host-%) fuzz soak-host coverage
TESTS += test-host
test-host: $(HOSTED_TESTS:%=host-%) ## Run only the firmware's tests on the host
$(HOSTED_TESTS:%=host-%): host-%: $(BUILD)/host/%
	@$<

fuzz: $(BUILD)/host/fuzz ## Fuzz the console with ROUNDS lines (two million) from a new or given SEED
	@$< $(or $(ROUNDS),2000000) $(or $(SEED),$$(date +%s))

soak-host: $(BUILD)/host-fast/soak ## Check EEPROM wear over DAYS (ten years) on the host
	@$< $(or $(DAYS),3653) $(or $(SEED),$$(date +%s))

COVERED := $(HOSTED_TESTS:%=$(BUILD)/host-coverage/%)
coverage: $(COVERED) | $(call packages,coverage) ## Fail if the host tests run under 95% of firmware/
	@find $(BUILD)/host-coverage -name '*.gcda' -delete
	@for program in $(COVERED); do $$program >$$program.log 2>&1 || { cat $$program.log; exit 1; }; done
	@gcovr --root . --filter firmware/ --fail-under-line 95 $(BUILD)/host-coverage/firmware
