/* The yields of any number of seasons, in constant memory: their percentiles and the best time to sow. */
#ifndef GW_CROP_HARVESTS_H
#define GW_CROP_HARVESTS_H

#include "base/date.h"
#include "base/memory.h"
#include "base/writer.h"

#include <stdatomic.h>

/* How a season ended. Only the first is a normal harvest. */
typedef enum { GW_RIPE, GW_UNRIPE, GW_UNFINISHED, GW_ENDING_COUNT } gw_ending;

/* Statuses besides the model's: of a crop that frost would have killed, and of a bad scenario. */
#define GW_FROSTED_SEASON "frosted"
#define GW_INVALID_SEASON "invalid"

/* From the status in a table of seasons. */
bool gw_ending_named(const char *status, gw_ending *ending, gw_error *error);

/* Days of the calendar, whatever the year: 0 is 1 January and 59 is 29 February. */
enum { GW_CALENDAR_DAYS = 366 };
int gw_calendar_day(int day);

typedef struct {
    char text[6];
} gw_month_day;

/* As MM-DD. The days go round. */
gw_month_day gw_calendar_text(int calendar_day);

/* Yields are counted to the whole kg/ha, so that sums do not depend on their order. */
enum { GW_YIELD_LIMIT = 200000 };

typedef struct {
    atomic_llong seasons[GW_ENDING_COUNT];
    struct {
        atomic_llong seasons, yield; /* of those with weather to their end; an immature one yields nothing */
    } sown[GW_CALENDAR_DAYS];
    atomic_llong *yields; /* how many mature seasons gave each, then the same for immature ones */
} gw_harvests;

bool gw_harvests_open(gw_harvests *harvests, gw_error *error);
void gw_harvests_free(gw_harvests *harvests);

/* Several threads may call it at once. */
bool gw_harvests_add(gw_harvests *harvests, int sown, gw_ending ending, double yield, gw_error *error);

/* Of the mature or the immature seasons, of which there must be one; linear between ranks. */
double gw_harvests_percentile(const gw_harvests *harvests, gw_ending ending, double percent);

/* The sowing dates that were tried, in order from the end of the longest pause between them. Those past New
   Year count on from GW_CALENDAR_DAYS. Returns how many. */
int gw_harvests_dates(const gw_harvests *harvests, int dates[GW_CALENDAR_DAYS]);

/* The mean yield at one of those. */
double gw_harvests_mean(const gw_harvests *harvests, int date);

typedef struct {
    int first, best, last; /* as gw_harvests_dates gives them */
    double yield;          /* the mean at the best date */
    bool is_at_an_end;     /* the best is the first or the last tried, and they do not go round the year */
} gw_sowing_window;

/* The date of the highest mean yield, and the run of dates round it within 5 % of that. False unless several
   dates were tried and one gave a yield. */
bool gw_harvests_window(const gw_harvests *harvests, gw_sowing_window *window);

void gw_put_harvests(gw_writer *writer, const gw_harvests *harvests);

#endif
