/* Many designs on one level, best first. */
#include "base/fields.h"
#include "base/table.h"
#include "base/threads.h"
#include "challenge/play.h"

/* After the outcomes of a crossing. */
enum { REFUSED = GW_STUCK + 1, INVALID };

/* A number that is not known is NAN. */
typedef struct {
    const char *path;
    size_t position; /* as given */
    int outcome, score;
    double cost, phase_costs[GW_DESIGN_PHASES], utilisation, time, collected;
    gw_error reason;
} standing;

typedef struct {
    const gw_contest *game;
    standing *rows;
} contest;

static void record(standing *row, const gw_attempt *attempt, gw_play_mode mode) {
    const gw_bid *const design = &attempt->design;
    row->outcome = design->is_refused ? REFUSED : (int)attempt->crossing.outcome;
    row->reason = design->is_refused ? design->reason : attempt->crossing.cause;
    row->score = gw_score_of(&attempt->feat);
    if (design->is_priced) {
        row->cost = design->cost;
        memcpy(row->phase_costs, design->phase_costs, sizeof row->phase_costs);
    }
    if (design->is_refused)
        return;
    row->utilisation = attempt->crossing.peak_member == UINT32_MAX ? NAN : attempt->crossing.peak_utilisation;
    row->time = attempt->crossing.time;
    row->collected = mode == GW_COLLECTION_MODE ? (double)attempt->collected : NAN;
}

static bool judge(void *context, size_t task, int worker, gw_error *error) {
    const gw_contest *const game = ((const contest *)context)->game;
    standing *const row = &((contest *)context)->rows[task];
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    GW_DEFER(gw_attempt_free) gw_attempt attempt = {0};
    (void)worker;
    (void)error;
    if (gw_reader_open(&reader, row->path, &row->reason) &&
        gw_bid_read(&attempt.design, &reader, game->level, game->player, &row->reason) &&
        gw_play(&attempt, game, &row->reason))
        record(row, &attempt, game->mode);
    return true;
}

/* 0 for a tie. */
static int compare_results(const standing *a, const standing *b) {
    if (a->outcome != b->outcome || a->score != b->score)
        return a->outcome != b->outcome ? a->outcome - b->outcome : b->score - a->score;
    return a->outcome == GW_CROSSED ? (a->cost > b->cost) - (a->cost < b->cost) : 0;
}

static int best_first(const void *one, const void *other) {
    const standing *const a = one;
    const standing *const b = other;
    const int order = compare_results(a, b);
    return order ? order : (a->position > b->position) - (a->position < b->position);
}

static void put_row(gw_writer *writer, const standing *row, size_t rank) {
    GW_DEFER(gw_writer_free) gw_writer reason = {0};
    const char *const outcome = row->outcome == REFUSED ? "refused" : "invalid";
    if (row->outcome == GW_CROSSED)
        gw_put_format(writer, "%zu\t", rank);
    else
        gw_put(writer, "-\t");
    gw_put_field(writer, row->path, '\t');
    gw_put_format(writer, "\t%s\t%d",
                  row->outcome < REFUSED ? gw_crossing_outcome_name((gw_crossing_outcome)row->outcome)
                                         : outcome,
                  row->score);
    gw_put_number_cell(writer, row->cost, 2);
    for (int phase = 0; phase < GW_DESIGN_PHASES; phase++)
        gw_put_number_cell(writer, row->phase_costs[phase], 2);
    gw_put_number_cell(writer, row->utilisation, 3);
    gw_put_number_cell(writer, row->time, 3);
    gw_put_number_cell(writer, row->collected, 0);
    if (row->reason.line)
        gw_put_format(&reason, "line %ld: ", row->reason.line);
    gw_put(&reason, row->outcome == GW_CROSSED ? "-" : row->reason.cause);
    gw_put_char(writer, '\t');
    gw_put_field(writer, gw_writer_text(&reason), '\t');
    gw_put_char(writer, '\n');
}

bool gw_put_ranking(gw_writer *writer, const gw_contest *game, const char *const *paths, size_t count,
                    int threads, gw_status *status, gw_error *error) {
    GW_SCOPED standing *rows = NULL;
    if (!GW_NEW(rows, count, error))
        return false;
    for (size_t i = 0; i < count; i++)
        rows[i] = (standing){paths[i], i, INVALID, 0, NAN, {NAN, NAN, NAN}, NAN, NAN, NAN, {.line = 0}};
    if (!gw_run_tasks(threads, count, judge, &(contest){game, rows}, error))
        return false;
    qsort(rows, count, sizeof *rows, best_first);
    gw_put(writer, "rank\tdesign\toutcome\tscore\tcost\tcost_road\tcost_frame\tcost_bracing\tutilisation\t"
                   "time_s\titems\treason\n");
    for (size_t i = 0, rank = 1; i < count; i++) {
        rank = i && compare_results(&rows[i - 1], &rows[i]) ? i + 1 : rank;
        put_row(writer, &rows[i], rank);
        if (rows[i].outcome != GW_CROSSED)
            *status = gw_worse(*status, rows[i].outcome == INVALID ? GW_TROUBLE : GW_NO);
    }
    return true;
}
