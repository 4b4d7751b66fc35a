# libFuzzer targets, built apart from the rest. ONLY picks some; each runs for FUZZ_SECONDS.
FUZZ_SECONDS ?= 300
FUZZ_TARGETS := $(basename $(notdir $(wildcard tests/fuzz/*.c)))
# clang would report NULL + 0, the end of an empty list, which both compilers define.
FUZZ_CFLAGS := -O1 -g1 -fno-omit-frame-pointer -fsanitize=fuzzer-no-link,address,undefined,float-cast-overflow \
	-fno-sanitize=pointer-overflow -fno-sanitize-recover=all -Wno-pass-failed
FUZZ_WORK ?= $(BUILD)/fuzz/work

.PHONY: fuzz
fuzz: $(PROGRAMS)
	@$(WITH_TOOLS) tests/fuzz/harness/seeds $(FUZZ_WORK)
	@$(MAKE) --keep-going BUILD=$(BUILD)/fuzz FUZZ_WORK=$(FUZZ_WORK) CC=clang CPPFLAGS=-DGW_ONE_CPU \
		CFLAGS="$(FUZZ_CFLAGS)" $(addprefix fuzz/,$(or $(ONLY),$(FUZZ_TARGETS)))

$(BUILD)/fuzzers/%: $(BUILD)/obj/tests/fuzz/%.o $(BUILD)/obj/tests/fuzz/harness/target.o $(LIBRARY)
	@mkdir -p $(@D)
	$(call link,$(LIBRARY) -fsanitize=fuzzer)

$(BUILD)/fuzzers/lists: $(BUILD)/obj/cmd/common.a

# The limits on size allow jobs that take gigabytes, so a large allocation fails as it would under a cap.
fuzz/%: $(BUILD)/fuzzers/% always
	@cd $(FUZZ_WORK) && mkdir -p corpus/$* found && \
		ASAN_OPTIONS=allocator_may_return_null=1:max_allocation_size_mb=64 $(abspath $<) -max_len=16384 -timeout=25 \
		-max_total_time=$(FUZZ_SECONDS) -artifact_prefix=found/$*- corpus/$* seeds/$* </dev/null 2>$*.log || \
		{ echo "$*: a finding; see $(FUZZ_WORK)/$*.log"; exit 1; }
	@echo "$*: $$(tail -n 1 $(FUZZ_WORK)/$*.log)"
