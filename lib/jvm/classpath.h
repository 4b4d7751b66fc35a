/* Where classes come from: the embedded core library, then folders and jars in order. */
#ifndef GW_JVM_CLASSPATH_H
#define GW_JVM_CLASSPATH_H

#include "jvm/classfile.h"

/* The core library, which the build generates. Offsets, unlike pointers, cost nothing at start-up. */
typedef struct {
    uint32_t name;        /* where "java/lang/Object" and its NUL start in gw_core_bytes */
    uint32_t start, size; /* the class file, in gw_core_bytes */
} gw_core_class;

extern const uint8_t gw_core_bytes[];
extern const gw_core_class gw_core_classes[]; /* in strcmp order of their names */
extern const size_t gw_core_class_count;

typedef struct gw_classpath_entry gw_classpath_entry;

/* Zero has the core library alone. */
typedef struct {
    GW_LIST(gw_classpath_entry) entries;
    size_t loaded; /* bytes of classes from them so far, which have a limit */
} gw_classpath;

/* Adds folders and jars, separated by colons. An empty one is the current folder, and a folder's `*` is all
   its jars. As in Java, one that does not exist is passed over. */
bool gw_classpath_add(gw_classpath *path, const char *list, gw_error *error);
void gw_classpath_free(gw_classpath *path);

/* Finds and parses the class of that internal name, which may be any text, and checks that the file holds
   it. GW_END: there is none. Packages java and groundwork, and those below, come from the core library only.
   Free the file whatever the result. */
gw_step gw_classpath_load(gw_classpath *path, const char *name, gw_classfile *file, bool *is_core,
                          gw_error *error);

/* The Main-Class of the first jar that has one, as written (with dots), for free(). GW_END: there is none. */
gw_step gw_classpath_main_class(gw_classpath *path, char **name, gw_error *error);

#endif
