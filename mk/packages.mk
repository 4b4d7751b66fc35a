# Every system package that the project needs.

# Libraries, as PKG_CONFIG_NAME:DEBIAN_PACKAGE. Each program links only those that it calls.
LIBRARIES := \
	libexif:libexif-dev \
	libjpeg:libjpeg-dev \
	libpng:libpng-dev \
	libutf8proc:libutf8proc-dev \
	libzip:libzip-dev \
	pangocairo:libpango1.0-dev \
	samplerate:libsamplerate0-dev \
	sleef:libsleef-dev \
	yaml-0.1:libyaml-dev

# The rest, by Debian's names: to build and draw; for speech, batches and tests;
# for lint, validate, bench and table; and for deb and distcheck.
OTHER_PACKAGES := gcc libsuitesparse-dev libc6-dev pkg-config libstb-dev fonts-dejavu-core fonts-nanum
TEST_PACKAGES := libcriterion-dev flite parallel pocketsphinx pocketsphinx-en-us
DEVELOPER_PACKAGES := clang clang-format clang-tidy espeak-ng flake8 imagemagick libosmesa6-dev mypy nodejs python3 shellcheck sox time
RELEASE_PACKAGES := build-essential debhelper git lintian man-db

# Any JDK from 17 on will do, so one that is there already is kept.
OTHER_PACKAGES += $(if $(shell command -v javac),,openjdk-17-jdk-headless)

field = $(foreach pair,$2,$(word $1,$(subst :, ,$(pair))))
PACKAGES := $(call field,2,$(LIBRARIES)) $(OTHER_PACKAGES)
ifneq ($(sort $(MAKECMDGOALS)),demo deps)
PACKAGES += $(TEST_PACKAGES)
endif

.PHONY: deps deps-dev deps-dist
deps:
	@scripts/install-packages $(PACKAGES)
deps-dev: deps
	@scripts/install-packages $(DEVELOPER_PACKAGES)
deps-dist: deps
	@scripts/install-packages $(RELEASE_PACKAGES)

# In `make -j deps test` nothing is compiled until the packages are there...
AFTER_DEPS := $(filter deps deps-%,$(MAKECMDGOALS))

# ...and pkg-config is asked once, by the first recipe that needs its answer.
PKG_CONFIG ?= pkg-config
ask = $(shell $(PKG_CONFIG) $1)$(if $(filter-out 0,$(.SHELLSTATUS)),$(error a library is missing; run `make deps`))
once = $(eval $1 := $$2)$($1)
PACKAGE_CFLAGS = $(call once,PACKAGE_CFLAGS,$(patsubst -I%,-isystem %,$(call ask,--cflags $(call field,1,$(LIBRARIES)))))
PACKAGE_LIBS = $(call once,PACKAGE_LIBS,$(call ask,--libs $(call field,1,$(LIBRARIES))))
CRITERION_LIBS = $(call once,CRITERION_LIBS,$(call ask,--libs criterion))
