# `make test` runs the phony targets in TESTS. Each folder of tests adds its own.
TESTS :=
-include $(sort $(wildcard tests/*/*.mk))

# All cores, unless the caller chose a number of jobs.
IN_PARALLEL = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN)) --output-sync

.PHONY: test
test: ## Run all the tests
	@$(MAKE) $(IN_PARALLEL) $(TESTS)
	@echo "All tests passed."
