#include "egress/census.h"

#include "base/threads.h"

enum { BAND_ROWS = 64 };

/* Cells are counted, and only then weighed by their area, so that no sum depends on the threads. */
typedef struct {
    int64_t cells, cut_off, over_limit;
    double max_distance;
    gw_point cell;
} count;

/* Of one exit's catchment, or of the cells that have none. */
typedef struct {
    count now, if_lost;
} counts;

typedef struct {
    gw_egress *egress;
    const gw_field *if_lost; /* for each exit; NULL for no losses */
    uint32_t floor;
    double pixel;
    counts *bands; /* by band, then by exit, and one more for no exit */
} census;

static inline void count_cell(count *total, gw_point cell, double distance, const gw_egress *egress) {
    total->cells++;
    if (isinf(distance)) {
        total->cut_off++;
        return;
    }
    total->over_limit += gw_is_over_limit(egress, distance);
    if (distance > total->max_distance) {
        total->max_distance = distance;
        total->cell = cell;
    }
}

/* Clear cells of one source. Distance is convex along them, so their ends mostly tell all. */
static void count_alike(const census *job, count *total, const gw_source *source, int y, gw_cell_run run) {
    const double last = gw_source_distance(source, gw_cell_middle((gw_point){run.end - 1, y})) * job->pixel;
    const double first = gw_source_distance(source, gw_cell_middle((gw_point){run.first, y})) * job->pixel;
    const double most = GW_MAX(first, last);
    count_cell(total, (gw_point){first < last ? run.end - 1 : run.first, y}, most, job->egress);
    const int others = run.end - run.first - 1;
    total->cells += others;
    if (isinf(most))
        total->cut_off += others;
    else if (gw_is_over_limit(job->egress, most))
        for (int x = run.first + (first >= last), end = x + others; x < end; x++)
            total->over_limit += gw_is_over_limit(
                job->egress, gw_source_distance(source, gw_cell_middle((gw_point){x, y})) * job->pixel);
}

/* Both return the cells' exit. */
static uint32_t count_clear(const census *job, const gw_field *field, int y, gw_cell_run run,
                            counts *totals) {
    const gw_source *const source = gw_source_of(field, (gw_point){run.first, y});
    counts *const total = &totals[GW_MIN(source->exit, job->egress->exits.count)];
    count_alike(job, &total->now, source, y, run);
    for (int x = run.first, end = 0; job->if_lost && source->exit != GW_NONE && x < run.end; x = end) {
        const gw_field *const lost = &job->if_lost[source->exit];
        end = gw_same_entries_end(gw_entry_at(lost, (gw_point){0, y}), x, run.end);
        count_alike(job, &total->if_lost, gw_source_of(lost, (gw_point){x, y}), y, (gw_cell_run){x, end});
    }
    return source->exit;
}

static uint32_t count_covered(const census *job, const gw_field *field, gw_point cell, counts *totals) {
    const gw_footing footing = gw_find_footing(field, cell);
    const uint32_t exit = gw_source_of(field, footing.cell)->exit;
    counts *const total = &totals[GW_MIN(exit, job->egress->exits.count)];
    count_cell(&total->now, cell, gw_footing_distance(field, footing) * job->pixel, job->egress);
    if (job->if_lost && exit != GW_NONE)
        count_cell(&total->if_lost, cell, gw_footing_distance(&job->if_lost[exit], footing) * job->pixel,
                   job->egress);
    return exit;
}

static void count_run(const census *job, int y, gw_cell_run run, counts *totals) {
    gw_egress_floor *const floor = &job->egress->floors[job->floor];
    const uint32_t *const entries = gw_entry_at(&floor->field, (gw_point){0, y});
    for (int x = run.first, end = 0; x < run.end; x = end) {
        const bool is_covered = entries[x] & GW_JOIN;
        end = is_covered ? x + 1 : gw_same_entries_end(entries, x, run.end);
        if ((is_covered ? count_covered(job, &floor->field, (gw_point){x, y}, totals)
                        : count_clear(job, &floor->field, y, (gw_cell_run){x, end}, totals)) == GW_NONE)
            gw_bitmap_fill(&floor->cut_off, x, end, y, false);
    }
}

