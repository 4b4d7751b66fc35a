# The Java core library: compiled by javac, and embedded in the C library as one read-only table.
JAVAC ?= javac
JAR ?= jar
# Each run is short, so a quick start counts for more than peak speed. As with C, warnings are errors only on
# request, since a later compiler finds new ones.
JAVAC_FLAGS := -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 $(filter -Werror,$(CFLAGS))

CORE_SOURCES := $(sort $(shell find lib/jvm/core -name '*.java'))
CORE := $(BUILD)/obj/core
# What scripts are compiled against, besides the JDK.
HOST_API := $(BUILD)/share/groundwork.jar

# Nothing is serialised, and the library leaves out the JDK's deprecations.
$(CORE)/classes.stamp: $(CORE_SOURCES) $(sort $(dir $(CORE_SOURCES))) mk/java.mk | $(AFTER_DEPS)
	@command -v $(JAVAC) >/dev/null || { echo 'javac 17 or later is missing; run `make deps`' >&2; exit 2; }
	$(call say,javac)
	rm -rf $(CORE)/classes
	@$(JAVAC) $(JAVAC_FLAGS) -Xlint:all,-serial,-options -source 17 -target 17 --system none \
		-XDstringConcat=inline -d $(CORE)/classes $(CORE_SOURCES)
	rm -r $(CORE)/classes/module-info.class $(CORE)/classes/java/lang/invoke
	touch $@

$(CORE)/table.c: $(CORE)/classes.stamp scripts/embed-classes
	scripts/embed-classes $(CORE)/classes >$@

$(CORE)/table.o: $(CORE)/table.c lib/jvm/classpath.h
	$(CC) $(GW_CFLAGS) $(CPPFLAGS) $(CFLAGS) -c -o $@ $<

$(LIBRARY): $(CORE)/table.o

$(HOST_API): $(CORE)/classes.stamp
	@mkdir -p $(@D) $(CORE)/classes/groundwork
	$(JAR) -J-XX:TieredStopAtLevel=1 --create --file $@ -C $(CORE)/classes groundwork

all: $(HOST_API)
