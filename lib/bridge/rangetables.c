#include "base/threads.h"
#include "bridge/cases.h"
#include "bridge/digits.h"
#include "bridge/tables.h"
#include "bridge/verdict.h"
#include "frame/bounds.h"

enum { MEMBERS_AT_ONCE = 16 };

/* What one thread has seen. */
typedef struct {
    gw_bounds *members;
    double force_for_shift, stand_in; /* as in digits.h */
} tally;

typedef struct {
    tally seats[GW_THREAD_LIMIT];
} tallies;

static void tallies_free(tallies *all) {
    for (int i = 0; i < GW_THREAD_LIMIT; i++)
        free(all->seats[i].members);
}

static bool start_tally(tally *seat, const gw_analysis *analysis, gw_error *error) {
    if (!GW_NEW_TABLE(seat->members, analysis->structure->members.count, error))
        return false;
    gw_bounds_clear(seat->members, analysis->structure->members.count);
    seat->force_for_shift = gw_force_for_shift(analysis);
    return true;
}

static bool add_cases(void *context, const gw_solved *solved, gw_error *error) {
    tally *const seat = &((tallies *)context)->seats[solved->seat];
    const uint32_t members = (uint32_t)solved->analysis->structure->members.count;
    if (!seat->members && !start_tally(seat, solved->analysis, error))
        return false;
    for (uint32_t first = 0; first < members; first += MEMBERS_AT_ONCE) {
        _Alignas(sizeof(gw_lanes)) gw_extremes found[MEMBERS_AT_ONCE];
        const uint32_t count = GW_MIN(members - first, MEMBERS_AT_ONCE);
        gw_find_extremes(solved->analysis, solved->response, first, count, found);
        gw_bounds_widen(seat->members + first, found, count, solved->first, solved->count);
    }
    gw_lanes motions[GW_FREEDOMS];
    gw_largest_motions(solved->analysis, solved->response, motions);
    for (int i = 0; i < GW_RX * GW_LANES; i++)
        seat->stand_in = GW_MAX(seat->stand_in, seat->force_for_shift * motions[i / GW_LANES][i % GW_LANES]);
    return true;
}

static void put_header(gw_writer *writer, const char *subject, const char *const names[GW_EFFECTS]) {
    gw_put(writer, subject);
    for (int i = 0; i < 2 * GW_BOUNDS; i++)
        gw_put_format(writer, "\t%s_%s%s", names[i / 2 % GW_EFFECTS], i % 2 ? "max" : "min",
                      i < GW_BOUNDS ? "" : "_by");
    gw_put_char(writer, '\n');
}

/* Starts a row. Returns, as bits, the bounds that are not 0, and so have a cause. */
static unsigned put_bounds(gw_writer *writer, const char *name, const double values[GW_BOUNDS],
                           gw_noise noise) {
    unsigned caused = 0;
    gw_put(writer, name);
    for (int which = 0; which < GW_BOUNDS; which++)
        caused |= (unsigned)gw_put_result(writer, which % 2 ? values[which] : -values[which],
                                          noise.of[which / 2 / 3])
                  << which;
    return caused;
}

static void note_largest(const double values[GW_BOUNDS], double largest[GW_EFFECTS]) {
    for (int which = 0; which < GW_BOUNDS; which++)
        largest[which / 2] = GW_MAX(largest[which / 2], values[which]);
}

bool gw_put_case_envelope(gw_writer *writer, const gw_study *study, gw_error *error) {
    const gw_structure *const structure = &study->bridge.structure;
    GW_DEFER(gw_situations_free) gw_situations list = {0};
    GW_DEFER(tallies_free) tallies all = {0};
    if (!gw_list_situations(&list, study, GW_EACH_CASE, error) ||
        !gw_solve_cases(study, &list, add_cases, &all, writer, error))
        return false;
    for (int i = 1; i < study->threads && all.seats[i].members; i++) {
        gw_bounds_merge(all.seats[0].members, all.seats[i].members, structure->members.count);
        all.seats[0].stand_in = GW_MAX(all.seats[0].stand_in, all.seats[i].stand_in);
    }
    const gw_bounds *const members = all.seats[0].members;
    double largest[GW_EFFECTS] = {all.seats[0].stand_in};
    for (size_t i = 0; i < structure->members.count; i++)
        note_largest(members[i].values, largest);
    const gw_noise noise = gw_force_noise(largest, gw_usual_length(structure));
    put_header(writer, "member", GW_EFFECT_NAMES);
    for (size_t i = 0; i < structure->members.count; i++) {
        const unsigned caused =
            put_bounds(writer, structure->members.items[i].name, members[i].values, noise);
        for (int which = 0; which < GW_BOUNDS; which++) {
            gw_put_char(writer, '\t');
            gw_put(writer, caused >> which & 1 ? list.items[members[i].cases[which]].name : "-");
        }
        gw_put_char(writer, '\n');
    }
    return true;
}

static void values_of(const gw_force_envelope *envelope, double values[GW_BOUNDS]) {
    for (int which = 0; which < GW_BOUNDS; which++)
        values[which] = (which % 2 ? 1 : -1) * envelope->range.at[which / 2][which % 2];
}

static gw_noise noise_of(const gw_load_test *test) {
    double largest[GW_EFFECTS] = {0};
    for (size_t i = 0; i < test->bridge->structure.members.count; i++) {
        double values[GW_BOUNDS];
        values_of(&test->members[i].forces, values);
        note_largest(values, largest);
    }
    return gw_force_noise(largest, gw_usual_length(&test->bridge->structure));
}

static void put_cause(gw_writer *writer, const gw_load_test *test, gw_cause cause) {
    gw_put(writer, test->loadings.items[cause.loading].name);
    if (!cause.placing || cause.placing->worst.value == 0)
        return;
    gw_put(writer, ": ");
    gw_put_placing(writer, test, cause.placing);
    if (cause.placing->gauge.kind == GW_FORCE_GAUGE && cause.placing->gauge.what != GW_AXIAL) {
        gw_put(writer, "; position ");
        gw_put_trimmed(writer, cause.placing->gauge.position, 3);
    }
}

static void put_envelope(gw_writer *writer, const gw_load_test *test, const char *name,
                         const gw_force_envelope *envelope, gw_noise noise) {
    double values[GW_BOUNDS];
    values_of(envelope, values);
    const unsigned caused = put_bounds(writer, name, values, noise);
    for (int which = 0; which < GW_BOUNDS; which++) {
        gw_put(writer, caused >> which & 1 ? "\t" : "\t-");
        if (caused >> which & 1)
            put_cause(writer, test, envelope->causes[which / 2][which % 2]);
    }
    gw_put_char(writer, '\n');
}

void gw_put_test_envelope(gw_writer *writer, const gw_load_test *test) {
    const gw_structure *const structure = &test->bridge->structure;
    const gw_noise noise = noise_of(test);
    put_header(writer, "member", GW_EFFECT_NAMES);
    for (size_t i = 0; i < structure->members.count; i++)
        put_envelope(writer, test, structure->members.items[i].name, &test->members[i].forces, noise);
}

void gw_put_bearings(gw_writer *writer, const gw_load_test *test) {
    const gw_node *const nodes = test->bridge->structure.nodes.items;
    const gw_noise noise = noise_of(test);
    put_header(writer, "node", GW_REACTION_NAMES);
    for (size_t i = 0; i < test->supports.count; i++)
        put_envelope(writer, test, nodes[test->supports.items[i].node].name,
                     &test->supports.items[i].reactions, noise);
}