static bool count_band(void *context, size_t band, int worker, gw_error *error) {
    (void)worker;
    (void)error;
    const census *const job = context;
    const gw_bitmap *const floor = &job->egress->floors[job->floor].storey.floor;
    counts *const totals = job->bands + band * (job->egress->exits.count + 1);
    for (size_t i = 0; i <= job->egress->exits.count; i++)
        totals[i].now.max_distance = totals[i].if_lost.max_distance = -1;
    for (int y = (int)band * BAND_ROWS; y < GW_MIN((int)(band + 1) * BAND_ROWS, floor->height); y++)
        for (gw_cell_run run = {0}; gw_next_run(floor, y, &run);)
            count_run(job, y, run, totals);
    return true;
}

static bool is_more_remote(const gw_egress_tally *a, const gw_egress_tally *b) {
    if (a->max_distance != b->max_distance)
        return a->max_distance > b->max_distance;
    if (a->floor != b->floor)
        return a->floor < b->floor;
    return a->cell.y != b->cell.y ? a->cell.y < b->cell.y : a->cell.x < b->cell.x;
}

static void add(gw_egress_tally *sum, gw_egress_tally part) {
    const gw_egress_tally remote = is_more_remote(&part, sum) ? part : *sum;
    *sum = (gw_egress_tally){sum->area + part.area,
                             sum->cut_off_area + part.cut_off_area,
                             sum->over_limit_area + part.over_limit_area,
                             remote.max_distance,
                             remote.floor,
                             remote.cell};
}

static gw_egress_tally weigh(const census *job, count cells) {
    const double pixel = job->pixel;
    return (gw_egress_tally){(double)cells.cells * pixel * pixel,
                             (double)cells.cut_off * pixel * pixel,
                             (double)cells.over_limit * pixel * pixel,
                             cells.max_distance,
                             job->floor,
                             cells.cell};
}

static bool count_floor(gw_egress *egress, const gw_losses *losses, uint32_t number,
                        gw_egress_tally *stranded, gw_error *error) {
    gw_egress_floor *const floor = &egress->floors[number];
    const gw_bitmap *const cells = &floor->storey.floor;
    const size_t exits = egress->exits.count;
    const size_t bands = (size_t)(cells->height + BAND_ROWS - 1) / BAND_ROWS;
    GW_SCOPED counts *totals = NULL;
    if (!GW_NEW(totals, bands * (exits + 1), error) ||
        !gw_mask_create_empty(&floor->cut_off, cells->width, cells->height, error))
        return false;
    census job = {egress, losses ? losses->fields + number * exits : NULL, number,
                  gw_pixel_length(gw_egress_grid(egress, number)), totals};
    if (!gw_run_tasks(egress->options.threads, bands, count_band, &job, error))
        return false;
    floor->tally = GW_EMPTY_TALLY;
    for (size_t i = 0; i < bands * (exits + 1); i++) {
        const size_t exit = i % (exits + 1);
        add(&floor->tally, weigh(&job, totals[i].now));
        add(exit < exits ? &egress->exits.items[exit].catchment : stranded, weigh(&job, totals[i].now));
        if (exit < exits)
            add(&egress->exits.items[exit].if_lost, weigh(&job, totals[i].if_lost));
    }
    add(&egress->tally, floor->tally);
    return true;
}

bool gw_take_census(gw_egress *egress, const gw_losses *losses, gw_error *error) {
    gw_egress_exit *const exits = egress->exits.items;
    gw_egress_tally stranded = egress->tally = GW_EMPTY_TALLY;
    for (size_t i = 0; i < egress->exits.count; i++)
        exits[i].catchment = exits[i].if_lost = GW_EMPTY_TALLY;
    for (uint32_t floor = 0; floor < egress->graphs->count; floor++)
        if (!count_floor(egress, losses, floor, &stranded, error))
            return false;
    for (size_t lost = 0; lost < egress->exits.count; lost++)
        for (size_t other = 0; other < egress->exits.count; other++)
            add(&exits[lost].if_lost, other == lost ? stranded : exits[other].catchment);
    return true;
}
