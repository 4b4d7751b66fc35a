/* The built-in crops and soils. docs/reference/crop-varieties.md has their sources and field errors. */
#ifndef GW_CROP_VARIETIES_H
#define GW_CROP_VARIETIES_H

#include "crop/parameters.h"

#define GW_DEFAULT_SOIL "ec3"

/* Below, `part` is GW_CROP_PART or GW_SOIL_PART. A name is the short one or the variety's, whatever its
   letter case, spaces, hyphens and underscores. */
bool gw_builtin_exists(const char *name, gw_parameter_part part);

/* Replaces that part of `parameters`. An unknown name is an error that lists the choices. */
bool gw_builtin_load(const char *name, gw_parameter_part part, gw_parameters *parameters, gw_error *error);

/* Writes it, under its source, as a file to edit, which gives the same seasons. */
bool gw_builtin_write(gw_writer *writer, const char *name, gw_parameter_part part, gw_error *error);

/* The short names in turn, from 0; NULL after the last. */
const char *gw_builtin_name(gw_parameter_part part, size_t index);

/* A table of all the crops, or of all the soils. */
bool gw_builtin_list(gw_writer *writer, gw_parameter_part part, gw_error *error);

#endif
