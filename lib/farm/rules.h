/* The rules' numbers. rulebook.h lists them; each GW_RULE there is a member of gw_farm_rules. */
#ifndef GW_FARM_RULES_H
#define GW_FARM_RULES_H

#include "base/fields.h"
#include "base/reader.h"

typedef enum { GW_SPRING, GW_SUMMER, GW_AUTUMN, GW_WINTER } gw_farm_season;
typedef enum { GW_PEST, GW_DISEASE, GW_WEED, GW_AILMENT_KINDS } gw_ailment_kind;

/* Crops and ailments go by their numbers, from 0. */
enum {
#define GW_FARM_CROP(name, ...) GW_FARM_CROP_##name,
#include "farm/rulebook.h"
    GW_FARM_CROPS
};

enum {
#define GW_AILMENT(name, ...) GW_AILMENT_##name,
#include "farm/rulebook.h"
    GW_AILMENTS
};

typedef struct {
    double seed_price, price;       /* gold for a tile's seed, and for a kg of the harvest */
    double first_month, last_month; /* of planting, north of the equator */
    double frost_c;                 /* colder nights harm it */
} gw_crop_rule;

typedef struct {
    gw_ailment_kind kind;
    gw_farm_season season;
    double chance, drain; /* on one day: of striking a plant, and the health that it takes */
} gw_ailment_rule;

typedef struct {
#define GW_RULE(name, ...) double name;
#include "farm/rulebook.h"
    gw_crop_rule crops[GW_FARM_CROPS];
    gw_ailment_rule ailments[GW_AILMENTS];
} gw_farm_rules;

gw_farm_rules gw_farm_usual_rules(void);

/* Reads a file over the rules that are there, so it needs only the lines that differ. */
bool gw_farm_rules_read(gw_farm_rules *rules, gw_reader *reader, gw_error *error);
void gw_farm_rules_write(const gw_farm_rules *rules, gw_writer *writer);

/* One line of such a file. */
bool gw_farm_rule_read(gw_farm_rules *rules, const gw_fields *words, gw_error *error);

/* For the farm file: those lines that differ from the usual ones, each after the word `rule`. */
void gw_farm_write_own_rules(const gw_farm_rules *rules, gw_writer *writer);

/* The name of the first rule, crop or ailment in which they differ; NULL if there is none. */
const char *gw_farm_rules_differ(const gw_farm_rules *one, const gw_farm_rules *other);

/* One of the plain numbers, by name; NaN if there is none. */
double gw_farm_rule(const gw_farm_rules *rules, const char *name);

const char *gw_farm_season_name(gw_farm_season season);

/* Names are found in any letter case; -1 if there is none. */
const char *gw_farm_crop_name(int crop);
int gw_farm_crop_find(const char *name);
const char *gw_ailment_name(int ailment);
int gw_ailment_find(const char *name);

#endif
