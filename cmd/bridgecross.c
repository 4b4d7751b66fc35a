#include "bridgecross/challenge.h"
#include "challenge/pilot.h"
#include "common/fleet.h"
#include "common/model.h"
#include "common/script.h"
#include "scene/scenefile.h"

#define TABLES "summary|history|events|scene|envelope"
typedef enum { SUMMARY, HISTORY, EVENTS, SCENE, ENVELOPE } table_kind;

static const gw_option OPTIONS[] = {
    {.letter = 'v',
     .argument = "VEHICLE",
     .help =
         "hl93-truck (default), hl93-tandem, hs20, hl93-us-tandem, lm1-axles, car, or one of the file's own"},
    {.letter = 'x', .argument = "WEIGHT_FACTOR", .help = "multiply its weight (default: 1)"},
    {.letter = 'V',
     .argument = "SPEED",
     .help = "in metres a second (default: 20); 0 starts from rest at full throttle"},
    {.letter = 'a', .argument = "APPROACH", .help = "start so many metres further back (default: 0)"},
    {.letter = 'D',
     .argument = "SCRIPT_CLASS",
     .help = "let this Java class, or .class file, drive each vehicle; it implements groundwork.Driver"},
    GW_OPTION_CLASS_PATH,
    {.letter = 'n', .argument = "COUNT", .help = "drive a convoy of so many"},
    {.letter = 'G',
     .argument = "GAP",
     .help = "from one vehicle's last axle to the next one's first, in metres (default: 15)"},
    {.letter = 'd', .argument = "WAY", .choices = "forwards|backwards", .help = "the direction of travel"},
    {.letter = 'y',
     .argument = "OFFSET",
     .help = "drive so many metres left of the roadway's middle (default: keep right)"},
    {.letter = 'f', .help = "take the axles as constant forces, with no mass or springs"},
    {.letter = 'z',
     .argument = "DAMPING",
     .help = "the bridge's, as a share of critical (default: 0.02); 0 for none"},
    {.letter = 'u', .help = "let no member break"},
    {.letter = 'g',
     .argument = "GAUGE[,GAUGE...]",
     .help = "add to the history: NODE:uz, MEMBER:axial or MEMBER:moment_y@POSITION, for example"},
    GW_OPTION_SHEAR,
    {.letter = 'p',
     .argument = "PIECES",
     .help = "cut each beam into so many elements (default: as the spans need)"},
    GW_OPTION_CURVE,
    GW_OPTIONS_CHALLENGE,
    GW_OPTION_FLEET,
    GW_OPTION_SEED,
    GW_OPTION_TABLE(TABLES "|" GW_CHALLENGE_TABLES),
    GW_OPTION_OUTPUT,
    GW_OPTION_THREADS,
    GW_OPTION_SLICE,
    {0},
};

static const gw_tool TOOL = {
    .name = "bridgecross",
    .summary = "drive a vehicle over a bridge in time, to the far bank or to collapse",
    .operands = "[MODEL...]",
    .most_operands = -1,
    .description = "Reads a bridge file, lets it settle under its own weight, and drives a vehicle on sprung "
                   "wheels along "
                   "its right-hand lane, with no load factors. Members break at the capacities that "
                   "bridgetest uses; the "
                   "pieces and the vehicle then fall.\n"
                   "With -L, the bridge is a design for a level, which sets the site, the materials, the "
                   "budget and the vehicle. Several designs give a ranking.\n"
                   "The exit status is 1 unless the outcome is crossed.",
    .options = OPTIONS,
    .example = "bridgegen -k pratt -s 40 | bridgecross -V 25\n"
               "bridgecross -x 3 -t history -g C:uz samples/bridges/truss.bridge\n"
               "bridgecross -L samples/levels/1-brook.level samples/levels/1-brook.bridge",
};

