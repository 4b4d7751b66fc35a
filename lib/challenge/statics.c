#include "challenge/run.h"

#include <string.h>

enum { LEAST_PLACES = 32, MOST_PLACES = 256, BOUNCE_ROUNDS = 12 };

static bool load_standing_convoy(const gw_transit *trial, double travel, gw_loads *loads, gw_error *error) {
    loads->count = 0;
    for (int number = 0; number < trial->settings->vehicle_count; number++)
        for (int i = 0; i < trial->drivers[number].tread_count; i++) {
            gw_tread tread = trial->drivers[number].treads[i];
            gw_surface surface;
            gw_find_deck(trial, &tread, trial->drivers[number].front + travel - tread.behind, &surface);
            for (int side = 0; side < tread.bearing_count; side++)
                if (!gw_load_bearing(trial, tread.bearings[side], tread.load, loads, error))
                    return false;
        }
    return true;
}

/* Moves the gauge to any node of the mesh, along a stretch of the deck, that sinks further. */
static void try_stretch(gw_transit *trial, const gw_response *response, const gw_post *post,
                        double *deepest) {
    const gw_analysis *const analysis = &trial->analysis;
    const bool has_beam = post->beam != GW_NO_BEAM;
    const uint32_t first = has_beam ? analysis->first_element[post->beam] : 0;
    const uint32_t count = has_beam ? analysis->first_element[post->beam + 1] - first : 1;
    for (uint32_t i = 0; i <= count; i++) {
        const uint32_t node = i % count
                                  ? analysis->mesh.links[first + (post->is_reversed ? count - i : i)].nodes[0]
                                  : post[i / count].node;
        for (int lane = 0; lane < GW_LANES; lane++) {
            const double drop = -response->displacements[(size_t)node * GW_FREEDOMS + GW_UZ][lane];
            if (drop > *deepest * (1 + 1e-9)) {
                *deepest = drop;
                trial->gauge =
                    (gw_bearing){post, post[0].station + (post[1].station - post[0].station) * i / count, 1};
            }
        }
    }
}

typedef struct {
    gw_load_case cases[GW_LANES];
} batch;

static void batch_free(batch *loads) {
    for (int lane = 0; lane < GW_LANES; lane++)
        free(loads->cases[lane].loads.items);
}

bool gw_find_gauge(gw_transit *trial, gw_error *error) {
    const gw_deck *const deck = &trial->bridge->deck;
    const size_t places = GW_MIN(GW_MAX(2 * deck->tracks.items[0].posts.count, LEAST_PLACES), MOST_PLACES);
    const double spacing = (trial->goal - trial->start + gw_convoy_length(trial)) / (double)places;
    GW_DEFER(batch_free) batch loads = {0};
    double deepest = 0;
    trial->gauge =
        (gw_bearing){deck->tracks.items[0].posts.items, deck->tracks.items[0].posts.items[0].station, 1};
    for (size_t place = 0; place < places; place += GW_LANES) {
        for (size_t lane = 0; lane < GW_LANES; lane++)
            if (!load_standing_convoy(trial, (double)(place + lane) * spacing, &loads.cases[lane].loads,
                                      error))
                return false;
        if (!gw_respond(&trial->analysis, loads.cases, GW_LANES, &trial->influence, error))
            return false;
        for (const gw_track *track = deck->tracks.items; track < deck->tracks.items + deck->tracks.count;
             track++)
            for (size_t i = 0; i + 1 < track->posts.count; i++)
                try_stretch(trial, &trial->influence, &track->posts.items[i], &deepest);
    }
    loads.cases[0].loads.count = 0;
    return gw_load_bearing(trial, trial->gauge, 1, &loads.cases[0].loads, error) &&
           gw_respond(&trial->analysis, loads.cases, 1, &trial->influence, error);
}

/* By Maxwell's theorem, the shape under a unit load at the gauge is the gauge's influence line. */
static double influence_at(const gw_transit *trial, gw_bearing bearing) {
    const gw_post *const post = bearing.post;
    if (post->beam != GW_NO_BEAM) {
        gw_lanes shift[3];
        gw_shift_at(&trial->analysis, &trial->influence, post->beam,
                    gw_place_on_beam(&trial->structure, post, bearing.station), shift);
        return -shift[2][0];
    }
    const gw_lanes *const rises = trial->influence.displacements + GW_UZ;
    const double part = gw_part_along(bearing);
    return -rises[(size_t)post[0].node * GW_FREEDOMS][0] * (1 - part) -
           rises[(size_t)post[1].node * GW_FREEDOMS][0] * part;
}

double gw_static_deflection(const gw_transit *trial) {
    double sum = 0;
    for (int number = 0; number < trial->settings->vehicle_count; number++) {
        const gw_driver *const driver = &trial->drivers[number];
        for (const gw_tread *tread = driver->treads; tread < driver->treads + driver->tread_count; tread++)
            for (int i = 0; i < tread->bearing_count; i++)
                sum += tread->load * tread->bearings[i].share * influence_at(trial, tread->bearings[i]);
    }
    return sum * trial->metres;
}

/* Stodola's iteration from the influence line's shape, with mass that moves only up and down. */
bool gw_find_bounce(const gw_transit *trial, double *rate, gw_error *error) {
    const size_t size = trial->analysis.mesh.node_count * GW_FREEDOMS;
    GW_SCOPED gw_lanes *shape = NULL;
    if (!GW_NEW_TABLE(shape, size, error))
        return false;
    memcpy(shape, trial->influence.displacements, size * sizeof *shape);
    for (int round = 0; round < BOUNCE_ROUNDS; round++) {
        double norm = 0;
        for (size_t place = 0; place < size; place++) {
            const gw_moving_node *const node = &trial->dynamics.nodes[place / GW_FREEDOMS];
            const double rise = place % GW_FREEDOMS == GW_UZ ? shape[place][0] * node->free[0].z : 0;
            norm += node->mass * rise * rise;
            shape[place] = (gw_lanes){node->mass * rise};
        }
        *rate = norm > 0 ? 1 / sqrt(sqrt(norm)) : 0;
        for (size_t place = 0; place < size; place++)
            shape[place][0] *= *rate * *rate;
        if (!gw_solve_lower(&trial->analysis.factor, shape, error) ||
            !gw_solve_upper(&trial->analysis.factor, shape, error))
            return false;
    }
    return true;
}
