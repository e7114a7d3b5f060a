# `make help` lists the targets. Each folder keeps its own rules in a .mk file.
BOARD ?= uno
BUILD ?= build

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.DEFAULT_GOAL := help

VERSION := $(shell sed -n 's/.*BENARES_VERSION "\(.*\)"/\1/p' firmware/version.h)

WARNINGS := -Wall -Wextra -Werror -Wshadow -Wundef -Wvla -Wstrict-prototypes -Wmissing-prototypes
HOST_CFLAGS := -std=gnu11 -O2 -g -I. -MMD -MP $(WARNINGS)
SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all

include tools/packages.mk
include boards/boards.mk
include firmware/firmware.mk
include sim/sim.mk
include tools/flash.mk
include tools/dist.mk
include docs/docs.mk
include tests/tests.mk
include sim/web/web.mk
include tools/lint.mk

.PHONY: help clean
help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1|\2/p' $(filter-out %.d,$(MAKEFILE_LIST)) \
	    | awk -F'|' '{ printf "  make %-14s %s\n", $$1, $$2 }'
	@echo "BOARD= takes $(BOARDS); the default is uno."

clean: ## Remove all that was built
	rm -rf $(BUILD)
