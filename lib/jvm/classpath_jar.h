/* Reading jars. libzip is loaded with the first, since it and the libraries that it needs would otherwise
   double the start-up time of every tool that can run a script. */
#ifndef GW_JVM_CLASSPATH_JAR_H
#define GW_JVM_CLASSPATH_JAR_H

#include "base/memory.h"

typedef struct gw_jar gw_jar;

gw_jar *gw_jar_open(const char *path, gw_error *error);
void gw_jar_close(gw_jar *jar);

/* A member of at most `limit` bytes, followed by a NUL, for free(). GW_END: there is none. */
gw_step gw_jar_read(gw_jar *jar, const char *name, size_t limit, char **bytes, size_t *size, gw_error *error);

/* The value of a main attribute of the manifest, for free(). GW_END: there is none. */
gw_step gw_jar_attribute(gw_jar *jar, const char *name, char **value, gw_error *error);

#endif
