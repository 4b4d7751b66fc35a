# The golden cases from other compilers, processors, thread counts and surroundings. ONLY picks some runs.
SAME := $(BUILD)/same
SAME_BUILDS := gcc-O0 gcc-O3 clang-O0 clang-O3 aarch64
SAME_RUNS := $(SAME_BUILDS) baseline avx2 avx512 j1 j2 j3 j7 j64 abroad ties

.PHONY: same-bytes deps-same-bytes
same-bytes: $(patsubst %,$(SAME)/%.tap,$(or $(subst :,-,$(ONLY)),$(SAME_RUNS)))
	@scripts/tally $^

deps-same-bytes: deps
	@scripts/install-packages clang gcc-aarch64-linux-gnu libc6-dev-arm64-cross locales qemu-user

# Debian's arm64 libraries, unpacked on first use unless SYSROOT names a copy.
SYSROOT ?= $(SAME)/sysroot
$(SAME)/sysroot/usr:
	scripts/arm64-sysroot $(@D) $(filter lib%-dev,$(filter-out libcriterion-dev,$(PACKAGES)))

# The cross compiler has C headers of its own, which must not mix with the root's.
ARM = $(abspath $(SYSROOT))
ARM_CC = aarch64-linux-gnu-gcc --sysroot=$(ARM) -isystem $(ARM)/usr/include/aarch64-linux-gnu -isystem $(ARM)/usr/include
ARM_PKG_CONFIG = PKG_CONFIG_SYSROOT_DIR=$(ARM) \
	PKG_CONFIG_LIBDIR=$(ARM)/usr/lib/aarch64-linux-gnu/pkgconfig:$(ARM)/usr/share/pkgconfig pkg-config

# CC_WRAPPER is a compiler cache, if any.
SAME_SETTINGS = CC="$(CC_WRAPPER) $(firstword $(subst -, ,$*))" CFLAGS="-$(lastword $(subst -, ,$*)) -Werror"
same/aarch64: SAME_SETTINGS = CC="$(CC_WRAPPER) $(ARM_CC)" CFLAGS="-O2 -Werror" AR=aarch64-linux-gnu-ar \
	PKG_CONFIG="$(ARM_PKG_CONFIG)"
same/aarch64: | $(SYSROOT)/usr
same/%: always
	@$(MAKE) --no-print-directory BUILD=$(SAME)/$* $(SAME_SETTINGS) $(TOOLS:%=$(SAME)/$*/bin/%)

# The usual objects, linked again so that they take a narrower vector path.
define narrowed
$(SAME)/$1.tap: $(TOOLS:%=$(SAME)/$1/bin/%)
$(SAME)/$1/bin/%: $(BUILD)/obj/cmd/%.o $(SAME)/level$2.o $(TOOL_PARTS)
	@mkdir -p $$(@D)
	$$(call link,$$(NARROWING))
endef
NARROWING := -Wl,--wrap=__cpu_indicator_init
$(eval $(call narrowed,baseline,2))
$(eval $(call narrowed,avx2,3))
$(SAME)/level%.o: tests/cmd/narrow.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(CC) $(GW_CFLAGS) -O0 -DLEVEL=$* -c -o $@ $<

$(SAME)/ties.tap: $(SAME)/ties.so
$(SAME)/ties.so: tests/cmd/ties.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(CC) $(GW_CFLAGS) $(CPPFLAGS) $(CFLAGS) -fPIC -shared -o $@ $< -ldl

$(SAME_BUILDS:%=$(SAME)/%.tap): $(SAME)/%.tap: same/%
$(SAME_RUNS:%=$(SAME)/%.tap): $(SAME)/%.tap: all $(JAVA_PROGRAMS) always
	@TIME_LIMIT=3600 SYSROOT="$(ARM)" $(RUN_SUITE) scripts/run-as $* scripts/golden check $(CASES)
