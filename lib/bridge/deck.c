#include "bridge/deck.h"

/* Of the deck's length: how far a track's node may stand off its line, for coordinates that were rounded. */
static const double STRAIGHTNESS = 1e-3;

void gw_deck_free(gw_deck *deck) {
    for (size_t i = 0; i < deck->tracks.count; i++)
        free(deck->tracks.items[i].posts.items);
    free(deck->tracks.items);
    free(deck->lanes.items);
    *deck = (gw_deck){0};
}

double gw_station_of(const gw_deck *deck, gw_vec3 point) {
    return gw_vec3_dot(gw_vec3_sub(point, deck->origin), deck->forwards);
}

static double offset_of(const gw_deck *deck, gw_vec3 point) {
    return gw_vec3_cross(deck->forwards, gw_vec3_sub(point, deck->origin)).z;
}

static const gw_node *node_at(const gw_structure *structure, const gw_track *track, size_t post) {
    return &structure->nodes.items[track->posts.items[post].node];
}

static bool survey_track(const gw_deck *deck, const gw_structure *structure, gw_track *track,
                         gw_error *error) {
    gw_post *const posts = track->posts.items;
    const size_t last = track->posts.count - 1;
    const bool is_backwards = gw_station_of(deck, node_at(structure, track, last)->at) <
                              gw_station_of(deck, node_at(structure, track, 0)->at);
    for (size_t i = 0; is_backwards && i < last - i; i++) {
        const gw_post swapped = posts[i];
        posts[i] = posts[last - i];
        posts[last - i] = swapped;
    }
    track->offset = offset_of(deck, node_at(structure, track, 0)->at);
    for (size_t i = 0; i <= last; i++) {
        const gw_node *const node = node_at(structure, track, i);
        posts[i] = (gw_post){posts[i].node, gw_station_of(deck, node->at), GW_NO_BEAM, false};
        if (fabs(offset_of(deck, node->at) - track->offset) > STRAIGHTNESS * deck->length)
            return GW_FAIL(error, "node %s stands off the line of its track; a deck must be straight in plan",
                           node->name);
        if (i && posts[i].station <= posts[i - 1].station + 1e-9 * deck->length)
            return GW_FAIL(error,
                           "node %s lies no further along the deck than the one before it; list a track's "
                           "nodes in order",
                           node->name);
    }
    return true;
}

static bool find_beams(const gw_deck *deck, const gw_structure *structure, gw_error *error) {
    GW_SCOPED gw_post **post_at = NULL;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    if (!GW_NEW(post_at, structure->nodes.count, error))
        return false;
    for (const gw_track *track = deck->tracks.items; track < deck->tracks.items + deck->tracks.count; track++)
        for (size_t i = 0; i + 1 < track->posts.count; i++)
            post_at[track->posts.items[i].node] = &track->posts.items[i];
    for (uint32_t i = 0; i < 2 * structure->members.count; i++) {
        const gw_member *const member = &structure->members.items[i / 2];
        gw_post *const post = post_at[member->ends[i % 2]];
        if (post && post[1].node == member->ends[1 - i % 2] && member->kind == GW_BEAM &&
            post->beam == GW_NO_BEAM) {
            post->beam = i / 2;
            post->is_reversed = i % 2;
        }
    }
    return true;
}

static int by_offset(const void *a, const void *b) {
    const gw_track *const one = a;
    const gw_track *const other = b;
    if (one->offset != other->offset)
        return one->offset < other->offset ? -1 : 1;
    return (int)one->posts.items[0].node - (int)other->posts.items[0].node;
}

