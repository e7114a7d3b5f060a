.PHONY: test-tools
TESTS += test-tools
test-tools: | $(call packages,firmware)
	@python3 -B tests/tools/image_test.py
