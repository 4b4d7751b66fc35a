#include "route/desk.h"

#include <limits.h>

/* Lines that a thread takes at once: few of the slow kinds, so that a short batch is shared too. */
enum { INDEX_LINES = 2048, GRAPH_LINES = 32, GRID_LINES = 2 };

typedef struct {
    gw_desk *desk;
    const char *file;
    long first_line;
} stream;

bool gw_desk_add_index(gw_desk *desk, gw_error *error) {
    for (size_t i = 0; i < desk->format.floors->count; i++) {
        gw_router *const router = &desk->planner.routers[i];
        if (router->has_tried_index)
            break;
        if (!gw_router_add_index(router, desk->options.batch.threads, error))
            return false;
        desk->index_bytes += router->index.bytes;
    }
    return true;
}

static long first_for_index(const gw_graphs *floors, gw_method method) {
    long price = method == GW_AUTO || method == GW_BY_INDEX ? 0 : LONG_MAX;
    for (size_t i = 0; method == GW_AUTO && i < floors->count; i++)
        price = GW_MAX(price, gw_index_price(&floors->items[i]));
    return price;
}

bool gw_desk_open(gw_desk *desk, const gw_graphs *floors, const gw_desk_options *options, gw_error *error) {
    *desk = (gw_desk){
        .options = *options,
        .format = {.floors = floors, .is_world = options->is_world, .is_shuffled = floors->count > 1},
        .reporter = {floors, options->report, options->is_world},
        .index_from = first_for_index(floors, options->method)};
    if (options->report == GW_SUMMARY && options->batch.slices > 1)
        return GW_FAIL(error, "a summary cannot be cut into slices; leave out -J");
    return (!options->is_world || gw_grid_has_world(&floors->items[0].grid, error)) &&
           GW_NEW_TABLE(desk->clerks, (size_t)options->batch.threads, error) &&
           gw_quick_rows_create(&desk->quick, &desk->reporter, error) &&
           gw_planner_open(&desk->planner, floors, options->links, error) &&
           (desk->index_from || gw_desk_add_index(desk, error));
}

void gw_desk_close(gw_desk *desk) {
    for (int i = 0; desk->clerks && i < desk->options.batch.threads; i++) {
        gw_journey_free(&desk->clerks[i].journey);
        free(desk->clerks[i].turns.items);
        free(desk->clerks[i].fields.items);
    }
    free(desk->clerks);
    gw_planner_close(&desk->planner);
    gw_quick_rows_free(&desk->quick);
    gw_query_format_free(&desk->format);
}

static gw_clerk totals(const gw_desk *desk) {
    gw_clerk sum = {0};
    for (const gw_clerk *clerk = desk->clerks; clerk < desk->clerks + desk->options.batch.threads; clerk++) {
        for (size_t outcome = 0; outcome < GW_COUNT(sum.outcomes); outcome++)
            sum.outcomes[outcome] += clerk->outcomes[outcome];
        sum.expanded += clerk->expanded;
        sum.scanned += clerk->scanned;
    }
    return sum;
}

gw_status gw_desk_status(const gw_desk *desk) {
    const gw_clerk sum = totals(desk);
    if (sum.outcomes[GW_INVALID])
        return GW_TROUBLE;
    return sum.outcomes[GW_UNREACHABLE] || sum.outcomes[GW_BLOCKED] ? GW_NO : GW_YES;
}

static void put_summary(gw_writer *writer, const gw_desk *desk) {
    const gw_clerk sum = totals(desk);
    uint64_t queries = 0;
    for (size_t outcome = 0; outcome < GW_COUNT(sum.outcomes); outcome++)
        queries += sum.outcomes[outcome];
    gw_put_summary_header(writer);
    gw_put_summary_number(writer, "queries", (double)queries, 0, "");
    for (size_t outcome = 0; outcome < GW_COUNT(sum.outcomes); outcome++)
        gw_put_summary_number(writer, gw_outcome_name((gw_outcome)outcome), (double)sum.outcomes[outcome], 0,
                              "");
    gw_put_summary_number(writer, "expanded", (double)sum.expanded, 0, "");
    gw_put_summary_number(writer, "scanned", (double)sum.scanned, 0, "");
    gw_put_summary_number(writer, "index_bytes", (double)desk->index_bytes, 0, "B");
}

