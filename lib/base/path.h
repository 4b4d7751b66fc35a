/* The names of files. */
#ifndef GW_BASE_PATH_H
#define GW_BASE_PATH_H

#include "base/error.h"

/* Whether it means standard input or output: NULL or "-". */
bool gw_is_standard_stream(const char *path);

/* What follows the last slash, or else all of it. */
const char *gw_last_part(const char *path);

/* The path of the file that the file at `from` calls `name`, for free(). Backslashes count as slashes.
   A pipe has no folder, so what it names lies in the working one. */
char *gw_path_beside(const char *from, const char *name, gw_error *error);

#endif
