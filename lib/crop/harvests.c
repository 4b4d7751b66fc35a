#include "crop/harvests.h"

#include "base/table.h"

#include <math.h>
#include <stdio.h>

enum { BINS = GW_YIELD_LIMIT + 1, LEAP_YEAR = 2000 };
static const double WINDOW_SHARE = 0.95;

int gw_calendar_day(int day) {
    const gw_date date = gw_date_of(day);
    return gw_day_of((gw_date){LEAP_YEAR, date.month, date.day}) - gw_day_of((gw_date){LEAP_YEAR, 1, 1});
}

gw_month_day gw_calendar_text(int calendar_day) {
    const gw_date date = gw_date_of(gw_day_of((gw_date){LEAP_YEAR, 1, 1}) + calendar_day % GW_CALENDAR_DAYS);
    gw_month_day result;
    (void)snprintf(result.text, sizeof result.text, "%02u-%02u", (unsigned)date.month % 100,
                   (unsigned)date.day % 100);
    return result;
}

bool gw_harvests_open(gw_harvests *harvests, gw_error *error) {
    return GW_NEW(harvests->yields, (size_t)2 * BINS, error);
}

void gw_harvests_free(gw_harvests *harvests) {
    free(harvests->yields);
    harvests->yields = NULL;
}

bool gw_harvests_add(gw_harvests *harvests, int sown, gw_ending ending, double yield, gw_error *error) {
    harvests->seasons[ending]++;
    if (ending == GW_UNFINISHED)
        return true;
    if (!(yield >= 0 && yield <= GW_YIELD_LIMIT))
        return GW_FAIL(error, "a yield of %.6g kg/ha is not from 0 to %d; check the parameters", yield,
                       GW_YIELD_LIMIT);
    const long long whole = llround(yield);
    const int day = gw_calendar_day(sown);
    harvests->yields[(size_t)ending * BINS + (size_t)whole]++;
    harvests->sown[day].seasons++;
    harvests->sown[day].yield += ending == GW_RIPE ? whole : 0;
    return true;
}

double gw_harvests_percentile(const gw_harvests *harvests, gw_ending ending, double percent) {
    const atomic_llong *const counts = harvests->yields + (size_t)ending * BINS;
    const double rank = percent * (double)(harvests->seasons[ending] - 1) / 100;
    int ends[2] = {0, 0};
    long long seen = counts[0];
    for (int yield = 1; (double)seen <= ceil(rank); seen += counts[yield++]) {
        ends[0] = (double)seen <= floor(rank) ? yield : ends[0];
        ends[1] = yield;
    }
    return ends[0] + (rank - floor(rank)) * (ends[1] - ends[0]);
}

int gw_harvests_dates(const gw_harvests *harvests, int dates[GW_CALENDAR_DAYS]) {
    int tried[GW_CALENDAR_DAYS];
    int count = 0;
    for (int day = 0; day < GW_CALENDAR_DAYS; day++)
        if (harvests->sown[day].seasons)
            tried[count++] = day;
    int start = 0;
    int longest = count ? tried[0] + GW_CALENDAR_DAYS - tried[count - 1] : 0;
    for (int i = 1; i < count; i++)
        if (tried[i] - tried[i - 1] > longest) {
            longest = tried[i] - tried[i - 1];
            start = i;
        }
    for (int i = 0; i < count; i++)
        dates[i] = tried[(start + i) % count] + (start + i < count ? 0 : GW_CALENDAR_DAYS);
    return count;
}

double gw_harvests_mean(const gw_harvests *harvests, int date) {
    const int day = date % GW_CALENDAR_DAYS;
    return (double)harvests->sown[day].yield / (double)harvests->sown[day].seasons;
}

bool gw_harvests_window(const gw_harvests *harvests, gw_sowing_window *window) {
    int dates[GW_CALENDAR_DAYS];
    const int count = gw_harvests_dates(harvests, dates);
    if (count < 2)
        return false;
    int best = 0;
    for (int i = 1; i < count; i++)
        best = gw_harvests_mean(harvests, dates[i]) > gw_harvests_mean(harvests, dates[best]) ? i : best;
    const double most = gw_harvests_mean(harvests, dates[best]);
    int first = best;
    int last = best;
    while (first > 0 && gw_harvests_mean(harvests, dates[first - 1]) >= WINDOW_SHARE * most)
        first--;
    while (last + 1 < count && gw_harvests_mean(harvests, dates[last + 1]) >= WINDOW_SHARE * most)
        last++;
    const bool go_round = dates[0] + GW_CALENDAR_DAYS - dates[count - 1] <= dates[1] - dates[0] + 1;
    *window = (gw_sowing_window){dates[first], dates[best], dates[last], most,
                                 !go_round && (best == 0 || best == count - 1)};
    return most > 0;
}

static void put_percentiles(gw_writer *writer, const gw_harvests *harvests, gw_ending ending) {
    static const struct {
        const char *name;
        double percent;
    } RANKS[] = {{"min", 0}, {"p10", 10}, {"p25", 25}, {"p50", 50}, {"p75", 75}, {"p90", 90}, {"max", 100}};
    for (size_t i = 0; harvests->seasons[ending] && i < GW_COUNT(RANKS); i++) {
        char name[32];
        (void)snprintf(name, sizeof name, "%syield_%s", ending == GW_RIPE ? "" : "immature_", RANKS[i].name);
        gw_put_summary_number(writer, name, gw_harvests_percentile(harvests, ending, RANKS[i].percent), 0,
                              "kg/ha");
    }
}

void gw_put_harvests(gw_writer *writer, const gw_harvests *harvests) {
    const atomic_llong *const seasons = harvests->seasons;
    gw_put_summary_header(writer);
    gw_put_summary_number(writer, "seasons",
                          (double)(seasons[GW_RIPE] + seasons[GW_UNRIPE] + seasons[GW_UNFINISHED]), 0, "");
    gw_put_summary_number(writer, "matured", (double)seasons[GW_RIPE], 0, "");
    gw_put_summary_number(writer, "immature", (double)seasons[GW_UNRIPE], 0, "");
    gw_put_summary_number(writer, "unfinished", (double)seasons[GW_UNFINISHED], 0, "");
    long long total = 0;
    for (int day = 0; day < GW_CALENDAR_DAYS; day++)
        total += harvests->sown[day].yield;
    if (seasons[GW_RIPE])
        gw_put_summary_number(writer, "yield_mean", (double)total / (double)seasons[GW_RIPE], 0, "kg/ha");
    put_percentiles(writer, harvests, GW_RIPE);
    put_percentiles(writer, harvests, GW_UNRIPE);
    gw_sowing_window window;
    if (!gw_harvests_window(harvests, &window))
        return;
    gw_put_summary_text(writer, "best_sowing", gw_calendar_text(window.best).text);
    gw_put_summary_number(writer, "best_sowing_yield", window.yield, 0, "kg/ha");
    gw_put_summary_text(writer, "window_first", gw_calendar_text(window.first).text);
    gw_put_summary_text(writer, "window_last", gw_calendar_text(window.last).text);
}
