# The real image under visitors and random faults. It uses the rig of tests/board/.
SOAK := $(BUILD)/rig/soak

$(SOAK): $(patsubst %.c,$(BUILD)/rig/%.o,$(wildcard tests/soak/*.c)) $(RIG_LIBRARIES)
	@$(RIG_LINK)

.PHONY: soak soak-board test-soak
soak: soak-host soak-board ## Run BOARD's image for HOURS (4) of visitors and faults, and soak-host

soak-board: $(SOAK) $(BUILD)/$(BOARD)/benares.hex
	@$< $(BUILD) $(BOARD) $(or $(HOURS),4) $(or $(SEED),$$(date +%s))

TESTS += test-soak
test-soak: $(SOAK) $(BUILD)/uno/benares.hex
	@$< $(BUILD) uno 0.15 1
