# The web page: $(BUILD)/web, a static site with the Uno's image and the models inside its script.
WEB := sim/web
WEB_WORK := $(BUILD)/web-work
WEB_FILES := $(addprefix $(BUILD)/web/,index.html benares.css benares.js avr8js-license.txt)

WEB_SOURCES := $(wildcard $(WEB)/machine/*.ts $(WEB)/page/*.ts)
WEB_EMBEDDED := $(WEB_WORK)/benares.bin $(WEB_WORK)/parts.wasm
NODE_MODULES := $(WEB)/node_modules/.package-lock.json
NODE_BIN := $(abspath $(WEB)/node_modules/.bin)

ESBUILD = NODE_PATH=$(abspath $(WEB_WORK)) $(NODE_BIN)/esbuild --bundle --log-level=warning \
    --loader:.bin=binary --loader:.wasm=binary

$(NODE_MODULES): $(WEB)/package-lock.json | $(call packages,node)
	@cd $(WEB) && npm ci --loglevel=error >/dev/null

$(WEB_WORK)/benares.bin: $(BUILD)/uno/benares.hex
	@mkdir -p $(@D)
	@avr-objcopy -I ihex -O binary $< $@

# Bulk memory turns memset and memcpy into instructions, so that no C library is needed.
$(WEB_WORK)/parts.wasm: $(WEB)/machine/parts.c $(wildcard sim/parts/*) $(call board_files,uno) \
    | $(call packages,wasm)
	@mkdir -p $(@D)
	@clang --target=wasm32 -std=gnu11 -O2 -flto -mbulk-memory -ffreestanding -nostdlib -I. \
	    $(WARNINGS) -DBOARD_FILE='"boards/uno.h"' -Wl,--no-entry,--strip-all $(filter %.c,$^) -o $@

# One classic script: from a file: address a browser loads no module and fetches nothing.
$(BUILD)/web/benares.js: $(WEB_SOURCES) $(WEB_EMBEDDED) $(NODE_MODULES)
	@$(ESBUILD) --minify --target=es2020 $(WEB)/page/main.ts --outfile=$@

$(BUILD)/web/benares.css: $(wildcard $(WEB)/page/*.css) $(NODE_MODULES)
	@$(ESBUILD) $(WEB)/page/page.css --outfile=$@

$(BUILD)/web/index.html: $(WEB)/page/index.html
	@mkdir -p $(@D) && cp $< $@

$(BUILD)/web/avr8js-license.txt: $(NODE_MODULES)
	@mkdir -p $(@D) && cp $(WEB)/node_modules/avr8js/LICENSE $@

.PHONY: web test-web lint-web bench-web web-pictures
web: $(WEB_FILES) ## Build the page that runs the Uno's image in a browser
	@echo "Open $(BUILD)/web/index.html in a browser."

$(WEB_WORK)/%.cjs: $(WEB)/tests/%.ts $(wildcard $(WEB)/tests/*.ts) $(WEB_SOURCES) $(WEB_EMBEDDED) \
    $(NODE_MODULES)
	@$(ESBUILD) --platform=node --target=node18 --main-fields=module,main \
	    --external:playwright-core --sourcemap=inline $< --outfile=$@

$(WEB_WORK)/replay: $(WEB)/tests/replay.c sim/machine.h $(MACHINE_LIBRARY)
	@mkdir -p $(@D)
	@$(CC) $(HOST_CFLAGS) $< $(MACHINE_LIBRARY) $(MACHINE_LIBS) -o $@

WEB_NODE = BUILD=$(abspath $(BUILD)) NODE_PATH=$(abspath $(WEB)/node_modules) \
    node --enable-source-maps
WEB_TESTS := $(patsubst $(WEB)/tests/%.ts,$(WEB_WORK)/%.cjs,$(wildcard $(WEB)/tests/*.test.ts))

TESTS += test-web
test-web: $(WEB_TESTS) $(WEB_FILES) $(WEB_WORK)/replay | $(call packages,browser)
	@$(WEB_NODE) --test --test-reporter=spec $(WEB_TESTS)

LINTS += lint-web
lint-web: $(NODE_MODULES)
	@cd $(WEB) && $(NODE_BIN)/biome ci --error-on-warnings --colors=off . && $(NODE_BIN)/tsc

bench-web: $(WEB_WORK)/bench.cjs $(WEB_FILES) | $(call packages,browser) ## Measure the page's speed and memory
	@$(WEB_NODE) $<

web-pictures: $(WEB_WORK)/pictures.cjs $(WEB_FILES) | $(call packages,browser) ## Take the page's screenshots for docs/
	@$(WEB_NODE) $< docs/images