static bool lay_roadway(gw_deck *deck, const gw_structure *structure, gw_error *error) {
    gw_track *const tracks = deck->tracks.items;
    qsort(tracks, deck->tracks.count, sizeof *tracks, by_offset);
    for (size_t i = 1; i < deck->tracks.count; i++)
        if (tracks[i].offset - tracks[i - 1].offset <= 1e-6 * deck->length)
            return GW_FAIL(error, "the tracks through %s and %s lie on one line; make them one track",
                           node_at(structure, &tracks[i - 1], 0)->name,
                           node_at(structure, &tracks[i], 0)->name);
    const gw_strip outer = {tracks[0].offset, tracks[deck->tracks.count - 1].offset};
    const double half = (deck->width > 0 ? deck->width : outer.left - outer.right) / 2;
    deck->roadway = (gw_strip){(outer.right + outer.left) / 2 - half, (outer.right + outer.left) / 2 + half};
    return half > 0 || deck->weight + deck->surfacing == 0 ||
           GW_FAIL(error, "a deck on one track needs a width, to have a weight");
}

bool gw_deck_survey(gw_deck *deck, const gw_structure *structure, gw_error *error) {
    if (deck->tracks.count > GW_TRACK_LIMIT || deck->lanes.count > GW_LANE_LIMIT)
        return GW_FAIL(error, "a deck may have %d tracks and %d lanes", GW_TRACK_LIMIT, GW_LANE_LIMIT);
    for (size_t i = 0; i < deck->tracks.count; i++)
        if (deck->tracks.items[i].posts.count < 2)
            return GW_FAIL(error, "a track needs two nodes or more");
    if (deck->tracks.count == 0)
        return true;
    const gw_track *const first = deck->tracks.items;
    deck->origin = node_at(structure, first, 0)->at;
    const gw_vec3 run = gw_vec3_sub(node_at(structure, first, first->posts.count - 1)->at, deck->origin);
    deck->forwards = gw_vec3_unit((gw_vec3){run.x, run.y, 0});
    double ends[] = {0, 0};
    for (const gw_track *track = first; track < first + deck->tracks.count; track++)
        for (size_t i = 0; i < track->posts.count; i++) {
            ends[0] = GW_MIN(ends[0], gw_station_of(deck, node_at(structure, track, i)->at));
            ends[1] = GW_MAX(ends[1], gw_station_of(deck, node_at(structure, track, i)->at));
        }
    deck->origin = gw_vec3_add(deck->origin, gw_vec3_scale(deck->forwards, ends[0]));
    deck->length = ends[1] - ends[0];
    for (size_t i = 0; i < deck->tracks.count; i++)
        if (!survey_track(deck, structure, &deck->tracks.items[i], error))
            return false;
    return lay_roadway(deck, structure, error) && find_beams(deck, structure, error);
}

/* The outer bays reach on over the overhangs. */
void gw_share_across(const gw_deck *deck, gw_strip strip, double amount, double shares[GW_TRACK_LIMIT]) {
    const gw_track *const tracks = deck->tracks.items;
    if (deck->tracks.count == 1)
        shares[0] += amount;
    for (size_t bay = 0; bay + 1 < deck->tracks.count; bay++) {
        const double low = bay ? tracks[bay].offset : -INFINITY;
        const double high = bay + 2 < deck->tracks.count ? tracks[bay + 1].offset : INFINITY;
        const gw_strip part = {GW_MAX(strip.right, low), GW_MIN(strip.left, high)};
        const double portion = strip.left > strip.right
                                   ? GW_MAX(part.left - part.right, 0) / (strip.left - strip.right)
                                   : strip.right >= low && strip.right < high;
        const double lever = ((part.right + part.left) / 2 - tracks[bay].offset) /
                             (tracks[bay + 1].offset - tracks[bay].offset);
        shares[bay] += amount * portion * (1 - lever);
        shares[bay + 1] += amount * portion * lever;
    }
}

double gw_place_on_beam(const gw_structure *structure, const gw_post *post, double station) {
    const double part = (station - post[0].station) / (post[1].station - post[0].station);
    return (post->is_reversed ? 1 - part : part) *
           gw_member_length(structure, &structure->members.items[post->beam]);
}

static bool carries(const gw_structure *structure, const gw_post *post) {
    return post->beam != GW_NO_BEAM && !structure->members.items[post->beam].is_removed;
}

