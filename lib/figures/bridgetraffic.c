#include "figures/bridgetraffic.h"

static const double LANE_OPACITY = 0.14;

static void drop_traffic(gw_loaded_bridge *loaded) {
    gw_live_load_close(&loaded->live);
    gw_influence_free(&loaded->influence);
    loaded->live = (gw_live_load){0};
    loaded->influence = (gw_influence){0};
}

void gw_loaded_bridge_free(gw_loaded_bridge *loaded) {
    drop_traffic(loaded);
    gw_worst_scratch_free(&loaded->scratch);
    gw_response_free(&loaded->response);
    gw_analysis_close(&loaded->analysis);
}

bool gw_load_bridge(gw_loaded_bridge *loaded, const gw_study *study, const gw_load_case *loads,
                    bool has_traffic, gw_error *error) {
    const gw_bridge *const bridge = &study->bridge;
    drop_traffic(loaded);
    return (loaded->analysis.structure ||
            gw_analysis_open(&loaded->analysis, &bridge->structure, gw_static_options(bridge), error)) &&
           gw_equilibrate(&loaded->analysis, loads, &loaded->response, error) &&
           (!has_traffic ||
            (gw_influence_build(&loaded->influence, &loaded->analysis, &bridge->deck, study->threads,
                                error) &&
             gw_live_load_open(&loaded->live, &loaded->influence, &study->traffic, study->driving, error)));
}

static bool add_axles(gw_sketch *sketch, const gw_live_load *live, const gw_stand *stand,
                      gw_worst_scratch *scratch, gw_error *error) {
    const gw_train *const train = gw_train_of(live, stand);
    const gw_lane_course *const course = &live->road.courses.items[stand->course];
    const double middle = (course->strip.left + course->strip.right) / 2;
    const double half = fmin(live->traffic.wheel_spacing, course->strip.left - course->strip.right) / 2;
    const double length = sketch->bridge->deck.length;
    gw_line line;
    if (!gw_course_line(live, course->wheels, scratch, &line, error))
        return false;
    double heaviest = 0;
    for (int i = 0; i < train->count; i++)
        heaviest = fmax(heaviest, train->loads[i]);
    for (int i = 0; i < train->count; i++) {
        const double station = gw_axle_station(live, stand, i);
        const double hair = 1e-9 * length;
        const bool is_adverse = fmax(gw_line_at(line, station - hair), gw_line_at(line, station + hair)) > 0;
        if (station < -hair || station > length + hair || (live->traffic.drops_relief && !is_adverse))
            continue;
        const gw_drawn_axle axle = {{gw_deck_point(sketch->bridge, station, middle - half),
                                     gw_deck_point(sketch->bridge, station, middle + half)},
                                    train->loads[i] / heaviest};
        if (!GW_PUSH(sketch->axles, error, axle))
            return false;
    }
    return true;
}

static bool add_spread(gw_sketch *sketch, const gw_live_load *live, uint32_t which, gw_worst_scratch *scratch,
                       gw_error *error) {
    const gw_lane_course *const course = &live->road.courses.items[which];
    gw_line line;
    if (!gw_course_line(live, course->spread, scratch, &line, error))
        return false;
    for (size_t i = 0; i < line.stretches; i++) {
        double parts[4];
        const size_t count =
            (size_t)gw_adverse_parts(&line.cubics[i], 0, line.breaks[i + 1] - line.breaks[i], parts);
        for (size_t k = 0; k < count; k++)
            if (!gw_sketch_tint(sketch, course->strip, line.breaks[i] + parts[2 * k],
                                line.breaks[i] + parts[2 * k + 1],
                                gw_colour_fade(GW_TRAFFIC_INK, LANE_OPACITY), error))
                return false;
    }
    return true;
}

bool gw_sketch_traffic(gw_bridge_sheet *sheet, const gw_live_load *live, const gw_placing *placing,
                       gw_error *error) {
    if (!placing || !(placing->worst.value > 0))
        return true;
    gw_sketch *const sketch = &sheet->sketches.items[sheet->sketches.count - 1];
    const gw_worst *const worst = &placing->worst;
    const gw_lane_layout *const layout = &live->road.layouts[worst->layout];
    const size_t bare = sketch->tints.count;
    GW_DEFER(gw_worst_scratch_free) gw_worst_scratch scratch = {0};
    if (!gw_trace_lines(&scratch.lines, live->influence, &placing->gauge, 1, error))
        return false;
    for (int rank = 0; rank < worst->lane_count; rank++) {
        const gw_stand *const stand = &worst->lanes[rank];
        if ((stand->heading && !add_axles(sketch, live, stand, &scratch, error)) ||
            (gw_spread_load(live, stand, rank, worst->lane_count) > 0 &&
             !add_spread(sketch, live, stand->course, &scratch, error)))
            return false;
    }
    for (int i = 0; i < layout->verge_count && gw_loads_verges(live); i++)
        if (!add_spread(sketch, live, layout->verges[i], &scratch, error))
            return false;
    return (!sketch->axles.count || gw_sheet_swatch(sheet, GW_TRAFFIC_INK, error, "axles")) &&
           (sketch->tints.count == bare ||
            gw_sheet_swatch(sheet, gw_colour_fade(GW_TRAFFIC_INK, 1.4 * LANE_OPACITY), error, "lane load"));
}
