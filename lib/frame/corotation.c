#include "frame/dynamics.h"

/* An element as it lies now. */
typedef struct {
    gw_moving_node *ends[2];
    gw_vec3 chord;      /* of unit length */
    gw_vec3 axes[2][2]; /* by plane and end: where that end's node has turned the element's y and z axes */
    gw_vec3 shifts[2], arms[2]; /* of the ends of its flexible part, and from the nodes to those */
    double length, stretch;
    bool has_arms;
} pose;

static inline gw_vec3 axis_of(const gw_element *element, int axis) {
    return (gw_vec3){element->axes[axis][0], element->axes[axis][1], element->axes[axis][2]};
}

static inline void add_scaled(gw_vec3 *sum, gw_vec3 vector, double factor) {
    *sum = gw_vec3_add(*sum, gw_vec3_scale(vector, factor));
}

static inline void find_pose(const gw_dynamics *dynamics, size_t number, pose *now) {
    const gw_element *const element = &dynamics->analysis->elements[number];
    for (int end = 0; end < 2; end++)
        now->ends[end] = &dynamics->nodes[dynamics->analysis->mesh.links[number].nodes[end]];
    const gw_vec3 built = gw_vec3_scale(axis_of(element, 0), element->length);
    now->has_arms = element->offsets[0] + element->offsets[1] > 0;
    for (int end = 0; end < 2; end++) {
        now->shifts[end] = now->ends[end]->shift;
        now->arms[end] = (gw_vec3){0, 0, 0};
        if (!now->has_arms)
            continue;
        const gw_vec3 arm =
            gw_vec3_scale(axis_of(element, 0), end ? -element->offsets[1] : element->offsets[0]);
        now->arms[end] = gw_mat3_apply(now->ends[end]->turned, arm);
        add_scaled(&now->shifts[end], gw_vec3_sub(now->arms[end], arm), 1);
    }
    const gw_vec3 run = gw_vec3_add(built, gw_vec3_sub(now->shifts[1], now->shifts[0]));
    now->length = GW_MAX(gw_vec3_length(run), 1e-9 * element->length);
    now->chord = gw_vec3_scale(run, 1 / now->length);
    now->stretch = now->length - element->length;
}

static inline void turn_axes(const gw_element *element, pose *now) {
    for (int i = 0; i < 4; i++)
        now->axes[i / 2][i % 2] = gw_mat3_apply(now->ends[i % 2]->turned, axis_of(element, i / 2 + 1));
}

static inline double bend_of(const pose *now, int plane, int end) {
    return -gw_vec3_dot(now->chord, now->axes[plane][end]);
}

static inline void find_moments(const gw_element *element, int plane, const double bends[2],
                                gw_element_state *state) {
    for (int end = 0; end < 2; end++) {
        const double *const stiffness = element->planes[plane].stiffness[end];
        state->moments[plane][end] = stiffness[0] * bends[0] + stiffness[1] * bends[1];
        state->energy += state->moments[plane][end] * bends[end] / 2;
    }
}

/* Adds the moments to the nodes, and returns the force across the element that balances them. */
static inline gw_vec3 bend_and_twist(const gw_element *element, const pose *now, gw_element_state *state) {
    const double twist =
        (gw_vec3_dot(now->axes[1][0], now->axes[0][1]) - gw_vec3_dot(now->axes[0][0], now->axes[1][1])) / 2;
    const gw_vec3 about = gw_vec3_sub(gw_vec3_cross(now->axes[0][1], now->axes[1][0]),
                                      gw_vec3_cross(now->axes[1][1], now->axes[0][0]));
    gw_vec3 pulls[2] = {{0, 0, 0}, {0, 0, 0}};
    state->torque = element->torsion * twist;
    state->energy += state->torque * twist / 2;
    for (int plane = 0; plane < 2; plane++) {
        const double bends[] = {bend_of(now, plane, 0), bend_of(now, plane, 1)};
        find_moments(element, plane, bends, state);
        for (int end = 0; end < 2; end++)
            add_scaled(&pulls[end], now->axes[plane][end], state->moments[plane][end]);
    }
    for (int end = 0; end < 2; end++) {
        add_scaled(&now->ends[end]->moment, gw_vec3_cross(pulls[end], now->chord), 1);
        add_scaled(&now->ends[end]->moment, about, (end ? -state->torque : state->torque) / 2);
    }
    gw_vec3 across = gw_vec3_add(pulls[0], pulls[1]);
    add_scaled(&across, now->chord, -gw_vec3_dot(across, now->chord));
    return gw_vec3_scale(across, 1 / now->length);
}

