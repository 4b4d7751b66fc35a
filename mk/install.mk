# Installing and releasing. docs/install.md describes the targets.
.PHONY: install uninstall dist deb distcheck

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share/groundwork
MANDIR ?= $(PREFIX)/share/man
JARDIR ?= $(PREFIX)/share/java
COMPLETIONDIR ?= $(PREFIX)/share/bash-completion/completions

install: $(PROGRAMS) $(HOST_API)
install uninstall:
	$(foreach name,BUILD DESTDIR BINDIR DATADIR MANDIR JARDIR COMPLETIONDIR,$(name)="$($(name))") \
		scripts/install-files $@ $(TOOLS)

VERSION = $(shell sed -n 's/.*define GW_VERSION "\(.*\)"/\1/p' lib/base/options.h)
DIST := $(BUILD)/dist

dist:
	scripts/release tarball $(VERSION) $(DIST)

deb: dist | $(AFTER_DEPS)
	scripts/release deb $(VERSION) $(DIST)

distcheck: deb
	tests/dist/check $(VERSION) $(DIST)