static bool share_along(gw_loads *loads, const gw_post *post, double station, double force, gw_error *error) {
    const double part = (station - post[0].station) / (post[1].station - post[0].station);
    return GW_PUSH(*loads, error, (gw_load){.target = post[0].node, .value.z = -force * (1 - part)}) &&
           GW_PUSH(*loads, error, (gw_load){.target = post[1].node, .value.z = -force * part});
}

bool gw_load_track_at(gw_loads *loads, const gw_structure *structure, const gw_track *track, double station,
                      bool is_after, double force, gw_error *error) {
    for (const gw_post *post = track->posts.items;
         force != 0 && post + 1 < track->posts.items + track->posts.count; post++) {
        if (is_after ? station < post[0].station || station >= post[1].station
                     : station <= post[0].station || station > post[1].station)
            continue;
        if (!carries(structure, post))
            return share_along(loads, post, station, force, error);
        return GW_PUSH(*loads, error,
                       (gw_load){.kind = GW_POINT_LOAD,
                                 .target = post->beam,
                                 .value.z = -force,
                                 .from = gw_place_on_beam(structure, post, station)});
    }
    return true;
}

static bool spread_on_beam(gw_loads *loads, const gw_structure *structure, const gw_post *post,
                           const double stations[2], double total, gw_error *error) {
    const double from = gw_place_on_beam(structure, post, stations[post->is_reversed]);
    const double to = gw_place_on_beam(structure, post, stations[!post->is_reversed]);
    const gw_vec3 load = {0, 0, -total / (to - from)};
    return to <= from ||
           GW_PUSH(*loads, error, (gw_load){GW_SPREAD_LOAD, post->beam, false, load, load, from, to});
}

bool gw_load_track_along(gw_loads *loads, const gw_structure *structure, const gw_track *track, double from,
                         double to, double force, gw_error *error) {
    for (const gw_post *post = track->posts.items;
         force != 0 && post + 1 < track->posts.items + track->posts.count; post++) {
        const double stations[] = {GW_MAX(from, post[0].station), GW_MIN(to, post[1].station)};
        const double total = force * (stations[1] - stations[0]);
        if (stations[0] < stations[1] &&
            !(carries(structure, post)
                  ? spread_on_beam(loads, structure, post, stations, total, error)
                  : share_along(loads, post, (stations[0] + stations[1]) / 2, total, error)))
            return false;
    }
    return true;
}

bool gw_load_roadway(gw_loads *loads, const gw_structure *structure, const gw_deck *deck, double force,
                     gw_error *error) {
    double shares[GW_TRACK_LIMIT] = {0};
    gw_share_across(deck, deck->roadway, force * (deck->roadway.left - deck->roadway.right), shares);
    for (size_t i = 0; i < deck->tracks.count; i++)
        if (!gw_load_track_along(loads, structure, &deck->tracks.items[i], 0, deck->length, shares[i], error))
            return false;
    return true;
}

static uint32_t nearest_node(const gw_track *track, double station) {
    const gw_post *low = track->posts.items;
    const gw_post *high = low + track->posts.count - 1;
    while (high - low > 1) {
        const gw_post *const middle = low + (high - low) / 2;
        *(middle->station <= station ? &low : &high) = middle;
    }
    return (station - low->station <= high->station - station ? low : high)->node;
}

void gw_add_deck_mass(gw_structure *structure, const gw_deck *deck, uint32_t node, double mass) {
    const gw_track *const edges[] = {deck->tracks.items, &deck->tracks.items[deck->tracks.count - 1]};
    const gw_vec3 at = structure->nodes.items[node].at;
    const double width = edges[1]->offset - edges[0]->offset;
    const double lever =
        width > 0 ? GW_MIN(GW_MAX((offset_of(deck, at) - edges[0]->offset) / width, 0), 1) : 0;
    structure->nodes.items[node].mass[GW_UZ] += mass;
    for (int side = 0; side < 2; side++) {
        gw_node *const edge = &structure->nodes.items[nearest_node(edges[side], gw_station_of(deck, at))];
        for (int axis = GW_UX; axis <= GW_UY; axis++)
            edge->mass[axis] += mass * (side ? lever : 1 - lever);
    }
}
