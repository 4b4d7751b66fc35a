/* From forces to envelopes, utilisations and ratings. */
#include "base/threads.h"
#include "bridge/loadtestparts.h"

enum { SUBJECTS_IN_TASK = 256, HALVINGS = 34 };

/* A member that takes this multiple of the traffic is as good as untouched by it. */
static const double RATING_LIMIT = 1e6;

void gw_subject_extremes(const gw_load_test *test, const gw_analysis *analysis, const gw_response *response,
                         size_t subject, gw_extremes *extremes) {
    const size_t members = test->bridge->structure.members.count;
    if (subject < members)
        gw_find_extremes(analysis, response, (uint32_t)subject, 1, extremes);
    for (size_t freedom = 0; subject >= members && freedom < GW_FREEDOMS; freedom++)
        extremes->least[freedom] = extremes->most[freedom] =
            response->reactions[(size_t)test->supports.items[subject - members].node * GW_FREEDOMS + freedom];
}

gw_force_range gw_range_in_lane(const gw_extremes *extremes, int lane) {
    gw_force_range range;
    for (int effect = 0; effect < GW_EFFECTS; effect++) {
        range.at[effect][0] = extremes->least[effect][lane];
        range.at[effect][1] = extremes->most[effect][lane];
    }
    return range;
}

/* Such a force has gauges at the first end alone. */
static bool is_constant(const gw_placings *placings, int effect) {
    for (size_t i = 0; effect < GW_MOMENT_Y && i < placings->count; i++)
        if (placings->items[i].gauge.what == effect && placings->items[i].gauge.position > 0)
            return false;
    return effect < GW_MOMENT_Y;
}

void gw_read_gauge(const gw_load_test *test, const gw_analysis *analysis, const gw_response *response,
                   const gw_gauge *gauge, const gw_extremes *extremes, gw_lanes *value) {
    if (gauge->kind == GW_REACTION_GAUGE) {
        *value = response->reactions[(size_t)gauge->target * GW_FREEDOMS + (size_t)gauge->what];
    } else if (extremes && is_constant(&test->placings[gauge->target], gauge->what)) {
        *value = (gauge->sign > 0 ? extremes->most : extremes->least)[gauge->what];
    } else {
        gw_lanes forces[GW_EFFECTS];
        gw_forces_at(analysis, response, gauge->target, gauge->position, gauge->position == 0, forces);
        *value = forces[gauge->what];
    }
}

static bool carries(const gw_capacity *capacity, const gw_test_finding *finding, double multiple) {
    gw_force_range range = finding->total;
    for (int i = 0; i < 2 * GW_EFFECTS; i++)
        range.at[i / 2][i % 2] += (multiple - 1) * finding->live.at[i / 2][i % 2];
    return gw_use_of_range(capacity, &range).most <= 1;
}

/* Lowers a rating to the multiple of the finding's traffic that uses all of the capacity. */
static void lower_rating(double *rating, const gw_capacity *capacity, const gw_test_finding *finding) {
    if (carries(capacity, finding, GW_MIN(*rating, RATING_LIMIT)))
        return;
    double low = 0;
    double high = 1;
    while (high < RATING_LIMIT && carries(capacity, finding, high)) {
        low = high;
        high *= 2;
    }
    for (int i = 0; i < HALVINGS; i++) {
        const double middle = (low + high) / 2;
        *(carries(capacity, finding, middle) ? &low : &high) = middle;
    }
    *rating = GW_MIN(*rating, low);
}

static void widen_envelope(gw_force_envelope *envelope, uint32_t loading, const gw_test_finding *finding) {
    for (int effect = 0; effect < GW_EFFECTS; effect++)
        for (int side = 0; side < 2; side++) {
            const double value = finding->total.at[effect][side];
            if (loading &&
                (side ? 1 : -1) * (value - envelope->range.at[effect][side]) <= 1e-12 * fabs(value))
                continue;
            envelope->range.at[effect][side] = value;
            envelope->causes[effect][side] = (gw_cause){loading, finding->placings[effect][side]};
        }
}

void gw_record_finding(const gw_load_test *test, size_t subject, uint32_t loading,
                       const gw_test_finding *finding) {
    const size_t members = test->bridge->structure.members.count;
    widen_envelope(subject < members ? &test->members[subject].forces
                                     : &test->supports.items[subject - members].reactions,
                   loading, finding);
    if (subject >= members || !test->members[subject].capacity.is_rated || test->settings.wants_forces_only)
        return;
    gw_member_result *const result = &test->members[subject];
    gw_utilisation use = gw_use_of_range(&result->capacity, &finding->total);
    const bool governs = use.most > result->use.most * (1 + 1e-12);
    for (int check = 0; check < GW_CHECKS; check++)
        use.of[check] = result->use.of[check] = GW_MAX(use.of[check], result->use.of[check]);
    if (governs) {
        result->use = use;
        result->cause = (gw_cause){loading, finding->placings[use.effect][use.side]};
    }
    if (test->loadings.items[loading].traffic > 0)
        lower_rating(&result->rating, &result->capacity, finding);
}

typedef struct {
    const gw_load_test *test;
    gw_response response;
    size_t first; /* of the loadings in its lanes */
} block;

static void superpose_subject(const block *job, size_t subject) {
    const gw_load_test *const test = job->test;
    const gw_test_loading *const loadings = test->loadings.items + job->first;
    const int count = (int)GW_MIN(test->loadings.count - job->first, GW_LANES);
    const gw_placings *const placings = &test->placings[subject];
    gw_test_finding findings[GW_LANES];
    gw_extremes extremes;
    gw_subject_extremes(test, &test->analysis, &job->response, subject, &extremes);
    for (int lane = 0; lane < count; lane++)
        findings[lane] = (gw_test_finding){.total = gw_range_in_lane(&extremes, lane)};
    for (size_t i = 0; i < placings->count && loadings[0].traffic > 0; i++) {
        const gw_placing *const placing = &placings->items[i];
        gw_lanes others;
        gw_read_gauge(test, &test->analysis, &job->response, &placing->gauge, &extremes, &others);
        for (int lane = 0; lane < count && loadings[lane].traffic > 0; lane++) {
            const double live = placing->gauge.sign * loadings[lane].traffic * placing->worst.value;
            gw_widen_finding(&findings[lane], placing->gauge.what, placing->gauge.sign > 0,
                             others[lane] + live, live, placing);
        }
    }
    for (int lane = 0; lane < count; lane++)
        gw_record_finding(test, subject, (uint32_t)job->first + (uint32_t)lane, &findings[lane]);
}

static bool superpose_some(void *context, size_t task, int worker, gw_error *error) {
    (void)worker;
    (void)error;
    const block *const job = context;
    for (size_t subject = task * SUBJECTS_IN_TASK;
         subject < GW_MIN((task + 1) * SUBJECTS_IN_TASK, gw_subject_count(job->test)); subject++)
        superpose_subject(job, subject);
    return true;
}

bool gw_superpose_loadings(const gw_load_test *test, gw_error *error) {
    const size_t tasks = (gw_subject_count(test) + SUBJECTS_IN_TASK - 1) / SUBJECTS_IN_TASK;
    block job = {.test = test};
    bool is_done = true;
    for (; is_done && job.first < test->loadings.count; job.first += GW_LANES)
        is_done = gw_respond_to_loadings(test, job.first, &job.response, error) &&
                  gw_run_tasks(test->settings.threads, tasks, superpose_some, &job, error);
    gw_response_free(&job.response);
    return is_done;
}
