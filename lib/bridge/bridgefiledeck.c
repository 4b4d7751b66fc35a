/* The lines of a bridge file that describe its roadway and vehicles. */
#include "bridge/bridgefile.h"

bool gw_read_deck(gw_parser *parser) {
    gw_deck *const deck = &parser->bridge->deck;
    gw_line_setting settings[] = {GW_VALUE("width", GW_IS_WIDTH, &deck->width),
                                  GW_VALUE("weight", GW_IS_AREA_LOAD, &deck->weight),
                                  GW_VALUE("surfacing", GW_IS_AREA_LOAD, &deck->surfacing)};
    parser->deck_line = parser->line;
    if (deck->tracks.count == 0)
        return GW_FAIL(
            parser->error,
            "the deck rests on nothing; add a line 'track NODE NODE...' for each row of nodes under it");
    return gw_take_settings(parser, settings, GW_COUNT(settings));
}

/* Surveys the last track by itself, so that a fault in it is named with its line. */
static bool check_track(gw_parser *parser) {
    const gw_deck *const deck = &parser->bridge->deck;
    gw_deck alone = {.tracks = {&deck->tracks.items[deck->tracks.count - 1], 1, 1}};
    return gw_deck_survey(&alone, &parser->bridge->structure, parser->error);
}

bool gw_read_track(gw_parser *parser) {
    gw_deck *const deck = &parser->bridge->deck;
    if (deck->tracks.count == GW_TRACK_LIMIT)
        return GW_FAIL(parser->error, "a deck may have %d tracks at most", GW_TRACK_LIMIT);
    if (!GW_PUSH(deck->tracks, parser->error, (gw_track){0}))
        return false;
    while (gw_peek_word(parser)) {
        gw_post post = {0};
        if (!gw_take_known(parser, &parser->nodes, "node", &post.node) ||
            !GW_PUSH(deck->tracks.items[deck->tracks.count - 1].posts, parser->error, post))
            return false;
    }
    parser->deck_line = parser->line;
    return check_track(parser);
}

bool gw_read_lane(gw_parser *parser) {
    gw_deck *const deck = &parser->bridge->deck;
    double edges[2];
    if (!gw_take_quantity(parser, GW_IS_COORDINATE, &edges[0]) ||
        !gw_take_quantity(parser, GW_IS_COORDINATE, &edges[1]))
        return false;
    const gw_strip lane = {GW_MIN(edges[0], edges[1]), GW_MAX(edges[0], edges[1])};
    const double half = (deck->roadway.left - deck->roadway.right) / 2;
    const double rounding = 1e-3 * (lane.left - lane.right);
    if (deck->tracks.count == 0)
        return GW_FAIL(parser->error, "a lane needs a deck; add 'track' lines");
    if (deck->lanes.count == GW_LANE_LIMIT)
        return GW_FAIL(parser->error, "a deck may have %d lanes at most", GW_LANE_LIMIT);
    if (lane.left == lane.right || GW_MAX(lane.left, -lane.right) > half + rounding)
        return GW_FAIL(parser->error,
                       "give the lane's two edges, from the middle of the roadway: between %g and %g",
                       0 - half, half);
    for (size_t i = 0; i < deck->lanes.count; i++)
        if (GW_MIN(lane.left, deck->lanes.items[i].left) - GW_MAX(lane.right, deck->lanes.items[i].right) >
            rounding)
            return GW_FAIL(parser->error, "this lane overlaps an earlier one");
    return GW_PUSH(deck->lanes, parser->error, lane);
}

