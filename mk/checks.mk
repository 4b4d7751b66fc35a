# Tests, linters, validation and benchmarks.
.PHONY: test test-slurm golden lint lint-text format validate bench table always

# A suite is a folder of Criterion tests, a script tests/cmd/NAME.sh, or the golden cases.
# Each leaves its results, in TAP, in $(CHECK)/NAME.tap.
CHECK := $(BUILD)/check
UNIT_SUITES := $(filter-out bench cmd failures fuzz support validate,$(sort $(notdir $(patsubst %/,%,$(dir $(wildcard tests/*/*.c))))))
SCRIPT_SUITES := $(patsubst tests/cmd/%.sh,cmd-%,$(wildcard tests/cmd/*.sh))
SUITES := $(UNIT_SUITES) $(SCRIPT_SUITES) golden
RUN_SUITE = BUILD="$(BUILD)" PATH="$(abspath $(BUILD))/bin:$(abspath $(CHECK)):$$PATH" scripts/run-suite $@

test: $(patsubst %,$(CHECK)/%.tap,$(filter-out $(WITHOUT),$(SUITES)))
test-cmd: $(SCRIPT_SUITES:%=$(CHECK)/%.tap)
$(SUITES:%=test-%): test-%: $(CHECK)/%.tap
test test-cmd $(SUITES:%=test-%):
	@scripts/tally $^

$(BUILD)/obj/tests/%.o: GW_CFLAGS += -Itests

.SECONDEXPANSION:
$(UNIT_SUITES:%=$(CHECK)/%): $(CHECK)/%: $$(call objects_of,tests/$$*/*.c tests/support/*.c) $(LIBRARY)
	@mkdir -p $(@D)
	$(call link,$(CRITERION_LIBS))

$(CHECK)/egress: $(BUILD)/obj/tests/route/oracle.o

$(UNIT_SUITES:%=$(CHECK)/%.tap): %.tap: % always
	@$(RUN_SUITE) $< --tap=/dev/stdout $(if $(FILTER),--filter '$(FILTER)')

# The classes that the Java machine's tests load. Some are then replaced or removed, to break their linkage.
$(CHECK)/jvm.tap $(CHECK)/cmd-machine.tap: $(CHECK)/hosted.stamp
$(CHECK)/hosted.stamp: $(wildcard tests/jvm/hosted/*.java tests/jvm/hosted/*/*.java) $(HOST_API) \
		samples/scripts/Dragons.java
	rm -rf $(CHECK)/hosted
	$(JAVAC) $(JAVAC_FLAGS) -Xlint:all --release 17 -cp $(HOST_API) -d $(CHECK)/hosted \
		tests/jvm/hosted/*.java samples/scripts/Dragons.java
	$(JAVAC) $(JAVAC_FLAGS) -Xlint:all --release 17 -d $(CHECK)/hosted/changed tests/jvm/hosted/changed/*.java
	rm $(CHECK)/hosted/Deleted.class $(CHECK)/hosted/changed/Linkage*.class
	touch $@

# A tool that exists to test the frame.
$(CHECK)/probe: $(BUILD)/obj/tests/cmd/probe.o $(TOOL_PARTS)
	@mkdir -p $(@D)
	$(call link)

$(SCRIPT_SUITES:%=$(CHECK)/%.tap): $(CHECK)/cmd-%.tap: tests/cmd/%.sh $(PROGRAMS) $(CHECK)/probe always
	@$(RUN_SUITE) $<

# Built without CFLAGS, since a sanitizer's runtime cannot follow a preloaded allocator.
$(CHECK)/refuse.so: tests/failures/refuse.c
	@mkdir -p $(@D)
	$(CC) $(GW_CFLAGS) $(filter -Werror,$(CFLAGS)) -O2 -shared -fPIC -o $@ $<

.PHONY: failures
failures $(CHECK)/cmd-failures.tap $(CHECK)/cmd-limits.tap: $(CHECK)/refuse.so $(BUILD)/share/scripts/.stamp
failures: $(PROGRAMS)
	@$(WITH_TOOLS) BUILD="$(BUILD)" ONLY="$(ONLY)" THOROUGH=1 \
		sh -c 'tests/cmd/failures.sh; first=$$?; tests/cmd/limits.sh && exit $$first' </dev/null

$(CHECK)/cmd-install.tap $(CHECK)/cmd-manual.tap: $(HOST_API)

$(CHECK)/golden.tap: $(PROGRAMS) always
	@$(RUN_SUITE) scripts/golden check $(CASES)

test-slurm: $(PROGRAMS)
	@$(WITH_TOOLS) tests/cluster/slurm.sh

golden: $(PROGRAMS)
	@$(WITH_TOOLS) scripts/golden write $(CASES)

# One target for each file, so that -j shares them out. Scripts are known by their first line.
SCRIPTS = $(shell grep -rlIE '^.!/.*(bash|/sh)$$|^. shellcheck shell=' .ci $(wildcard scripts tests samples))
FILES ?= $(shell find cmd lib tests $(wildcard samples) scripts -name '*.[ch]' -o -name '*.py' -o -name '*.java') $(SCRIPTS)
ifneq ($(filter lint format,$(MAKECMDGOALS)),)
LINTED := $(sort $(FILES))
endif

lint: lint-text $(addprefix lint/,$(filter %.c,$(LINTED)))

lint-text: | $(AFTER_DEPS)
	$(call if_any,clang-format --dry-run --Werror,$(filter %.c %.h %.java,$(LINTED)))
	$(call if_any,shellcheck -x,$(filter-out %.c %.h %.py %.java,$(LINTED)))
	$(call if_any,flake8 --max-line-length 110,$(filter %.py,$(LINTED)))
	$(call if_any,mypy --strict --cache-dir $(CHECK)/mypy,$(filter %.py,$(LINTED)))
if_any = $(if $2,@echo $(firstword $1) && $1 $2)

# The static analyser's budget for a function; its own default, 225000, takes three times as long.
ANALYSER_STEPS ?= 25000
# Each assertion forks the analyser's paths, so in a test it always spends its whole budget.
lint/tests/%.c: ANALYSER_STEPS = 5000
lint/%.c: always | $(AFTER_DEPS)
	@echo clang-tidy $*.c
	@clang-tidy --quiet $*.c -- $(GW_CFLAGS) -Itests -fno-caret-diagnostics \
		-Xclang -analyzer-config -Xclang max-nodes=$(ANALYSER_STEPS)

format:
	clang-format -i $(filter %.c %.h %.java,$(LINTED))

# ONLY picks scripts by name; MAPS picks the maps of those that have any.
WITH_DATA = $(WITH_TOOLS) BUILD="$(BUILD)" DATA="$(DATA)" MAPS="$(MAPS)" PYTHONDONTWRITEBYTECODE=1

$(BUILD)/validate/verdicts: $(BUILD)/obj/tests/validate/verifier/verdicts.o $(BUILD)/obj/tests/jvm/shelf.o $(LIBRARY)
	@mkdir -p $(@D)
	$(call link)

validate: $(PROGRAMS) $(BUILD)/validate/verdicts
	@test -d "$(DATA)" || { echo "validate needs the reference data: make validate DATA=FOLDER" >&2; exit 2; }
	@$(WITH_DATA) scripts/run-each tests/validate $(ONLY)

# The only program that links Mesa.
$(BUILD)/bench/llvmpipe: $(BUILD)/obj/tests/bench/llvmpipe.o $(LIBRARY)
	@mkdir -p $(@D)
	$(call link,-lOSMesa)

bench: $(PROGRAMS) $(if $(filter rendering%,$(or $(ONLY),rendering)),$(BUILD)/bench/llvmpipe)
	@$(WITH_DATA) scripts/run-each tests/bench $(ONLY)

table: $(PROGRAMS)
	@$(WITH_DATA) python3 tests/bench/cna_table.py
