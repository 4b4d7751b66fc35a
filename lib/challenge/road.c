#include "challenge/run.h"

/* A stretch of deck that no beam carries falls when its posts have moved apart, or together, by this share.
 */
static const double LOOSE = 0.1;

/* Metres: an approach slab lies only where the ground meets the deck so nearly. */
static const double KERB = 0.3;

bool gw_is_stretch_lost(const gw_transit *trial, const gw_post *post) {
    if (trial->has_fallen ||
        (post->beam != GW_NO_BEAM && trial->structure.members.items[post->beam].is_removed))
        return true;
    if (post->beam != GW_NO_BEAM || !trial->failure_count)
        return false;
    const double built =
        gw_vec3_distance(gw_node_built(trial, post[0].node), gw_node_built(trial, post[1].node));
    const double now = gw_vec3_distance(gw_node_now(trial, post[0].node), gw_node_now(trial, post[1].node));
    return trial->dynamics.nodes[post[0].node].mass == 0 || trial->dynamics.nodes[post[1].node].mass == 0 ||
           fabs(now - built) > LOOSE * built;
}

/* The nodes of the mesh before and after a bearing, and how far it lies from the one to the other. */
typedef struct {
    uint32_t nodes[2];
    double part, stations; /* between them */
} bay;

static bay bay_of(const gw_transit *trial, gw_bearing bearing) {
    const gw_post *const post = bearing.post;
    const double stations = post[1].station - post[0].station;
    if (post->beam == GW_NO_BEAM)
        return (bay){{post[0].node, post[1].node}, gw_part_along(bearing), stations};
    const uint32_t *const first = &trial->analysis.first_element[post->beam];
    const uint32_t count = first[1] - first[0];
    const uint32_t piece = GW_MIN((uint32_t)(gw_part_along(bearing) * count), count - 1);
    const uint32_t *const nodes =
        trial->analysis.mesh.links[post->is_reversed ? first[1] - 1 - piece : first[0] + piece].nodes;
    return (bay){{nodes[post->is_reversed], nodes[!post->is_reversed]},
                 gw_part_along(bearing) * count - piece,
                 stations / count};
}

double gw_deck_drop(const gw_transit *trial, gw_bearing bearing) {
    const gw_post *const post = bearing.post;
    if (post->beam == GW_NO_BEAM)
        return -gw_vec3_lerp(gw_node_moved(trial, post[0].node), gw_node_moved(trial, post[1].node),
                             gw_part_along(bearing))
                    .z;
    const double position = gw_place_on_beam(&trial->structure, post, bearing.station);
    gw_vec3 rested;
    gw_vec3 now;
    gw_vec3 velocity;
    gw_dynamic_point(&trial->rest, post->beam, position, &rested, &velocity);
    gw_dynamic_point(&trial->dynamics, post->beam, position, &now, &velocity);
    return (rested.z - now.z) * trial->metres;
}

/* Off its ends, the nearer end. */
static gw_bearing bearing_on(const gw_track *track, double station) {
    const gw_post *const posts = track->posts.items;
    station = fmin(fmax(station, posts->station), posts[track->posts.count - 1].station);
    return (gw_bearing){gw_post_before(track, station), station, 1};
}

/* Adds one track's share of the surface. Off its ends a slab reaches from it to the ground. */
static bool add_track(const gw_transit *trial, const gw_track *track, double share, double x, gw_tread *tread,
                      gw_surface *surface) {
    const double station = (x - trial->x_zero) * trial->heading / trial->metres;
    gw_bearing bearing = bearing_on(track, station);
    const double beyond = (station - bearing.station) * trial->heading * trial->metres;
    const gw_vec3 ends[] = {gw_node_built(trial, bearing.post[0].node),
                            gw_node_built(trial, bearing.post[1].node)};
    double z = gw_vec3_lerp(ends[0], ends[1], gw_part_along(bearing)).z;
    double slope = beyond == 0 ? (ends[1].z - ends[0].z) / (ends[1].x - ends[0].x) : 0;
    if (beyond != 0 && trial->settings->ground_count) {
        const double ground = gw_ground_height(trial, x, &slope);
        if (fabs(beyond) >= trial->slab || fabs(ground - slope * beyond - z) > KERB)
            return false;
        z = ground;
    }
    const bool is_lost = gw_is_stretch_lost(trial, bearing.post);
    if (is_lost && beyond == 0)
        return false;
    surface->z += share * z;
    surface->slope += share * slope;
    bearing.share = is_lost ? 0 : share * fmax(1 - fabs(beyond) / trial->slab, 0);
    if (bearing.share == 0)
        return true;
    tread->bearings[tread->bearing_count++] = bearing;
    if (!trial->rest.nodes)
        return true;
    const bay near = bay_of(trial, bearing);
    const double drop = gw_deck_drop(trial, bearing);
    const double rise = gw_node_moved(trial, near.nodes[1]).z - gw_node_moved(trial, near.nodes[0]).z;
    tread->drop += bearing.share * drop;
    surface->slope += share * (beyond == 0 ? rise * trial->heading / (near.stations * trial->metres)
                                           : drop / copysign(trial->slab, beyond));
    surface->rising += fmax(bearing.share, 0) * trial->metres *
                       gw_vec3_lerp(trial->dynamics.nodes[near.nodes[0]].velocity,
                                    trial->dynamics.nodes[near.nodes[1]].velocity, near.part)
                           .z;
    return true;
}

