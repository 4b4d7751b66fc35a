#include "plant/species.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/spelling.h"

#include <string.h>
#include <unistd.h>

/* Chosen to look right; none is a measurement. */
/* clang-format off */
static const gw_species BUILT_IN[] = {
    {.name = "tomato", .water_crop = "tomato", .habit = GW_UPRIGHT, .spacing = 0.9, .uptake = 0.004,
     .length = 0.9, .shrink = 0.75, .full_age = 40, .curve = 2, .thickness = 0.022,
     .generations = 4, .points = 3, .wait = {12, 20}, .top_angle = {5, 20}, .side_angle = {35, 60}, .jitter = 30,
     .twigs = 3, .twig_length = 0.07, .twig_angle = 25, .leaf_shape = GW_LEAF_PINNATE, .leaf_length = 0.24,
     .flower_width = 0.045, .fruit_shape = GW_FRUIT_ROUND, .fruit_width = 0.07, .stem_colour = {0.36, 0.55, 0.22},
     .looks = {"leaves", "flowers", "green-fruit", "red-fruit"}, .look_age = {0, 22, 36, 52},
     .shoots = {1, 1, 1, 1}, .leaf_scale = {1, 1, 1, 1}, .droop = {5, 15, 20, 30},
     .bears = {GW_BEARS_NOTHING, GW_BEARS_FLOWERS, GW_BEARS_FRUIT, GW_BEARS_FRUIT},
     .leaf_colours = {0.3, 0.6, 0.2, 0.22, 0.52, 0.18, 0.18, 0.45, 0.16, 0.2, 0.42, 0.15},
     .borne_colours = {0, 0, 0, 1, 0.86, 0.1, 0.58, 0.76, 0.32, 0.88, 0.13, 0.08}},
    {.name = "sweetpotato", .water_crop = "sweetpotato", .habit = GW_CREEPING, .spacing = 1.2, .uptake = 0.003,
     .length = 0.4, .shrink = 0.85, .full_age = 35, .curve = 2, .thickness = 0.016,
     .generations = 5, .points = 2, .wait = {10, 17}, .side_angle = {20, 60},
     .twigs = 4, .twig_length = 0.2, .twig_angle = 65, .leaf_shape = GW_LEAF_HEART, .leaf_length = 0.12,
     .flower_width = 0.04, .fruit_shape = GW_FRUIT_ROUND, .fruit_width = 0.05, .stem_colour = {0.48, 0.27, 0.36},
     .looks = {"sprout", "shoots", "large-leaves", "faded"}, .look_age = {0, 16, 36, 58},
     .shoots = {1, 2, 2, 2}, .leaf_scale = {0.7, 0.8, 1.15, 1}, .droop = {0, 10, 20, 60},
     .leaf_colours = {0.5, 0.72, 0.25, 0.3, 0.6, 0.2, 0.16, 0.45, 0.17, 0.66, 0.62, 0.27}},
    {.name = "strawberry", .water_crop = "potato", .habit = GW_CREEPING, .spacing = 0.6, .uptake = 0.002,
     .length = 0.16, .shrink = 0.95, .full_age = 30, .curve = 2, .thickness = 0.025,
     .generations = 3, .points = 2, .wait = {18, 28}, .side_angle = {30, 75},
     .twigs = 3, .twig_length = 0.15, .twig_angle = 62, .leaf_shape = GW_LEAF_TRIFOLIATE, .leaf_length = 0.07,
     .flower_width = 0.032, .fruit_shape = GW_FRUIT_BERRY, .fruit_width = 0.032, .stem_colour = {0.55, 0.45, 0.24},
     .looks = {"leaves", "flowers", "green-fruit", "red-fruit"}, .look_age = {0, 25, 40, 55},
     .shoots = {1, 1, 1, 1}, .leaf_scale = {1, 1, 1, 1}, .droop = {0, 5, 10, 15},
     .bears = {GW_BEARS_NOTHING, GW_BEARS_FLOWERS, GW_BEARS_FRUIT, GW_BEARS_FRUIT},
     .leaf_colours = {0.3, 0.6, 0.22, 0.2, 0.5, 0.2, 0.15, 0.44, 0.18, 0.15, 0.42, 0.18},
     .borne_colours = {0, 0, 0, 1, 1, 0.96, 0.75, 0.85, 0.5, 0.86, 0.08, 0.14}},
};
/* clang-format on */

bool gw_species_load(gw_species *species, const char *name, gw_error *error) {
    for (size_t i = 0; i < GW_COUNT(BUILT_IN); i++)
        if (gw_is_same_name(name, BUILT_IN[i].name)) {
            *species = BUILT_IN[i];
            return true;
        }
    if (!strpbrk(name, "./") && access(name, F_OK) != 0)
        return GW_FAIL(error, "no species '%.60s'; name tomato, sweetpotato, strawberry or a file", name);
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    return gw_reader_open(&reader, name, error) && gw_species_read(species, &reader, error);
}

double gw_species_branches(const gw_species *species) {
    double count = 0;
    for (int i = 0; i < (int)species->generations; i++)
        count = count * species->points + 1;
    return count;
}

double gw_species_curve(const gw_species *species, int age) {
    return age < species->full_age ? 1 - gw_pow(1 - age / species->full_age, species->curve) : 1;
}

int gw_species_look(const gw_species *species, int age) {
    int look = 0;
    while (look + 1 < GW_LOOKS && age >= species->look_age[look + 1])
        look++;
    return look;
}
