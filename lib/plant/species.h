/* A kind of plant: how its branches grow, fork and look. docs/plants.md says what each figure means.
   Lengths are in metres, ages in days and angles in degrees. */
#ifndef GW_PLANT_SPECIES_H
#define GW_PLANT_SPECIES_H

#include "base/reader.h"
#include "base/writer.h"

enum { GW_LOOKS = 4, GW_SPECIES_WORD_ROOM = 128, GW_SHOOT_LIMIT = 400 };

typedef enum { GW_UPRIGHT, GW_CREEPING } gw_habit;
typedef enum { GW_LEAF_PINNATE, GW_LEAF_HEART, GW_LEAF_TRIFOLIATE } gw_leaf_shape;
typedef enum { GW_FRUIT_ROUND, GW_FRUIT_BERRY } gw_fruit_shape;
typedef enum { GW_BEARS_NOTHING, GW_BEARS_FLOWERS, GW_BEARS_FRUIT } gw_produce;

/* A plain value. A pair is the least and the most of a range; an int holds one of the choices above. */
typedef struct {
    char name[GW_SPECIES_WORD_ROOM], water_crop[GW_SPECIES_WORD_ROOM];
    int habit, leaf_shape, fruit_shape;
    double spacing, uptake;
    double length, shrink, full_age, curve, thickness;
    double generations, points, wait[2], top_angle[2], side_angle[2], jitter;
    double twigs, twig_length, twig_angle, leaf_length, flower_width, fruit_width, stem_colour[3];
    char looks[GW_LOOKS][GW_SPECIES_WORD_ROOM];
    int bears[GW_LOOKS];
    double look_age[GW_LOOKS], shoots[GW_LOOKS], leaf_scale[GW_LOOKS], droop[GW_LOOKS];
    double leaf_colours[3 * GW_LOOKS], borne_colours[3 * GW_LOOKS];
} gw_species;

/* `groundwork species 1`, with every figure once. */
bool gw_species_read(gw_species *species, gw_reader *reader, gw_error *error);

/* With each figure's meaning, and so that it reads back exactly. */
void gw_species_write(const gw_species *species, gw_writer *writer);

/* A built-in name, whatever its letter case, spaces, hyphens and underscores; or a file. */
bool gw_species_load(gw_species *species, const char *name, gw_error *error);

/* How many branches a full-grown plant has. */
double gw_species_branches(const gw_species *species);

/* The share of its greatest length that an unhindered branch has at that age. */
double gw_species_curve(const gw_species *species, int age);

/* From 0. */
int gw_species_look(const gw_species *species, int age);

#endif
