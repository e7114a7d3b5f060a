# What leaves the checkout: the installed simulator, the IDE's sketch, and the files of a release.
PREFIX ?= /usr/local

INSTALLED_PROGRAM := bin/benares-sim
INSTALLED_MANUAL := share/man/man1/benares-sim.1
INSTALLED_IMAGES := share/benares

# Not every shell expands the ~ in PREFIX=~/.local. Through the environment, a name with spaces or
# quotes stays a name.
.PHONY: install uninstall
install uninstall: export INSTALL_ROOT := $(DESTDIR)$(PREFIX:~/%=$(HOME)/%)

install: $(SIMULATOR) $(MANUAL) $(IMAGES) ## Install the simulator, images and man page in PREFIX
	@install -D $(SIMULATOR) "$$INSTALL_ROOT/$(INSTALLED_PROGRAM)"
	@install -D -m 644 $(MANUAL) "$$INSTALL_ROOT/$(INSTALLED_MANUAL)"
	@for board in $(BOARDS); do \
	    install -D -m 644 $(BUILD)/$$board/benares.hex \
	        "$$INSTALL_ROOT/$(INSTALLED_IMAGES)/$$board/benares.hex" || exit; \
	done
	@echo "Installed $$INSTALL_ROOT/$(INSTALLED_PROGRAM)"

uninstall: ## Remove what was installed in PREFIX
	@rm -f "$$INSTALL_ROOT/$(INSTALLED_PROGRAM)" "$$INSTALL_ROOT/$(INSTALLED_MANUAL)"
	@rm -rf "$$INSTALL_ROOT/$(INSTALLED_IMAGES)"

SKETCH := $(BUILD)/sketch/Benares/Benares.ino
SKETCH_SOURCES := $(AVR_SOURCES) \
    $(wildcard boards/*.h boards/*/*.h firmware/*.h firmware/*/*.h hal/*.h hal/avr/*.h)

# A folder changes when a file is removed from it.
$(SKETCH): $(SKETCH_SOURCES) $(sort $(dir $(SKETCH_SOURCES))) tools/sketch.py tools/board_facts.py \
    | $(call packages,firmware)
	@python3 -B tools/sketch.py $(VERSION) $@ $(SKETCH_SOURCES)

.PHONY: sketch
sketch: $(SKETCH) ## Write a sketch folder for the Arduino IDE
	@echo "Open $< in the Arduino IDE."

RELEASE := benares-$(VERSION)
SOURCE_ARCHIVE := $(BUILD)/$(RELEASE).tar.gz

# Named here, not asked of git, so that an unpacked archive can make the same archive again.
SOURCE_ROOTS := $(wildcard .ci .clang-format .github .gitignore LICENSE Makefile *.md \
    boards docs firmware hal sim tests tools)

# With the order, owners, modes and dates fixed, the same source gives the same bytes.
.PHONY: $(SOURCE_ARCHIVE)
$(SOURCE_ARCHIVE):
	@mkdir -p $(@D)
	@tar --create --file=$@ --use-compress-program='gzip -n' --transform='s|^|$(RELEASE)/|S' \
	    --sort=name --owner=0 --group=0 --numeric-owner --mode=u+w,go=rX --mtime=2000-01-01T00:00Z \
	    --exclude-backups $(patsubst %/,--exclude=%,$(file <.gitignore)) $(sort $(SOURCE_ROOTS))

DIST := $(BUILD)/dist

.PHONY: dist
dist: $(SOURCE_ARCHIVE) $(IMAGES) $(SKETCH) web ## Write a release: source, images, sketch, web site
	@rm -rf $(DIST) && mkdir -p $(DIST)
	@cp -R $(SOURCE_ARCHIVE) $(BUILD)/sketch/Benares $(BUILD)/web $(DIST)
	@for board in $(BOARDS); do cp $(BUILD)/$$board/benares.hex $(DIST)/$(RELEASE)-$$board.hex || exit; done
	@cd $(DIST) && python3 -m zipfile --create $(RELEASE)-sketch.zip Benares \
	    && python3 -m zipfile --create $(RELEASE)-web.zip web \
	    && sha256sum $(RELEASE)* >SHA256SUMS
	@echo "In $(DIST):" && ls -p $(DIST)
