# `make lint` runs the phony targets in LINTS. Other .mk files may add their own.
LINTS += lint-format lint-firmware lint-host lint-python lint-shell

sources = $(sort $(shell find $(wildcard .ci boards firmware hal sim tests tools) \
    -name node_modules -prune -o -name '$1' -print))
C_FILES = $(call sources,*.[ch])
PYTHON_FILES = $(call sources,*.py)
AVR_ONLY_FILES = $(filter hal/avr/%.c tests/bench/avr/%.c,$(C_FILES))

CPPCHECK = cppcheck --quiet --error-exitcode=1 --inline-suppr --std=c11 -I. \
    --enable=warning,style,performance,portability --cppcheck-build-dir=$(BUILD)/$@ \
    -DBOARD_FILE='"boards/uno.h"'

.PHONY: lint format $(LINTS)
lint: ## Check the format and style of all the sources
	@$(MAKE) $(IN_PARALLEL) --keep-going $(LINTS)
	@echo "Lint passed."

format: | $(call packages,lint) ## Format the C and Python sources
	@clang-format -i $(C_FILES)
	@black --quiet $(PYTHON_FILES)

lint-format: | $(call packages,lint)
	@clang-format --dry-run --Werror $(C_FILES)
	@black --quiet --check --diff $(PYTHON_FILES)

# What runs on the chip is checked with the chip's 16-bit int.
lint-firmware: | $(call packages,lint)
	@mkdir -p $(BUILD)/$@
	@$(CPPCHECK) --platform=avr8 --library=avr -D__AVR__ -D__flash= \
	    $(FIRMWARE_SOURCES) $(AVR_ONLY_FILES)

lint-host: | $(call packages,lint)
	@mkdir -p $(BUILD)/$@
	@$(CPPCHECK) --library=posix --library=bsd \
	    $(filter-out $(FIRMWARE_SOURCES) $(AVR_ONLY_FILES) %.h,$(C_FILES))

# flake8 leaves the line length and the spaces in slices as black has them.
lint-python: | $(call packages,lint)
	@flake8 --max-line-length=88 --extend-ignore=E203 $(PYTHON_FILES)
	@mypy --strict --no-error-summary --cache-dir=$(BUILD)/$@ $(PYTHON_FILES)

lint-shell: | $(call packages,lint)
	@shellcheck .ci/run $(call sources,*.sh)