bool gw_find_deck(const gw_transit *trial, gw_tread *tread, double x, gw_surface *surface) {
    const gw_deck *const deck = &trial->bridge->deck;
    double shares[GW_TRACK_LIMIT] = {0};
    gw_share_across(deck, (gw_strip){tread->offset, tread->offset}, 1, shares);
    *surface = (gw_surface){0};
    tread->drop = tread->bearing_count = 0;
    for (size_t i = 0; i < deck->tracks.count; i++)
        if (shares[i] != 0 && !add_track(trial, &deck->tracks.items[i], shares[i], x, tread, surface)) {
            tread->bearing_count = 0;
            return false;
        }
    surface->z -= tread->drop;
    return true;
}

bool gw_find_road(const gw_transit *trial, gw_tread *tread, double x, double top, gw_surface *surface) {
    gw_surface ground = {0};
    ground.z = gw_ground_height(trial, x, &ground.slope);
    /* A deck, or a slab, that lies on the ground may sink a little into it. */
    if (gw_find_deck(trial, tread, x, surface) && surface->z <= top && surface->z > ground.z - KERB &&
        surface->z + tread->drop > ground.z - 1e-3)
        return true;
    tread->bearing_count = 0;
    *surface = ground;
    return ground.z <= top;
}

bool gw_load_bearing(const gw_transit *trial, gw_bearing bearing, double force, gw_loads *loads,
                     gw_error *error) {
    const gw_post *const post = bearing.post;
    const gw_vec3 value = {0, 0, -force * bearing.share / trial->newtons};
    if (post->beam != GW_NO_BEAM)
        return GW_PUSH(*loads, error,
                       (gw_load){.kind = GW_POINT_LOAD,
                                 .target = post->beam,
                                 .value = value,
                                 .from = gw_place_on_beam(&trial->structure, post, bearing.station)});
    const double part = gw_part_along(bearing);
    return GW_PUSH(*loads, error,
                   (gw_load){.target = post[0].node, .value = gw_vec3_scale(value, 1 - part)}) &&
           GW_PUSH(*loads, error, (gw_load){.target = post[1].node, .value = gw_vec3_scale(value, part)});
}

static bool add_dashpots(gw_transit *trial, gw_bearing bearing, double damping, gw_error *error) {
    const bay near = bay_of(trial, bearing);
    damping *= bearing.share * trial->metres / trial->newtons;
    return damping <= 0 ||
           (GW_PUSH(trial->dynamics.dashpots, error,
                    (gw_dashpot){near.nodes[0], damping * (1 - near.part)}) &&
            GW_PUSH(trial->dynamics.dashpots, error, (gw_dashpot){near.nodes[1], damping * near.part}));
}

bool gw_load_deck(gw_transit *trial, gw_error *error) {
    trial->moving.loads.count = trial->dynamics.dashpots.count = 0;
    for (int number = 0; number < trial->settings->vehicle_count; number++) {
        const gw_driver *const driver = &trial->drivers[number];
        for (const gw_tread *tread = driver->treads; tread < driver->treads + driver->tread_count; tread++)
            for (int i = 0; i < tread->bearing_count; i++)
                if (!gw_load_bearing(trial, tread->bearings[i], tread->force, &trial->moving.loads, error) ||
                    !add_dashpots(trial, tread->bearings[i], tread->damping, error))
                    return false;
    }
    return gw_dynamics_load(&trial->dynamics, &trial->moving, error);
}
