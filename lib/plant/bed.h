/* A field of one species, called a bed here, and what it tells its plants each day.
   Day 1 is the planting date, and a day's figures hold after its growth. */
#ifndef GW_PLANT_BED_H
#define GW_PLANT_BED_H

#include "base/memory.h"
#include "crop/season.h"
#include "plant/species.h"

enum { GW_BED_LIMIT = 1000, GW_BED_PLANT_LIMIT = 1000000 };

#define GW_FACTOR_RULES "mean|total|stress"
typedef enum { GW_BY_MEAN_RAIN, GW_BY_TOTAL_RAIN, GW_BY_WATER_STRESS } gw_factor_rule;

/* A field as typed; NULL or "" is not given. */
#define GW_BED_COLUMN_NAMES "field|crop|soil|plant|days|plants|factor|moisture|nutrition|seed"
typedef enum {
    GW_BED_NAME,
    GW_BED_CROP,
    GW_BED_SOIL,
    GW_BED_DATE,
    GW_BED_DAYS,
    GW_BED_PLANTS,
    GW_BED_FACTOR,
    GW_BED_MOISTURE,
    GW_BED_NUTRITION,
    GW_BED_SEED,
    GW_BED_COLUMNS
} gw_bed_column;

typedef struct {
    const char *words[GW_BED_COLUMNS];
    char separator; /* as for gw_field_number */
    uint64_t seed;  /* of the whole run */
} gw_bed_order;

typedef struct {
    char name[GW_SPECIES_WORD_ROOM];
    gw_species species;
    gw_parameters parameters; /* of the crop model, with the soil and its first moisture */
    int start, days, plants;
    gw_factor_rule rule;
    double nutrition; /* 0 to 1 */
    uint64_t seed;
} gw_bed;

typedef GW_LIST(gw_bed) gw_bed_list;

/* It fails unless the weather covers the bed's days. */
bool gw_bed_list_add(gw_bed_list *beds, const gw_bed_order *order, const gw_weather *weather,
                     gw_error *error);

/* A bed for each row of a table, whose cells override `usual`. */
bool gw_bed_list_read(gw_bed_list *beds, gw_reader *reader, const gw_bed_order *usual,
                      const gw_weather *weather, gw_error *error);

typedef struct {
    double week_rain; /* mm, with irrigation, in the seven days that end with this one */
    double moisture;  /* WOFOST's SM, in the morning */
    double nutrition;
    double factor;
} gw_bed_day;

/* Zero at first. */
typedef struct {
    const gw_bed *bed;
    gw_bed_day *days; /* from 0 to bed->days */
    double *shares;   /* see gw_bed_shares */
} gw_bed_history;

bool gw_bed_run(gw_bed_history *history, const gw_bed *bed, const gw_weather *weather,
                const gw_climate *climate, gw_error *error);
void gw_bed_history_free(gw_bed_history *history);

/* For each day of birth from 0 to `day`, the share of its greatest length that a branch has reached.
   The plants have these sums in common, so they are made once. */
static inline double *gw_bed_shares(const gw_bed_history *history, int day) {
    return history->shares + (size_t)day * (size_t)(day + 1) / 2;
}

/* The classes of Park (2020). */
double gw_rain_factor(double mm);

#endif
