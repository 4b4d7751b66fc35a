#include "bridge/collapse.h"
#include "bridge/sizing.h"
#include "bridge/tables.h"
#include "bridge/verdict.h"
#include "common/fleet.h"
#include "common/model.h"

/* Those of the load test, the envelope, those by case, and the rest. */
#define TABLES                                                                                               \
    "verdict|summary|members|sized|collapse|critical|bearings|envelope|displacements|reactions|forces|"      \
    "buckling|modes|shapes|influence"
typedef enum {
    VERDICT,
    SUMMARY,
    MEMBERS,
    SIZED,
    COLLAPSE,
    CRITICAL,
    BEARINGS,
    ENVELOPE,
    DISPLACEMENTS,
    REACTIONS,
    FORCES,
    BUCKLING,
    MODES,
    SHAPES,
    INFLUENCE
} table_kind;

enum { USUAL_STEPS = 4, STEP_LIMIT = 1000 };

static const gw_option OPTIONS[] = {
    GW_OPTIONS_MODEL,
    GW_OPTION_CURVE,
    GW_OPTION_GAUGE,
    {.letter = 'x',
     .argument = "STEPS",
     .help = "the parts into which forces and influence divide a member (default: 4)"},
    GW_OPTION_FLEET,
    GW_OPTION_TABLE(TABLES),
    GW_OPTION_OUTPUT,
    GW_OPTION_THREADS,
    GW_OPTION_SLICE,
    {0},
};

static const gw_tool TOOL = {
    .name = "bridgetest",
    .summary = "load-test a bridge by 3D finite-element analysis, with moving loads",
    .operands = "[MODEL]",
    .most_operands = 1,
    .description =
        "Reads a bridge file or Frame3DD input. By default it drives HL-93 over every arrangement of lanes, "
        "at Strength I, and prints a short verdict that says what was applied and what was not checked. "
        "Frame3DD input has no strengths, and is not rated.\n"
        "The table sized is the bridge with the cheapest sections that pass. The tables from bearings on "
        "are results of analysis, in the model's own units, with tension and sagging positive.\n"
        "The exit status of verdict, summary, members and sized is 1 if the bridge fails. A mechanism is an "
        "error.",
    .options = OPTIONS,
    .example = "bridgegen -k pratt -s 40 | bridgetest -v hl93",
};

static bool put_sized(gw_call *call, gw_study *study, gw_error *error) {
    const gw_test_settings settings = gw_settings_of(study);
    bool passes = false;
    if (study->bridge.is_frame3dd)
        return GW_FAIL(error,
                       "Frame3DD input has no strengths, so it cannot be sized; write it as a bridge file");
    if (!gw_size_bridge(&study->bridge, &settings, &passes, error))
        return false;
    gw_put_bridge(&call->out, &study->bridge);
    call->status = passes ? GW_YES : GW_NO;
    return true;
}

static bool put_test(gw_call *call, const gw_study *study, table_kind table, gw_error *error) {
    static void (*const writers[])(gw_writer *, const gw_load_test *) = {[VERDICT] = gw_put_verdict,
                                                                         [SUMMARY] = gw_put_test_summary,
                                                                         [MEMBERS] = gw_put_member_checks,
                                                                         [BEARINGS] = gw_put_bearings,
                                                                         [ENVELOPE] = gw_put_test_envelope};
    GW_DEFER(gw_load_test_free) gw_load_test test = {0};
    gw_test_settings settings = gw_settings_of(study);
    settings.wants_cuts = table == SUMMARY;
    settings.wants_forces_only = table >= BEARINGS;
    if (!gw_run_load_test(&test, &study->bridge, &settings, error))
        return false;
    if (table == COLLAPSE || table == CRITICAL)
        return (table == COLLAPSE ? gw_put_collapse : gw_put_critical_members)(&call->out, &test, error);
    if (settings.wants_forces_only && test.gives_way)
        return GW_FAIL(error, "%s", test.how.cause);
    writers[table](&call->out, &test);
    call->status = settings.wants_forces_only ? GW_YES : gw_status_of_test(&test);
    return true;
}

static bool check_options(const gw_call *call, table_kind table, gw_error *error) {
    const bool is_by_case = table >= DISPLACEMENTS && table <= BUCKLING;
    if (gw_option_text(call, 'J') && !is_by_case && !gw_option_text(call, 'q'))
        return GW_FAIL(error, "-J slices a list of bridges (-q), or the load cases of -t displacements, "
                              "reactions, forces or buckling");
    if (gw_option_text(call, 'c') && !is_by_case && table != ENVELOPE)
        return GW_FAIL(
            error,
            "-c picks a load case; use it with -t displacements, reactions, forces, buckling or envelope");
    return (table == INFLUENCE) == (gw_option_text(call, 'g') != NULL) ||
           GW_FAIL(error, "-t influence and -g go together, as in -t influence -g MEMBER:moment_y");
}

static bool summarise(gw_call *call, gw_error *error) {
    GW_DEFER(gw_study_free) gw_study study = {0};
    return gw_read_study(call, &study, error) && put_test(call, &study, SUMMARY, error);
}

// clang-format off
static const gw_fleet FLEET = {
    summarise,
    (const gw_fleet_setting[]){{"vehicle", 'v', false}, {0}},
    (const gw_fleet_result[]){
        {"verdict", ""}, {"utilisation_max", ""}, {"rating_factor", ""}, {"buckling_factor", ""},
        {"members_failing", ""}, {"governing_member", ""}, {"governing_check", ""}, {"governing_loading", ""},
        {"live_moment_max", "_knm"}, {"live_shear_max", "_kn"}, {"bearing_min", "_kn"}, {"deflection", "_mm"},
        {"deflection_limit", "_mm"}, {"mass", "_kg"}, {"cost", ""}, {0}}};
// clang-format on

static bool run(gw_call *call, gw_error *error) {
    static bool (*const writers[])(gw_writer *, const gw_study *, gw_error *) = {
        [ENVELOPE] = gw_put_case_envelope, [DISPLACEMENTS] = gw_put_displacements,
        [REACTIONS] = gw_put_reactions,    [BUCKLING] = gw_put_buckling,
        [MODES] = gw_put_frequencies,      [SHAPES] = gw_put_mode_shapes};
    const table_kind table = (table_kind)gw_option_choice(call, 't');
    GW_DEFER(gw_study_free) gw_study study = {0};
    gw_gauge gauge;
    int steps = USUAL_STEPS;
    if (!check_options(call, table, error) || !gw_option_count(call, 'x', STEP_LIMIT, &steps, error))
        return false;
    if (gw_option_text(call, 'q'))
        return gw_run_fleet(call, &FLEET, error);
    if (!gw_read_study(call, &study, error))
        return false;
    if (table == SIZED)
        return put_sized(call, &study, error);
    if (table < ENVELOPE || (table == ENVELOPE && !study.bridge.is_frame3dd && !study.only))
        return put_test(call, &study, table, error);
    if (table == INFLUENCE)
        return gw_parse_gauge(&study.bridge, gw_option_text(call, 'g'), &gauge, error) &&
               gw_put_influence(&call->out, &study, &gauge, steps, error);
    return table == FORCES ? gw_put_forces(&call->out, &study, steps, error)
                           : writers[table](&call->out, &study, error);
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