static void put_head(const gw_desk *desk) {
    if (desk->options.batch.slice == 1)
        gw_put_report_head(desk->options.batch.out, &desk->reporter);
}

static void put_foot(const gw_desk *desk) {
    const gw_batch *const batch = &desk->options.batch;
    if (desk->options.report == GW_SUMMARY)
        put_summary(batch->out, desk);
    else if (batch->slice == batch->slices)
        gw_put_report_foot(batch->out, &desk->reporter);
}

gw_method gw_desk_method(const gw_desk *desk, long query) {
    if (query >= desk->index_from && desk->index_bytes)
        return GW_BY_INDEX;
    return desk->options.method == GW_BY_GRID ? GW_BY_GRID : GW_BY_GRAPH;
}

bool gw_desk_route(const gw_desk *desk, gw_clerk *clerk, gw_method method, gw_query_bundle *bundle,
                   gw_error *error) {
    const gw_report_kind report = desk->options.report;
    const bool takes_trips = desk->format.floors->count == 1 && report != GW_GEOJSON && report != GW_STATS;
    for (size_t i = 0; i < bundle->count; i++) {
        const gw_spot *const ends = bundle->ends[i];
        const bool is_named = report != GW_MATRIX && (ends[0].mark || ends[1].mark);
        const bool is_trip = takes_trips && !bundle->is_invalid[i] && !is_named && !ends[1].is_any_exit;
        bundle->trips[i].outcome = is_trip ? GW_OK : GW_INVALID;
        bundle->trips[i].start = ends[0].point;
        bundle->trips[i].goal = ends[1].point;
    }
    clerk->turns.count = 0;
    return GW_RESERVE(clerk->turns, 1, error) && gw_journey_prepare(&clerk->journey, &desk->planner, error) &&
           gw_route(desk->planner.routers, clerk->journey.scratches, method, bundle->trips, bundle->count,
                    &clerk->turns, error);
}

inline bool gw_desk_settle(const gw_desk *desk, gw_clerk *clerk, gw_method method,
                           const gw_query_bundle *bundle, size_t query, gw_error *error) {
    gw_journey *const journey = &clerk->journey;
    const gw_spot *const ends = bundle->ends[query];
    journey->outcome = bundle->trips[query].outcome;
    journey->expanded = bundle->trips[query].expanded;
    journey->scanned = bundle->trips[query].scanned;
    if (journey->outcome == GW_INVALID && !bundle->is_invalid[query] &&
        !gw_plan_journey(&desk->planner, method, &ends[0], &ends[1], journey, error))
        return false;
    clerk->outcomes[journey->outcome]++;
    clerk->expanded += journey->expanded;
    clerk->scanned += journey->scanned;
    return true;
}

/* `query` is the number of the first. */
static bool answer_bundle(const gw_desk *desk, gw_clerk *clerk, gw_query_bundle *bundle, long query,
                          gw_writer *out, gw_error *error) {
    const gw_method method = gw_desk_method(desk, query);
    if (!gw_desk_route(desk, clerk, method, bundle, error))
        return false;
    /* Apart from the printing, which would wait for each root. */
    double lengths[GW_BUNDLE] = {0};
    for (size_t i = 0; i < bundle->count; i++)
        lengths[i] =
            bundle->trips[i].outcome == GW_OK ? gw_trip_length(&bundle->trips[i], clerk->turns.items) : 0;
    for (size_t i = 0; i < bundle->count; i++) {
        if (!gw_desk_settle(desk, clerk, method, bundle, i, error))
            return false;
        if (bundle->trips[i].outcome == GW_OK && desk->options.report != GW_SUMMARY)
            gw_put_quick_row(out, &desk->quick, bundle->ends[i], &bundle->trips[i], clerk->turns.items,
                             lengths[i]);
        else
            gw_put_answer(out, &desk->reporter,
                          &(gw_answer){bundle->ends[i], &clerk->journey, method, query == 0 && i == 0});
    }
    return true;
}

