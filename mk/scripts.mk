# The sample scripts, and those that test farmsim and bridgecross as hosts, compiled as a user would.
SAMPLE_SCRIPTS := $(BUILD)/share/scripts/.stamp
HOST_TRIALS := $(CHECK)/hosts/.stamp
# The programs that test runclass.
JAVA_PROGRAMS := $(CHECK)/programs/.stamp

$(SAMPLE_SCRIPTS): $(wildcard samples/scripts/*.java)
$(HOST_TRIALS): $(wildcard tests/cmd/hosts/*.java)
$(JAVA_PROGRAMS): $(wildcard tests/jvm/programs/*.java)
$(SAMPLE_SCRIPTS) $(HOST_TRIALS) $(JAVA_PROGRAMS): $(HOST_API)
	$(JAVAC) $(JAVAC_FLAGS) -Xlint:all --release 17 -cp $(HOST_API) -d $(@D) $(filter %.java,$^)
	touch $@

all golden bench $(CHECK)/golden.tap $(CHECK)/cmd-hosts.tap: $(SAMPLE_SCRIPTS)
$(CHECK)/cmd-hosts.tap: $(HOST_TRIALS)
$(CHECK)/cmd-common.tap: $(SAMPLE_SCRIPTS)
golden validate $(CHECK)/golden.tap $(CHECK)/cmd-runclass.tap: $(JAVA_PROGRAMS)