/* The same for small turns. */
static inline gw_vec3 bend_slightly(const gw_element *element, const pose *now, gw_element_state *state) {
    const gw_vec3 change = gw_vec3_sub(now->shifts[1], now->shifts[0]);
    const gw_vec3 pivots[] = {axis_of(element, 2), gw_vec3_scale(axis_of(element, 1), -1)};
    const double twist =
        gw_vec3_dot(gw_vec3_sub(now->ends[1]->turn, now->ends[0]->turn), axis_of(element, 0));
    const double inverse = 1 / element->length;
    gw_vec3 across = {0, 0, 0};
    state->torque = element->torsion * twist;
    state->energy += state->torque * twist / 2;
    for (int plane = 0; plane < 2; plane++) {
        const double slope = gw_vec3_dot(change, axis_of(element, plane + 1)) * inverse;
        const double bends[] = {gw_vec3_dot(now->ends[0]->turn, pivots[plane]) - slope,
                                gw_vec3_dot(now->ends[1]->turn, pivots[plane]) - slope};
        find_moments(element, plane, bends, state);
        add_scaled(&across, axis_of(element, plane + 1),
                   (state->moments[plane][0] + state->moments[plane][1]) * inverse);
    }
    for (int end = 0; end < 2; end++) {
        gw_vec3 moment = gw_vec3_scale(axis_of(element, 0), end ? state->torque : -state->torque);
        add_scaled(&moment, pivots[0], state->moments[0][end]);
        add_scaled(&moment, pivots[1], state->moments[1][end]);
        add_scaled(&now->ends[end]->moment, moment, -1);
    }
    return across;
}

static inline void add_element(const gw_dynamics *dynamics, size_t number) {
    const gw_element *const element = &dynamics->analysis->elements[number];
    const gw_member *const member = &dynamics->structure->members.items[element->member];
    gw_element_state *const state = &dynamics->elements[number];
    if (member->is_removed)
        return;
    pose now;
    find_pose(dynamics, number, &now);
    const double stiffness = element->axial;
    state->tension = stiffness * now.stretch + member->pretension * dynamics->standing.pretension;
    if (member->kind == GW_CABLE && state->tension < 0)
        state->tension = 0;
    state->energy = state->tension * state->tension / (2 * stiffness);
    gw_vec3 force = gw_vec3_scale(now.chord, state->tension);
    if (state->has_turned) {
        turn_axes(element, &now);
        force = gw_vec3_sub(force, bend_and_twist(element, &now, state));
    } else if (element->is_beam) {
        force = gw_vec3_sub(force, bend_slightly(element, &now, state));
    }
    add_scaled(&now.ends[0]->force, force, 1);
    add_scaled(&now.ends[1]->force, force, -1);
    for (int end = 0; now.has_arms && end < 2; end++)
        add_scaled(&now.ends[end]->moment, gw_vec3_cross(now.arms[end], force), end ? -1 : 1);
}

/* Springs stay linear, since supports move little. */
static void add_springs(const gw_node *support, gw_moving_node *node) {
    const double *const spring = support->spring;
    const gw_quat turn = node->rotation;
    add_scaled(&node->force,
               (gw_vec3){spring[GW_UX] * node->shift.x, spring[GW_UY] * node->shift.y,
                         spring[GW_UZ] * node->shift.z},
               -1);
    add_scaled(&node->moment,
               (gw_vec3){spring[GW_RX] * turn.x, spring[GW_RY] * turn.y, spring[GW_RZ] * turn.z}, -2);
}

