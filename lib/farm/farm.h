/* A farm on the morning of a day, and its file. docs/farm.md has the game.

   The file holds the whole state, and chance is a function of the seed and the date, so a run may be
   split anywhere. Dates are the day numbers of base/date.h. */
#ifndef GW_FARM_FARM_H
#define GW_FARM_FARM_H

#include "base/memory.h"
#include "base/random.h"
#include "crop/season.h"
#include "farm/rules.h"

/* Columns are lettered and rows numbered: A1 is tile 0, and B1 tile 1. */
enum { GW_FARM_COLUMNS = 26, GW_FARM_ROWS = 99, GW_TOWERS = 3, GW_RIPE_LEVEL = 3, GW_HARVESTED = 4 };

/* No tile goes longer without a fresh start: the most that the rules allow a plant. */
enum { GW_FARM_OLDEST = 966 };

/* No crop, ailment or tile. */
enum { GW_FARM_NONE = -1 };

/* No count, and no sum of gold, is larger. */
#define GW_FARM_MOST INT64_C(1000000000000)

/* What the inventory holds: a crop's number stands for its seed. */
enum { GW_FERTILISER = GW_FARM_CROPS, GW_PESTICIDE, GW_MEDICINE, GW_FARM_ITEMS };

/* Whole numbers that the file keeps by name. */
typedef enum {
    GW_TALLY_HARVESTED_KG,
    GW_TALLY_PLANTS_LOST,
    GW_TALLY_BATTLES_WON,
    GW_FARM_TALLIES
} gw_farm_tally;

typedef struct {
    int crop;                       /* GW_FARM_NONE on a bare tile, where the rest means nothing */
    int level;                      /* 1 to GW_RIPE_LEVEL */
    double health;                  /* to 100 */
    double care;                    /* the sum of each growing day's worth, from 0 to 1 */
    double yield;                   /* the crop model's TWSO, as it was at maturity if that has come */
    int days, ripe_days;            /* spent growing, and waiting since */
    int sprayings, protected_days;  /* so far, and still to come */
    int ailments[GW_AILMENT_KINDS]; /* or GW_FARM_NONE */
} gw_farm_plant;

typedef struct {
    double quality;     /* to 100 */
    double moisture;    /* of the root zone, in % by volume; the crop model's, and only shown */
    double temperature; /* degrees C */
    gw_farm_plant plant;
    /* The crop model's state is that of a season begun on `since`, with these waterings. */
    int since;
    double first_moisture, first_water_cm; /* SM, and the whole soil's water above wilting point */
    GW_LIST(gw_watering) waterings;        /* by rising date */
} gw_farm_tile;

/* What may pass between friends: the items, and these. */
enum { GW_GIFT_GOLD = GW_FARM_ITEMS, GW_GIFT_TENDING, GW_GIFTS };

typedef struct {
    char name[64];
    int64_t sent[GW_GIFTS], received[GW_GIFTS]; /* in all */
} gw_farm_friend;

/* Some days of the weather: see past.h. */
typedef struct {
    int first, last;
    int64_t checksum;
} gw_farm_spell;

typedef struct {
    char name[64], soil[64];
    int date; /* the next day to be played */
    uint64_t seed;
    int64_t gold;
    int columns, rows;
    gw_farm_tile *tiles;
    int64_t inventory[GW_FARM_ITEMS];
    int64_t warehouse[GW_FARM_CROPS]; /* kg */
    int64_t warehouse_level;          /* from 1 */
    int64_t towers[GW_TOWERS];        /* levels; 0 is not built */
    int64_t learnt[GW_FARM_CROPS];    /* the encyclopedia: the highest level reached, or GW_HARVESTED */
    int64_t met[GW_AILMENTS];         /* and how often each ailment has struck */
    int64_t tallies[GW_FARM_TALLIES];
    GW_LIST(gw_farm_friend) friends;
    GW_LIST(gw_farm_spell) past;
    gw_farm_rules rules; /* under which it was last played */
    gw_writer *log;      /* borrowed and not saved; NULL keeps none */
} gw_farm;

void gw_farm_free(gw_farm *farm);
bool gw_farm_read(gw_farm *farm, gw_reader *reader, gw_error *error);
void gw_farm_write(const gw_farm *farm, gw_writer *writer);

static inline int gw_farm_tiles(const gw_farm *farm) {
    return farm->columns * farm->rows;
}

/* `gw_tile_name(farm, tile).text` lasts to the end of the statement; "-" for GW_FARM_NONE. */
typedef struct {
    char text[16];
} gw_tile_text;

gw_tile_text gw_tile_name(const gw_farm *farm, int tile);

/* Reads the B3 that starts the text, counting from 0. Returns its end, or NULL. */
const char *gw_scan_tile(const char *text, int *column, int *row);

const char *gw_farm_item_name(int item);
int gw_farm_item_find(const char *name);

/* All that is in the warehouse, and all that would fit, in kg. */
int64_t gw_farm_stored(const gw_farm *farm);
int64_t gw_farm_capacity(const gw_farm *farm, const gw_farm_rules *rules);

/* Adds to gold or a count, up to GW_FARM_MOST. */
static inline void gw_farm_add(int64_t *count, int64_t more) {
    *count = GW_MIN(*count + more, GW_FARM_MOST);
}

/* Adds water to a tile, on a day not before its last. It needs no game, so it serves a friend's farm. */
bool gw_tile_water(gw_farm_tile *tile, int date, double mm, gw_error *error);

gw_farm_plant gw_farm_seedling(int crop);

/* Chance for one purpose on one day. Purposes below GW_FARM_COLUMNS * GW_FARM_ROWS are the tiles'. */
enum { GW_MARKET_CHANCE = 10000 };

static inline gw_random gw_farm_chance(const gw_farm *farm, int date, int purpose) {
    return (gw_random){gw_hash(gw_hash(farm->seed + 1) ^ ((uint64_t)date << 32 | (uint32_t)purpose))};
}

/* A row of the log, for today: one word for the event, then its detail. */
#define GW_FARM_LOG_HEADER "date\ttile\tevent\tdetail\n"
void gw_farm_note(const gw_farm *farm, int tile, const char *event, const char *format, ...) GW_PRINTF(4, 5);

#endif
