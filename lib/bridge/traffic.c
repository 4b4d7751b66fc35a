#include "bridge/traffic.h"

#include "base/options.h"
#include "base/units.h"

/* Each load is written in the units in which it is published. */
static const gw_units SI = {1, 1};
static const gw_units US = {GW_FOOT, 4.4482216152605};

static const gw_train TRUCK = {3, {35, 145, 145}, {0, 4.3, 8.6}, 2, 4.7};
static const gw_train TANDEM = {2, {110, 110}, {0, 1.2}, 0, 0};
static const gw_train US_TRUCK = {3, {8, 32, 32}, {0, 14, 28}, 2, 16};
static const gw_train US_TANDEM = {2, {25, 25}, {0, 4}, 0, 0};
static const gw_train LM1_TANDEM = {2, {300, 300}, {0, 1.2}, 0, 0};
static const gw_train CAR = {2, {9, 9}, {0, 2.8}, 0, 0};

const char GW_TRAFFIC_NAMES[] =
    "hl93|hl93-truck|hl93-tandem|hl93-us|hs20|hl93-us-tandem|lm1|lm1-axles|crowd|car";

enum { HL93, HL93_TRUCK, HL93_TANDEM, HL93_US, HS20, HL93_US_TANDEM, LM1, LM1_AXLES, CROWD, ONE_CAR };

static void convert(gw_traffic *traffic, gw_units from, gw_units to) {
    const double length = from.metres / to.metres;
    const double force = from.kilonewtons / to.kilonewtons;
    for (gw_train *train = traffic->trains; train < traffic->trains + traffic->train_count; train++) {
        for (int axle = 0; axle < train->count; axle++) {
            train->loads[axle] *= force;
            train->behind[axle] *= length;
        }
        train->stretch *= length;
    }
    for (int rank = 0; rank < GW_RANKS; rank++)
        traffic->lane_loads[rank] *= force / length;
    traffic->other_area_load *= force / (length * length);
    traffic->lane_width *= length;
    traffic->load_width *= length;
    traffic->wheel_spacing *= length;
    traffic->pier_pair_gap *= length;
}

static gw_traffic lone(const gw_train *train, bool is_us) {
    return (gw_traffic){.train_count = 1,
                        .trains = {*train},
                        .axle_shares = {1, 1, 1, 1},
                        .presence = {1, 1, 1, 1},
                        .lane_width = is_us ? 12 : 3.6,
                        .load_width = is_us ? 10 : 3,
                        .wheel_spacing = is_us ? 6 : 1.8,
                        .is_alone = true};
}

/* AASHTO LRFD 3.6.1 and 3.6.2. */
static gw_traffic hl93(bool is_us) {
    gw_traffic traffic = lone(is_us ? &US_TRUCK : &TRUCK, is_us);
    static const double presence[GW_RANKS] = {1.2, 1, 0.85, 0.65};
    traffic.trains[traffic.train_count++] = is_us ? US_TANDEM : TANDEM;
    for (int rank = 0; rank < GW_RANKS; rank++) {
        traffic.lane_loads[rank] = is_us ? 0.64 : 9.3;
        traffic.presence[rank] = presence[rank];
    }
    traffic.allowance = 0.33;
    traffic.pier_pair_gap = is_us ? 50 : 15;
    traffic.drops_relief = traffic.is_design_load = true;
    traffic.is_alone = false;
    return traffic;
}

/* EN 1991-2, 4.3.2, with all national factors 1. */
static gw_traffic load_model_1(bool has_spread_load) {
    const double share = has_spread_load;
    return (gw_traffic){.train_count = 1,
                        .trains = {LM1_TANDEM},
                        .axle_shares = {1, 2.0 / 3, 1.0 / 3, 0},
                        .lane_loads = {27 * share, 7.5 * share, 7.5 * share, 7.5 * share},
                        .presence = {1, 1, 1, 1},
                        .other_area_load = 2.5 * share,
                        .lane_width = 3,
                        .load_width = 3,
                        .wheel_spacing = 2,
                        .is_eurocode = true,
                        .is_design_load = has_spread_load};
}

gw_traffic gw_plain_traffic(const char *name, gw_units units) {
    gw_traffic traffic = lone(&(gw_train){0}, false);
    traffic.name = name;
    convert(&traffic, SI, units);
    return traffic;
}

bool gw_find_traffic(const char *name, gw_units units, gw_traffic *traffic) {
    static const gw_train *const lone_trains[] = {[HL93_TRUCK] = &TRUCK,
                                                  [HL93_TANDEM] = &TANDEM,
                                                  [HS20] = &US_TRUCK,
                                                  [HL93_US_TANDEM] = &US_TANDEM,
                                                  [ONE_CAR] = &CAR};
    const int which = gw_find_choice(GW_TRAFFIC_NAMES, name);
    const bool is_us = which == HL93_US || which == HS20 || which == HL93_US_TANDEM;
    if (which < 0)
        return false;
    if (lone_trains[which])
        *traffic = lone(lone_trains[which], is_us);
    else if (which == CROWD) /* EN 1991-2, 4.3.5 */
        *traffic = (gw_traffic){
            .presence = {1, 1, 1, 1}, .other_area_load = 5, .is_eurocode = true, .is_design_load = true};
    else
        *traffic = which == LM1 || which == LM1_AXLES ? load_model_1(which == LM1) : hl93(is_us);
    traffic->name = name;
    convert(traffic, is_us ? US : SI, units);
    return true;
}