bool gw_desk_answer_one(gw_desk *desk, const char *from, const char *to, gw_error *error) {
    const gw_graphs *const floors = desk->format.floors;
    gw_query_bundle query = {.count = 1};
    gw_spot *const ends = query.ends[0];
    if (desk->options.batch.slices > 1)
        return GW_FAIL(error, "-J needs a batch in a file; give it with -q");
    if (desk->options.report == GW_MATRIX)
        return GW_FAIL(error, "a matrix needs a list of points; give it with -q");
    if (!gw_find_spot(floors, desk->options.is_world, from, &ends[0], error) ||
        !gw_find_spot(floors, desk->options.is_world, to, &ends[1], error) ||
        !gw_check_ends(floors, &ends[0], &ends[1], error))
        return false;
    put_head(desk);
    if (!answer_bundle(desk, desk->clerks, &query, 0, desk->options.batch.out, error))
        return false;
    put_foot(desk);
    return true;
}

/* Queries are numbered by their lines, so that every slice and every thread agrees on each one's method. */
static bool plan_lines(void *context, long line, long *most_lines, gw_error *error) {
    const stream *const input = context;
    gw_desk *const desk = input->desk;
    const long query = line - input->first_line;
    if (query >= desk->index_from && !gw_desk_add_index(desk, error))
        return false;
    static const long sizes[] = {
        [GW_BY_GRID] = GRID_LINES, [GW_BY_GRAPH] = GRAPH_LINES, [GW_BY_INDEX] = INDEX_LINES};
    *most_lines = sizes[gw_desk_method(desk, query)];
    if (query < desk->index_from)
        *most_lines = GW_MIN(*most_lines, desk->index_from - query);
    return true;
}

static void read_query(const stream *input, gw_chunk *chunk, gw_query_bundle *queries) {
    const gw_desk *const desk = input->desk;
    gw_spot *const ends = queries->ends[queries->count];
    char *const next = gw_scan_query(&desk->format, chunk->next, ends);
    if (next) {
        chunk->next = next;
        chunk->line++;
        queries->is_invalid[queries->count++] = false;
        return;
    }
    gw_error fault;
    char *const line = gw_chunk_line(chunk, &fault);
    int count = 0;
    if (line &&
        gw_parse_spots(&desk->format, line, &desk->clerks[chunk->worker].fields, ends, &count, &fault) &&
        (!count || gw_check_ends(desk->format.floors, &ends[0], &ends[1], &fault))) {
        if (count)
            queries->is_invalid[queries->count++] = false;
        return;
    }
    gw_error_locate(&fault, input->file, chunk->line);
    gw_put_error(&chunk->log, desk->options.tool, &fault);
    ends[0] = ends[1] = (gw_spot){0};
    queries->is_invalid[queries->count++] = true;
}

static bool answer_lines(void *context, gw_chunk *chunk, gw_error *error) {
    const stream *const input = context;
    gw_query_bundle queries;
    while (chunk->next < chunk->end) {
        const long query = chunk->line + 1 - input->first_line;
        for (queries.count = 0; queries.count < GW_BUNDLE && chunk->next < chunk->end;)
            read_query(input, chunk, &queries);
        if (!answer_bundle(input->desk, &input->desk->clerks[chunk->worker], &queries, query, &chunk->out,
                           error))
            return false;
    }
    return true;
}

bool gw_desk_answer_stream(gw_desk *desk, gw_reader *reader, gw_error *error) {
    /* The head goes first, since a coprocess's client may wait for it before it asks. */
    put_head(desk);
    if (!gw_writer_flush(desk->options.batch.out, error) ||
        !gw_query_format_read(&desk->format, reader, error))
        return false;
    stream input = {desk, reader->name, reader->line + 1};
    const gw_answerer answerer = {&input, plan_lines, answer_lines};
    /* A title that arrives before its header is answered as a bad row, but the header is still heeded. */
    gw_batch one_line = desk->options.batch;
    one_line.most_lines = 1;
    while (desk->format.is_in_doubt && one_line.slices == 1 &&
           reader->line < input.first_line + GW_TITLE_LINES)
        if (!gw_batch_run(&one_line, reader, &answerer, error) ||
            !gw_query_format_read(&desk->format, reader, error))
            return false;
    if (!gw_batch_run(&desk->options.batch, reader, &answerer, error))
        return false;
    put_foot(desk);
    return true;
}