GW_FOR_EACH_CPU void gw_find_unbalance(const gw_dynamics *dynamics) {
    const gw_analysis *const analysis = dynamics->analysis;
    for (size_t i = 0; i < analysis->mesh.node_count; i++) {
        dynamics->nodes[i].force = dynamics->nodes[i].loads[0];
        dynamics->nodes[i].moment = dynamics->nodes[i].loads[1];
    }
    for (size_t i = 0; i < dynamics->sprung.count; i++)
        add_springs(&dynamics->structure->nodes.items[dynamics->sprung.items[i]],
                    &dynamics->nodes[dynamics->sprung.items[i]]);
    for (size_t i = 0; i < analysis->mesh.link_count; i++)
        add_element(dynamics, i);
}

/* A position on a rigid end means its face. */
static double part_of(const gw_element *element, double position) {
    return GW_MIN(GW_MAX((position - element->start) / element->length, 0), 1);
}

void gw_moving_forces(const gw_dynamics *dynamics, uint32_t member, double position,
                      double forces[GW_EFFECTS]) {
    const uint32_t number = gw_element_at(dynamics->analysis, member, position, false);
    const gw_element *const element = &dynamics->analysis->elements[number];
    const gw_element_state *const state = &dynamics->elements[number];
    const double part = part_of(element, position);
    forces[GW_AXIAL] = state->tension;
    forces[GW_TORQUE] = state->torque;
    for (int plane = 0; plane < 2; plane++) {
        forces[GW_SHEAR_Y + plane] = (state->moments[plane][0] + state->moments[plane][1]) / element->length;
        forces[GW_MOMENT_Z - plane] = state->moments[plane][1] * part - state->moments[plane][0] * (1 - part);
    }
}

void gw_dynamic_forces(const gw_dynamics *dynamics, uint32_t member, double position, bool is_after,
                       double forces[GW_EFFECTS]) {
    gw_moving_forces(dynamics, member, position, forces);
    for (size_t layer = 0; layer < GW_COUNT(dynamics->held); layer++) {
        gw_lanes held[GW_EFFECTS];
        gw_forces_at(dynamics->analysis, &dynamics->held[layer], member, position, is_after, held);
        for (int effect = 0; effect < GW_EFFECTS; effect++)
            forces[effect] += held[effect][0];
    }
}

void gw_dynamic_point(const gw_dynamics *dynamics, uint32_t member, double position, gw_vec3 *at,
                      gw_vec3 *velocity) {
    const uint32_t number = gw_element_at(dynamics->analysis, member, position, false);
    const gw_element *const element = &dynamics->analysis->elements[number];
    const double part = part_of(element, position);
    pose now;
    find_pose(dynamics, number, &now);
    turn_axes(element, &now);
    gw_vec3 faces[2];
    for (int end = 0; end < 2; end++)
        faces[end] = gw_vec3_add(gw_vec3_add(now.ends[end]->home, now.ends[end]->shift), now.arms[end]);
    *at = gw_vec3_lerp(faces[0], faces[1], part);
    if (now.has_arms)
        add_scaled(at, gw_mat3_apply(now.ends[part > 0.5]->turned, axis_of(element, 0)),
                   position - element->start - part * element->length);
    *velocity = gw_vec3_lerp(now.ends[0]->velocity, now.ends[1]->velocity, part);
    const gw_vec3 swing =
        gw_vec3_scale(gw_vec3_sub(now.ends[1]->velocity, now.ends[0]->velocity), 1 / now.length);
    for (int i = 0; i < 4; i++) {
        const int plane = i / 2;
        const int end = i % 2;
        const gw_bending *const bending = &element->planes[plane];
        /* Timoshenko's shapes for a unit slope of each end, which a release passes on to the other. */
        const double bow = element->length * part * (1 - part);
        const double odd = (1 - 2 * part) / (1 + bending->shear_ratio);
        const double shape =
            bow * (bending->carry[end][0] * (odd + 1) + bending->carry[end][1] * (odd - 1)) / 2;
        const gw_vec3 axis = now.axes[plane][end];
        add_scaled(at, axis, shape * bend_of(&now, plane, end));
        add_scaled(velocity, axis,
                   shape *
                       gw_vec3_dot(axis, gw_vec3_sub(gw_vec3_cross(now.ends[end]->spin, now.chord), swing)));
    }
}
