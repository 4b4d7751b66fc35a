#include "challenge/run.h"

/* Impacts within so many seconds of a cue, and so many metres, join it; slower ones than that make no sound.
 */
static const double CUE_TIME = 0.1, CUE_REACH = 20, QUIETEST = 1;

/* Metres: a node lands only after moving so far, since supports and anchors may be built into the ground. */
static const double LANDING = 0.5;

static const double WATER_DRAG = 3; /* for each second */
static const double PANEL_DEPTH = 0.15, THINNEST = 0.02;

static gw_fragment fragment_between(const gw_transit *trial, uint32_t from, uint32_t to, double roll) {
    const gw_vec3 run = gw_vec3_sub(gw_node_built(trial, to), gw_node_built(trial, from));
    return (gw_fragment){.ends = {from, to},
                         .size.x = gw_vec3_length(run),
                         .rotation =
                             gw_quat_mul(gw_quat_facing(run), gw_quat_about((gw_vec3){1, 0, 0}, roll)),
                         .body = GW_NO_BODY};
}

/* Each track has the strip of the roadway that is nearest to it. */
static bool add_panels(gw_transit *trial, size_t number, bool *is_post, gw_error *error) {
    const gw_deck *const deck = &trial->bridge->deck;
    const gw_track *const track = &deck->tracks.items[number];
    const double right = number ? (track[-1].offset + track->offset) / 2 : deck->roadway.right;
    const double left =
        number + 1 < deck->tracks.count ? (track[1].offset + track->offset) / 2 : deck->roadway.left;
    for (const gw_post *post = track->posts.items; post + 1 < track->posts.items + track->posts.count;
         post++) {
        gw_fragment panel = fragment_between(trial, post[0].node, post[1].node, 0);
        panel.post = post;
        panel.size.y = fmax((left - right) * trial->metres, PANEL_DEPTH);
        panel.size.z = PANEL_DEPTH;
        panel.offset = (gw_vec3){0, ((left + right) / 2 - track->offset) * trial->metres, -PANEL_DEPTH / 2};
        panel.mass = panel.size.x * panel.size.y * (deck->weight + deck->surfacing) * trial->newtons /
                     (trial->metres * trial->metres * GW_STANDARD_GRAVITY);
        is_post[post[0].node] = is_post[post[1].node] = true;
        if (!GW_PUSH(trial->fragments, error, panel))
            return false;
    }
    return true;
}

/* A member that joins two posts is shown just under the road, which passes through its nodes. */
static gw_fragment fragment_of(const gw_transit *trial, uint32_t number, const bool *is_post) {
    const gw_bridge *const bridge = trial->bridge;
    const gw_member *const member = &bridge->structure.members.items[number];
    const gw_section *const section = &bridge->sections.items[bridge->parts.items[number].section];
    const double side = sqrt(member->profile.area);
    gw_fragment fragment = fragment_between(trial, member->ends[0], member->ends[1], member->roll);
    fragment.size.y = fmax((section->width > 0 ? section->width : side) * trial->metres, THINNEST);
    fragment.size.z = fmax((section->depth > 0 ? section->depth : side) * trial->metres, THINNEST);
    if (is_post[member->ends[0]] && is_post[member->ends[1]])
        fragment.offset.z = -fragment.size.z / 2 - THINNEST;
    fragment.mass = gw_member_mass(bridge, number, NULL);
    return fragment;
}

bool gw_list_fragments(gw_transit *trial, gw_error *error) {
    const gw_structure *const structure = &trial->bridge->structure;
    GW_SCOPED bool *is_post = NULL;
    if (!GW_NEW(is_post, structure->nodes.count, error) ||
        !GW_RESERVE(trial->fragments, structure->members.count, error))
        return false;
    trial->fragments.count = structure->members.count;
    for (size_t i = 0; i < trial->bridge->deck.tracks.count; i++)
        if (!add_panels(trial, i, is_post, error))
            return false;
    for (uint32_t i = 0; i < structure->members.count; i++)
        trial->fragments.items[i] = fragment_of(trial, i, is_post);
    return true;
}

gw_placement gw_place_fragment(const gw_transit *trial, const gw_fragment *fragment) {
    if (fragment->body != GW_NO_BODY) {
        const gw_body *const body = &trial->world.bodies.items[fragment->body];
        return (gw_placement){body->at, body->rotation, fragment->size};
    }
    const gw_vec3 ends[] = {gw_node_now(trial, fragment->ends[0]), gw_node_now(trial, fragment->ends[1])};
    const gw_vec3 built = gw_quat_rotate(fragment->rotation, (gw_vec3){1, 0, 0});
    const gw_vec3 now = gw_vec3_unit(gw_vec3_sub(ends[1], ends[0]));
    const gw_vec3 axis = gw_vec3_cross(built, now);
    const gw_quat rotation = gw_quat_mul(
        gw_quat_unit((gw_quat){axis.x, axis.y, axis.z, 1 + gw_vec3_dot(built, now)}), fragment->rotation);
    return (gw_placement){
        gw_vec3_add(gw_vec3_lerp(ends[0], ends[1], 0.5), gw_quat_rotate(rotation, fragment->offset)),
        rotation, fragment->size};
}