static bool take_vehicle(gw_parser *parser, gw_traffic *vehicle) {
    gw_train *const train = vehicle->trains;
    enum { AXLES, GAPS, EVERY_LANE, DESIGN };
    gw_line_setting settings[] = {GW_VALUES("axles", GW_IS_WEIGHT, train->loads, 1, GW_AXLE_LIMIT),
                                  GW_VALUES("gaps", GW_IS_WIDTH, train->behind + 1, 1, GW_AXLE_LIMIT - 1),
                                  {.name = "every-lane"},
                                  {.name = "design"},
                                  GW_VALUE("stretch", GW_IS_LENGTH, &train->stretch),
                                  GW_VALUE("allowance", GW_IS_AMOUNT, &vehicle->allowance),
                                  GW_VALUE("lane-load", GW_IS_LANE_LOAD, vehicle->lane_loads),
                                  GW_VALUE("wheels", GW_IS_WIDTH, &vehicle->wheel_spacing)};
    if (!gw_take_settings(parser, settings, GW_COUNT(settings)))
        return false;
    train->count = settings[AXLES].given;
    if (settings[GAPS].given != train->count - 1)
        return GW_FAIL(parser->error,
                       "a vehicle has 1 to %d axles and one gap fewer, as in 'axles 35 145 145 gaps 4.3 4.3'",
                       GW_AXLE_LIMIT);
    if (vehicle->allowance > 2)
        return GW_FAIL(parser->error, "the allowance is a share; write 33 %% as 0.33");
    for (int axle = 1; axle < train->count; axle++)
        train->behind[axle] += train->behind[axle - 1];
    train->stretch_from = train->stretch > 0 ? train->count - 1 : 0;
    for (int rank = 1; rank < GW_RANKS; rank++)
        vehicle->lane_loads[rank] = vehicle->lane_loads[0];
    vehicle->is_alone = !settings[EVERY_LANE].given;
    vehicle->is_design_load = settings[DESIGN].given;
    return true;
}

bool gw_read_vehicle(gw_parser *parser) {
    gw_bridge *const bridge = parser->bridge;
    const char *name = NULL;
    if (!gw_take_new_name(parser, &parser->vehicles, "vehicle", bridge->vehicles.count, &name))
        return false;
    gw_traffic vehicle = gw_plain_traffic(name, bridge->units);
    return take_vehicle(parser, &vehicle) && GW_PUSH(bridge->vehicles, parser->error, vehicle);
}

/* The mass of downward loads that gw_load_roadway made. */
static void add_mass(gw_structure *structure, const gw_deck *deck, const gw_loads *loads, double gravity) {
    for (const gw_load *load = loads->items; load < loads->items + loads->count; load++) {
        const double mass = GW_MAX(-load->value.z, 0) / gravity;
        if (load->kind == GW_SPREAD_LOAD)
            structure->members.items[load->target].added_mass += mass;
        else
            gw_add_deck_mass(structure, deck, load->target, mass);
    }
}

static bool add_deck_case(gw_parser *parser, const char *name, gw_case_kind kind, double weight) {
    gw_bridge *const bridge = parser->bridge;
    if (!gw_names_add(&parser->cases, name, (uint32_t)bridge->cases.count, parser->error) ||
        !GW_PUSH(bridge->cases, parser->error, (gw_named_case){.name = name, .kind = kind}))
        return false;
    gw_named_case *const added = &bridge->cases.items[bridge->cases.count - 1];
    added->loads.gravity.z = kind == GW_STRUCTURAL ? 0 - bridge->gravity : 0;
    if (weight == 0)
        return true;
    if (!gw_load_roadway(&added->loads.loads, &bridge->structure, &bridge->deck, weight, parser->error))
        return false;
    added->deck_loads = added->loads.loads.count;
    add_mass(&bridge->structure, &bridge->deck, &added->loads.loads,
             GW_STANDARD_GRAVITY / bridge->units.metres);
    return true;
}

bool gw_finish_deck(gw_parser *parser) {
    gw_deck *const deck = &parser->bridge->deck;
    parser->line = parser->deck_line;
    return gw_deck_survey(deck, &parser->bridge->structure, parser->error) &&
           add_deck_case(parser, "dead", GW_STRUCTURAL, deck->weight) &&
           add_deck_case(parser, "surfacing", GW_SURFACING, deck->surfacing);
}
