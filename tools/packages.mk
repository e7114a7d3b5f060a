# The Debian packages that each kind of work needs. This is the only list.
PACKAGES_firmware := gcc-avr binutils-avr avr-libc python3
PACKAGES_sim := gcc libc6-dev pkg-config libsimavr-dev libelf-dev libncurses-dev libgd-dev
PACKAGES_test := libcmocka-dev
PACKAGES_coverage := gcovr
PACKAGES_lint := clang-format cppcheck shellcheck black flake8 mypy
PACKAGES_flash := avrdude psmisc
PACKAGES_pictures := imagemagick fonts-dejavu-core gifsicle
PACKAGES_wasm := clang lld
PACKAGES_node := $(if $(shell command -v npm),,nodejs npm) # They would conflict with another Node.
PACKAGES_browser := chromium
PACKAGES_release := arduino-builder arduino-core-avr git

# A rule that needs a group names $(call packages,GROUP) as an order-only prerequisite. Its recipe
# must run pkg-config itself, as `$$(pkg-config ...)`, since make reads this file before the install.
packages = $(addprefix $(BUILD)/packages/,$1)

.PRECIOUS: $(BUILD)/packages/%
$(BUILD)/packages/%: tools/packages.mk
	@sh tools/install-packages.sh $(PACKAGES_$*)
	@mkdir -p $(@D) && touch $@
