# Sources, tools and tests are found by wildcard. docs/development.md describes the targets.
#   make test-route [FILTER=suite/name]    one folder of tests/
#   make golden CASES="a b"                rewrite golden/a and golden/b from their `command` files
#   make lint FILES="a.c b.h"              the linters, on those files
BUILD ?= build
CFLAGS ?= -O2 -g

TOOLS := $(basename $(notdir $(wildcard cmd/*.c)))
PROGRAMS := $(TOOLS:%=$(BUILD)/bin/%)
LIBRARY := $(BUILD)/libgroundwork.a
objects_of = $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard $1))

.PHONY: all demo gallery clean
.SECONDARY:
.DELETE_ON_ERROR:
.SUFFIXES:

all: $(PROGRAMS)

# One goal is made on all cores, unless -j says otherwise. Several, as in `make clean all`, are made in order.
ifeq ($(MAKELEVEL)$(word 2,$(filter-out deps deps-%,$(MAKECMDGOALS))),0)
MAKEFLAGS += -j$(shell nproc)
endif

# A step is shown by its name and target; with V=1 by its commands, and with -s not at all.
ifeq ($(V)$(findstring s,$(firstword -$(MAKEFLAGS))),)
.SILENT:
say = echo '$1 $@'
endif

include mk/packages.mk

# A fused multiply-add would round differently from one machine to the next.
GW_CFLAGS = -std=c17 -D_GNU_SOURCE -ffp-contract=off -fno-math-errno -fopenmp-simd -pthread -Ilib -Icmd \
	-Wall -Wextra -Wconversion -Wno-psabi $(PACKAGE_CFLAGS)

# No result changes, but gcc may then work out both sides of a choice, as vector code must.
$(BUILD)/obj/lib/crop/plots.o: GW_CFLAGS += -fno-trapping-math
$(BUILD)/obj/lib/render/%.o: GW_CFLAGS += -fno-trapping-math

$(BUILD)/obj/cmd/common/allocation.o: GW_CFLAGS += \
	$(if $(filter -static% -fsanitize=%,$(CC) $(CFLAGS) $(LDFLAGS)),-DGW_PLAIN_ALLOCATOR)

# The archive and --as-needed leave a program with only the code and shared libraries that it calls.
link = $(CC) -pthread $(CFLAGS) $(LDFLAGS) -o $@ $^ -Wl,--as-needed $1 $(PACKAGE_LIBS) -lamd -lm $(LDLIBS)
TOOL_PARTS := $(BUILD)/obj/cmd/common.a $(LIBRARY)

# Scripts find the tools as users do.
WITH_TOOLS = PATH="$(abspath $(BUILD))/bin:$$PATH"

$(BUILD)/obj/%.o: %.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(call say,cc)
	$(CC) $(GW_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(LIBRARY): $(call objects_of,lib/*/*.c)
$(BUILD)/obj/cmd/common.a: $(call objects_of,cmd/*/*.c)
$(TOOL_PARTS):
	rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/bin/%: $(BUILD)/obj/cmd/%.o $(TOOL_PARTS)
	@mkdir -p $(@D)
	$(call say,link)
	$(call link)

demo: $(addprefix $(BUILD)/bin/,plan2grid grid2graph astar plandraw)
	$(BUILD)/bin/plan2grid samples/plans/office.png | $(BUILD)/bin/grid2graph | \
		$(BUILD)/bin/astar -o $(BUILD)/route.tsv 120,80 910,430
	$(BUILD)/bin/plandraw -b samples/plans/office.png -o $(BUILD)/route.png $(BUILD)/route.tsv
	@cat $(BUILD)/route.tsv
	@echo "The route is drawn in $(BUILD)/route.png"

gallery: $(PROGRAMS)
	$(WITH_TOOLS) scripts/gallery docs/images

# By name, since BUILD may be a folder that holds other things too.
clean:
	rm -rf $(PROGRAMS) $(LIBRARY) $(HOST_API) \
		$(addprefix $(BUILD)/,obj check bench validate share/scripts dist clang sanitized same route.tsv route.png)

include mk/java.mk
include mk/install.mk
include mk/checks.mk
include mk/scripts.mk
include mk/fuzz.mk
include mk/same.mk
-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)