static bool read_settings(const gw_call *call, gw_crossing_settings *settings, gw_error *error) {
    const table_kind table = (table_kind)gw_option_choice(call, 't');
    settings->is_backwards = gw_option_choice(call, 'd');
    settings->has_line = gw_option_text(call, 'y');
    settings->is_massless = gw_option_text(call, 'f');
    settings->is_unbreakable = gw_option_text(call, 'u');
    settings->curve = (gw_column_curve)gw_option_choice(call, 'C');
    settings->probes = gw_option_text(call, 'g');
    settings->wants_history = table == HISTORY;
    settings->wants_scene = table == SCENE;
    settings->wants_aftermath = table == EVENTS || table == SCENE;
    return gw_option_number(call, 'x', 1e-6, 1e6, &settings->weight_factor, error) &&
           gw_option_number(call, 'V', 0, 1000, &settings->speed, error) &&
           gw_option_number(call, 'a', 0, 10000, &settings->approach, error) &&
           gw_option_count(call, 'n', GW_CONVOY_LIMIT, &settings->vehicle_count, error) &&
           gw_option_number(call, 'G', 0.1, 1000, &settings->gap, error) &&
           gw_option_number(call, 'y', -1000, 1000, &settings->line, error) &&
           gw_option_number(call, 'z', 0, 0.5, &settings->damping, error) &&
           (!settings->probes || table == HISTORY ||
            GW_FAIL(error, "-g adds to the history; use it with -t history"));
}

static bool read_bridge(const gw_call *call, gw_bridge *bridge, gw_error *error) {
    return GW_READ_INPUT(call, gw_operand(call, 0), gw_bridge_read, bridge, error) &&
           gw_read_elements(call, bridge, error);
}

static void put_crossing(gw_call *call, const gw_crossing *crossing) {
    static void (*const writers[])(gw_writer *,
                                   const gw_crossing *) = {[HISTORY] = gw_put_crossing_history,
                                                           [EVENTS] = gw_put_crossing_events,
                                                           [ENVELOPE] = gw_put_crossing_envelope};
    const table_kind table = (table_kind)gw_option_choice(call, 't');
    const gw_feat feat = {.has_crossed = crossing->outcome == GW_CROSSED,
                          .utilisation = crossing->peak_utilisation};
    if (table == SUMMARY)
        gw_put_crossing_summary(&call->out, crossing, gw_score_of(&feat));
    else if (table == SCENE)
        gw_scene_write(&crossing->scene, &call->out);
    else
        writers[table](&call->out, crossing);
    call->status = feat.has_crossed ? GW_YES : GW_NO;
}

static bool cross(gw_call *call, gw_error *error) {
    const char *const vehicle = gw_option_text(call, 'v');
    GW_DEFER(gw_bridge_free) gw_bridge bridge = {0};
    GW_DEFER(gw_crossing_free) gw_crossing crossing = {0};
    GW_DEFER(gw_dismiss_pilot) gw_scripted_pilot pilot = {0};
    const gw_script_source script = gw_script_option(call, 'D');
    gw_crossing_settings settings = gw_default_crossing(&(gw_traffic){0});
    if (!read_settings(call, &settings, error) || !read_bridge(call, &bridge, error) ||
        !gw_bridge_traffic(&bridge, vehicle ? vehicle : "hl93-truck", &settings.traffic, error) ||
        (script.name && !gw_hire_pilot(&pilot, &settings, &script, error)) ||
        !gw_run_crossing(&crossing, &bridge, &settings, error))
        return false;
    put_crossing(call, &crossing);
    return true;
}

// clang-format off
static const gw_fleet FLEET = {
    cross,
    (const gw_fleet_setting[]){{"vehicle", 'v', false}, {"weight_factor", 'x', true}, {"speed_ms", 'V', true},
                               {"offset_m", 'y', true}, {0}},
    (const gw_fleet_result[]){
        {"outcome", ""}, {"score", ""}, {"time", "_s"}, {"failures", ""}, {"utilisation", ""},
        {"governing_member", ""}, {"governing_check", ""}, {"deflection", "_mm"}, {"static_deflection", "_mm"},
        {"amplification", ""}, {"frequency", "_hz"}, {"cause", ""}, {0}}};
// clang-format on

static bool run(gw_call *call, gw_error *error) {
    gw_crossing_settings settings = gw_default_crossing(&(gw_traffic){0});
    if (!read_settings(call, &settings, error))
        return false;
    if (gw_option_text(call, 'J') && !gw_option_text(call, 'q'))
        return GW_FAIL(error,
                       "-J slices a list of bridges, given with -q; one crossing or a ranking cannot be cut");
    if (gw_is_challenge(call))
        return gw_run_challenge(call, &settings, put_crossing, error);
    return gw_option_text(call, 'q') ? gw_run_fleet(call, &FLEET, error) : cross(call, error);
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