static bool set_free(gw_transit *trial, gw_fragment *fragment, const char *name, gw_error *error) {
    const gw_placement place = gw_place_fragment(trial, fragment);
    gw_body body = gw_box_body(fragment->size, fmax(fragment->mass, 1e-3));
    gw_vec3 velocities[2] = {{0, 0, 0}, {0, 0, 0}};
    for (int end = 0; !trial->has_fallen && end < 2; end++)
        velocities[end] = gw_into_road(trial, trial->dynamics.nodes[fragment->ends[end]].velocity);
    body.name = name;
    body.at = place.at;
    body.rotation = place.rotation;
    body.velocity = gw_vec3_lerp(velocities[0], velocities[1], 0.5);
    body.spin = gw_vec3_cross(gw_quat_rotate(place.rotation, (gw_vec3){1 / fragment->size.x, 0, 0}),
                              gw_vec3_sub(velocities[1], velocities[0]));
    body.group = GW_FALLING_GROUP;
    /* Short of its ends, so that it does not start inside a bank or jam between two. */
    body.half.x = fmax(body.half.x - LANDING, body.half.x / 2);
    return gw_harden_ground(trial, error) && gw_add_body(&trial->world, body, &fragment->body, error);
}

static bool add_cue(gw_transit *trial, gw_cue cue, gw_error *error) {
    gw_cue *const cues = trial->result->cues.items;
    cue.time = trial->time;
    cue.count = 1;
    for (size_t i = trial->result->cues.count;
         cue.kind != GW_MEMBER_FAILED && i-- && cues[i].time > cue.time - CUE_TIME;)
        if (cues[i].kind == cue.kind && gw_vec3_distance(cues[i].at, cue.at) < CUE_REACH) {
            /* It is named after the one that outweighs the rest. */
            cues[i].what = cue.energy > cues[i].energy ? cue.what : cues[i].what;
            cues[i].energy += cue.energy;
            cues[i].count++;
            return true;
        }
    return GW_PUSH(trial->result->cues, error, cue);
}

bool gw_release_member(gw_transit *trial, uint32_t member, gw_cue_kind kind, gw_error *error) {
    gw_fragment *const fragment = &trial->fragments.items[member];
    gw_cue cue = {.kind = kind,
                  .what = trial->bridge->structure.members.items[member].name,
                  .at = gw_place_fragment(trial, fragment).at};
    if (!set_free(trial, fragment, cue.what, error))
        return false;
    if (trial->has_fallen)
        return add_cue(trial, cue, error);
    for (uint32_t i = trial->analysis.first_element[member]; i < trial->analysis.first_element[member + 1];
         i++)
        cue.energy += trial->dynamics.elements[i].energy * trial->newtons * trial->metres;
    cue.check = trial->watched[member].check;
    return gw_dynamics_break(&trial->dynamics, member, error) && add_cue(trial, cue, error);
}

static bool has_landed(const gw_transit *trial, uint32_t node) {
    const gw_vec3 at = gw_node_now(trial, node);
    double slope = 0;
    return gw_vec3_length(gw_node_moved(trial, node)) > LANDING &&
           at.z < fmax(gw_ground_height(trial, at.x, &slope), trial->water);
}

static bool shed_fragments(gw_transit *trial, gw_error *error) {
    for (uint32_t i = 0; i < trial->fragments.count; i++) {
        gw_fragment *const fragment = &trial->fragments.items[i];
        if (fragment->body != GW_NO_BODY)
            continue;
        if (fragment->post
                ? gw_is_stretch_lost(trial, fragment->post) && !set_free(trial, fragment, "deck", error)
                : (trial->has_fallen || has_landed(trial, fragment->ends[0]) ||
                   has_landed(trial, fragment->ends[1])) &&
                      !gw_release_member(trial, i, GW_MEMBER_FELL, error))
            return false;
    }
    return true;
}

static bool wet_body(gw_transit *trial, size_t number, gw_error *error) {
    gw_body *const body = &trial->world.bodies.items[number];
    if (number == trial->is_wet.count && !GW_PUSH(trial->is_wet, error, false))
        return false;
    if (body->mass == 0 || body->at.z > trial->water)
        return true;
    const gw_cue splash = {
        .kind = GW_SPLASH, .what = body->name, .at = body->at, .energy = gw_kinetic_energy(body)};
    const bool was_wet = trial->is_wet.items[number];
    trial->is_wet.items[number] = true;
    body->velocity = gw_vec3_scale(body->velocity, 1 - WATER_DRAG * trial->step);
    body->spin = gw_vec3_scale(body->spin, 1 - WATER_DRAG * trial->step);
    return was_wet || add_cue(trial, splash, error);
}

bool gw_follow_debris(gw_transit *trial, gw_error *error) {
    const gw_world *const world = &trial->world;
    for (size_t i = 0; i < world->events.count; i++) {
        const gw_event *const event = &world->events.items[i];
        const gw_body *const first = &world->bodies.items[event->bodies[0]];
        const gw_cue impact = {.kind = GW_IMPACT,
                               .what = first->name ? first->name : world->bodies.items[event->bodies[1]].name,
                               .at = event->point,
                               .energy = event->impulse * event->speed / 2};
        if (event->kind == GW_TOUCH_BEGAN && event->speed > QUIETEST && !add_cue(trial, impact, error))
            return false;
    }
    if (trial->is_ride_rough && !gw_harden_ground(trial, error))
        return false;
    for (size_t i = 0; i < world->bodies.count; i++)
        if (!wet_body(trial, i, error))
            return false;
    return !(trial->failure_count || trial->is_settled) || shed_fragments(trial, error);
}
