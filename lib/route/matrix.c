#include "route/matrix.h"

#include "base/random.h"
#include "base/slice.h"
#include "base/threads.h"

#include <string.h>

enum { CELLS_A_ROUND = 1 << 18, SLOTS = 1 << 18 };

/* Distinct spots, in the order in which they came. */
typedef struct {
    GW_LIST(gw_spot) spots;
    uint32_t *slots; /* a hash table of positions, plus 1 */
} heading;

typedef struct {
    gw_desk *desk;
    heading sides[2]; /* sources, targets */
    int spots_a_row;
    size_t first_row; /* of this round */
    gw_writer *rows;
    size_t rows_a_round;
} matrix;

static void matrix_free(matrix *table) {
    for (int side = 0; side < 2; side++) {
        free(table->sides[side].spots.items);
        free(table->sides[side].slots);
    }
    for (size_t i = 0; table->rows && i < table->rows_a_round; i++)
        gw_writer_free(&table->rows[i]);
    free(table->rows);
}

/* As typed, since all points off the map snap to one. Adding 0 turns -0 into 0. */
static uint64_t hash_spot(const gw_spot *spot) {
    const double typed[] = {spot->typed.x + 0.0, spot->typed.y + 0.0};
    uint64_t bits[2];
    memcpy(bits, typed, sizeof bits);
    return gw_hash(gw_hash(bits[0]) + bits[1]);
}

/* A listed point keeps its own row even when it repeats; the ends of queries do not. */
static bool add_spot(heading *side, const gw_spot *spot, bool merges, gw_error *error) {
    if (!side->slots && !GW_NEW(side->slots, SLOTS, error))
        return false;
    uint64_t slot = hash_spot(spot) % SLOTS;
    for (; merges && side->slots[slot]; slot = (slot + 1) % SLOTS)
        if (gw_same_spot(&side->spots.items[side->slots[slot] - 1], spot))
            return true;
    if (side->spots.count == GW_MATRIX_LIMIT)
        return GW_FAIL(error, "a matrix takes at most %d points a side", GW_MATRIX_LIMIT);
    if (merges)
        side->slots[slot] = (uint32_t)side->spots.count + 1;
    return GW_PUSH(side->spots, error, *spot);
}

/* A mixture is most often a list of points of which some have decimal commas. */
static bool add_row(matrix *table, const gw_spot ends[2], int count, gw_error *error) {
    if (table->spots_a_row && table->spots_a_row != count)
        return GW_FAIL(
            error,
            "some rows hold one point and some two; if the commas are decimal, add the header row x y");
    table->spots_a_row = count;
    return gw_check_ends(table->desk->format.floors, &ends[0], &ends[count - 1], error) &&
           add_spot(&table->sides[0], &ends[0], count == 2, error) &&
           add_spot(&table->sides[1], &ends[count - 1], count == 2, error);
}

static bool read_spots(matrix *table, gw_reader *reader, gw_error *error) {
    const gw_query_format *const format = &table->desk->format;
    char *line = NULL;
    gw_step step = GW_MORE;
    while ((step = gw_reader_line(reader, &line, error)) == GW_MORE) {
        gw_spot ends[2];
        int count = 0;
        if (!gw_parse_spots(format, line, &table->desk->clerks[0].fields, ends, &count, error) ||
            (count && !add_row(table, ends, count, error)))
            return gw_error_locate(error, reader->name, reader->line);
    }
    return step == GW_END &&
           (table->sides[1].spots.count || GW_FAIL_AT(error, reader->name, 0, "no points for the matrix"));
}

static void put_cell(gw_writer *row, const gw_desk *desk, const gw_clerk *clerk, const gw_trip *trip) {
    const double pixel = gw_pixel_length(&desk->format.floors->items[0].grid);
    gw_put(row, clerk->journey.outcome == GW_OK ? "\t" : "\tinf");
    if (clerk->journey.outcome == GW_OK)
        gw_put_fixed(row,
                     trip->outcome == GW_OK ? gw_trip_length(trip, clerk->turns.items) * pixel
                                            : clerk->journey.length,
                     GW_LENGTH_DECIMALS);
}

static bool fill_row(void *context, size_t task, int worker, gw_error *error) {
    const matrix *const table = context;
    const gw_desk *const desk = table->desk;
    const heading *const targets = &table->sides[1];
    const gw_spot *const source = &table->sides[0].spots.items[table->first_row + task];
    gw_clerk *const clerk = &desk->clerks[worker];
    gw_writer *const row = &table->rows[task];
    gw_put_spot(row, &desk->reporter, source);
    const gw_method method = gw_desk_method(desk, desk->index_from);
    gw_query_bundle bundle = {0};
    for (size_t done = 0; done < targets->spots.count; done += GW_BUNDLE) {
        bundle.count = GW_MIN(targets->spots.count - done, GW_BUNDLE);
        for (size_t i = 0; i < bundle.count; i++) {
            bundle.ends[i][0] = *source;
            bundle.ends[i][1] = targets->spots.items[done + i];
        }
        if (!gw_desk_route(desk, clerk, method, &bundle, error))
            return false;
        for (size_t i = 0; i < bundle.count; i++) {
            if (!gw_desk_settle(desk, clerk, method, &bundle, i, error))
                return false;
            put_cell(row, desk, clerk, &bundle.trips[i]);
        }
    }
    gw_put_char(row, '\n');
    return gw_writer_flush(row, error);
}

static bool put_rows(matrix *table, gw_error *error) {
    const gw_batch *const batch = &table->desk->options.batch;
    const size_t sources = table->sides[0].spots.count;
    const gw_slice own = gw_slice_of((long)sources, batch->slice, batch->slices);
    const size_t first = (size_t)own.first;
    const size_t end = (size_t)own.end;
    table->rows_a_round =
        GW_MIN(CELLS_A_ROUND / (table->sides[1].spots.count + 1) + (size_t)batch->threads, sources);
    if (!GW_NEW(table->rows, table->rows_a_round, error))
        return false;
    for (table->first_row = first; table->first_row < end; table->first_row += table->rows_a_round) {
        const size_t count = GW_MIN(end - table->first_row, table->rows_a_round);
        if (!gw_run_tasks(batch->threads, count, fill_row, table, error))
            return false;
        for (size_t i = 0; i < count; i++) {
            gw_put_bytes(batch->out, table->rows[i].bytes, table->rows[i].size);
            table->rows[i].size = 0;
        }
        if (!gw_writer_flush(batch->out, error))
            return false;
        if (batch->progress)
            batch->progress(batch->watcher, (long)(table->first_row + count - first), (long)(end - first));
    }
    return true;
}

bool gw_desk_answer_matrix(gw_desk *desk, gw_reader *reader, gw_error *error) {
    GW_DEFER(matrix_free) matrix table = {.desk = desk};
    const gw_batch *const batch = &desk->options.batch;
    desk->format.takes_lone_spots = true;
    if (!gw_query_format_read(&desk->format, reader, error) || !read_spots(&table, reader, error))
        return false;
    /* The size is known beforehand, so the index answers all of it or none. */
    const heading *const targets = &table.sides[1];
    if ((long)(table.sides[0].spots.count * targets->spots.count) > desk->index_from &&
        !gw_desk_add_index(desk, error))
        return false;
    if (batch->slice == 1) {
        gw_put(batch->out, "from");
        for (size_t i = 0; i < targets->spots.count; i++) {
            gw_put_char(batch->out, '\t');
            gw_put_spot(batch->out, &desk->reporter, &targets->spots.items[i]);
        }
        gw_put_char(batch->out, '\n');
    }
    return put_rows(&table, error);
}
