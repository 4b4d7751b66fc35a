#include "frame/stability.h"

#include "base/random.h"

#include <stdio.h>

static const gw_vec3 AXES[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

/* Directions that differ by less than this are one; coordinates are typed to about so many digits. */
static const double PARALLEL = 1e-5;

/* Orthogonal unit vectors. */
typedef struct {
    gw_vec3 vectors[3];
    int count;
} basis;

static gw_vec3 beyond(const basis *known, gw_vec3 direction) {
    for (int i = 0; i < known->count; i++)
        direction = gw_vec3_sub(direction,
                                gw_vec3_scale(known->vectors[i], gw_vec3_dot(known->vectors[i], direction)));
    return direction;
}

static void extend(basis *known, gw_vec3 direction) {
    if (known->count == 3)
        return;
    const gw_vec3 rest = beyond(known, direction);
    if (gw_vec3_length(rest) > PARALLEL)
        known->vectors[known->count++] = gw_vec3_unit(rest);
}

/* Adds the direction that lies furthest from those known. */
static gw_vec3 complete(basis *known) {
    gw_vec3 best = {0};
    for (int axis = 0; axis < 3; axis++)
        if (gw_vec3_length(beyond(known, AXES[axis])) > gw_vec3_length(best))
            best = beyond(known, AXES[axis]);
    return known->vectors[known->count++] = gw_vec3_unit(best);
}

/* As stiff as the stiffest element, so that props keep the equations well scaled and bring in no low modes.
 */
static double prop_stiffness(const gw_analysis *analysis, gw_freedom first) {
    double most = 0;
    for (size_t i = 0; i < analysis->mesh.link_count; i++) {
        const gw_element *const element = &analysis->elements[i];
        most = GW_MAX(most, element->axial * (first == GW_RX ? element->length * element->length : 1));
    }
    return most > 0 ? most : 1;
}

static void note_turning(const gw_element *element, int end, basis *held) {
    for (int axis = 0; axis < 3; axis++) {
        const bool resists = axis == 0 ? element->torsion != 0
                                       : element->planes[2 - axis].carry[end][end] != 0 ||
                                             (element->offsets[end] > 0 &&
                                              element->planes[2 - axis].carry[1 - end][1 - end] != 0);
        if (resists)
            extend(held, (gw_vec3){element->axes[axis][0], element->axes[axis][1], element->axes[axis][2]});
    }
}

static bool prop_rest(gw_analysis *analysis, gw_prop prop, basis held, gw_error *error) {
    const gw_node *const node =
        prop.node < analysis->structure->nodes.count ? &analysis->structure->nodes.items[prop.node] : NULL;
    for (unsigned axis = 0; axis < 3; axis++)
        if (!(analysis->mesh.unknowns[prop.node] >> (prop.first + axis) & 1) ||
            (node && node->spring[prop.first + axis] > 0))
            extend(&held, AXES[axis]);
    while (held.count < 3) {
        prop.direction = complete(&held);
        if (!GW_PUSH(analysis->props, error, prop))
            return false;
    }
    return true;
}

bool gw_prop_joints(gw_analysis *analysis, gw_error *error) {
    const gw_sparsity *const mesh = &analysis->mesh;
    GW_SCOPED basis *turning = NULL;
    GW_SCOPED bool *is_joined = NULL;
    if (!GW_NEW(turning, mesh->node_count, error) || !GW_NEW(is_joined, mesh->node_count, error))
        return false;
    for (size_t i = 0; i < 2 * mesh->link_count; i++) {
        const uint32_t node = mesh->links[i / 2].nodes[i % 2];
        is_joined[node] |= analysis->elements[i / 2].axial != 0;
        if (turning[node].count < 3)
            note_turning(&analysis->elements[i / 2], i % 2 != 0, &turning[node]);
    }
    analysis->props.count = 0;
    analysis->is_plane = false;
    const double stiffness[] = {prop_stiffness(analysis, GW_UX), prop_stiffness(analysis, GW_RX)};
    for (uint32_t node = 0; node < mesh->node_count; node++)
        if ((!is_joined[node] &&
             !prop_rest(analysis, (gw_prop){node, GW_UX, {0, 0, 0}, stiffness[0]}, (basis){0}, error)) ||
            (turning[node].count < 3 &&
             !prop_rest(analysis, (gw_prop){node, GW_RX, {0, 0, 0}, stiffness[1]}, turning[node], error)))
            return false;
    return true;
}

/* The directions in which the nodes spread, the widest first. */
static basis spread_of(const gw_structure *structure) {
    const double size = gw_structure_size(structure);
    basis spread = {0};
    for (int round = 0; round < 3; round++) {
        gw_vec3 widest = {0};
        for (size_t i = 1; i < structure->nodes.count; i++) {
            const gw_vec3 rest =
                beyond(&spread, gw_vec3_sub(structure->nodes.items[i].at, structure->nodes.items[0].at));
            widest = gw_vec3_dot(rest, rest) > gw_vec3_dot(widest, widest) ? rest : widest;
        }
        extend(&spread, gw_vec3_scale(widest, 1 / size));
    }
    return spread;
}

static bool prop_all(gw_analysis *analysis, gw_freedom first, gw_vec3 direction, gw_error *error) {
    const double stiffness = prop_stiffness(analysis, first);
    for (uint32_t node = 0; node < analysis->mesh.node_count; node++)
        if (analysis->mesh.unknowns[node] >> first & 7 &&
            !GW_PUSH(analysis->props, error, (gw_prop){node, first, direction, stiffness}))
            return false;
    return true;
}

bool gw_is_upright_plane(const gw_structure *structure) {
    const basis spread = spread_of(structure);
    return spread.count == 2 && fabs(gw_vec3_cross(spread.vectors[0], spread.vectors[1]).z) < 1e-9;
}

gw_step gw_prop_flat(gw_analysis *analysis, int attempt, gw_error *error) {
    basis spread = spread_of(analysis->structure);
    if (spread.count == 3 || attempt >= 3 - spread.count)
        return GW_END;
    if (spread.count == 1 && attempt == 0)
        return prop_all(analysis, GW_RX, spread.vectors[0], error) ? GW_MORE : GW_FAILED;
    /* A line is taken to stand in an upright plane. */
    if (spread.count == 1)
        extend(&spread, AXES[2]);
    if (spread.count == 1)
        extend(&spread, AXES[0]);
    analysis->is_plane = true;
    return prop_all(analysis, GW_UX, gw_vec3_cross(spread.vectors[0], spread.vectors[1]), error) &&
                   prop_all(analysis, GW_RX, spread.vectors[0], error) &&
                   prop_all(analysis, GW_RX, spread.vectors[1], error)
               ? GW_MORE
               : GW_FAILED;
}

bool gw_name_motion(const gw_analysis *analysis, uint32_t node, gw_freedom first, gw_vec3 direction,
                    const char *before, const char *after, gw_error *error) {
    const gw_structure *const structure = analysis->structure;
    char way[64] = "";
    direction = gw_vec3_unit(direction);
    int main_axis = 0;
    for (int axis = 1; axis < 3; axis++)
        main_axis =
            fabs(gw_component(direction, axis)) > fabs(gw_component(direction, main_axis)) ? axis : main_axis;
    (void)snprintf(way, sizeof way, "%s %s%c (%c%c)", first == GW_RX ? "turn about" : "move along",
                   fabs(gw_component(direction, main_axis)) < 0.95 ? "a slant nearest to " : "",
                   'x' + main_axis, first == GW_RX ? 'r' : 'u', 'x' + main_axis);
    if (node < structure->nodes.count)
        return GW_FAIL(error, "%snode %s can %s%s", before, structure->nodes.items[node].name, way, after);
    size_t link = 0;
    while (analysis->mesh.links[link].nodes[1] != node)
        link++;
    return GW_FAIL(error, "%sthe inside of member %s can %s%s", before,
                   structure->members.items[analysis->elements[link].member].name, way, after);
}

static gw_vec3 lane_0(const gw_lanes *three) {
    return (gw_vec3){three[0][0], three[1][0], three[2][0]};
}

bool gw_name_largest_motion(const gw_analysis *analysis, const gw_lanes *motion, const char *before,
                            const char *after, gw_error *error) {
    /* A turn is named only when nothing shifts with it, and a node inside a member only when no other moves.
     */
    const double turn_weight = 1e-6 * gw_structure_size(analysis->structure);
    size_t best = 0;
    double most = 0;
    for (size_t i = 0; i < 2 * analysis->mesh.node_count; i++) {
        const double size = gw_vec3_length(lane_0(motion + 3 * i)) * (i % 2 ? turn_weight : 1) *
                            (i / 2 < analysis->structure->nodes.count ? 1 : 0.1);
        if (size > most * (1 + 1e-6)) {
            most = size;
            best = i;
        }
    }
    return gw_name_motion(analysis, (uint32_t)(best / 2), best % 2 ? GW_RX : GW_UX, lane_0(motion + 3 * best),
                          before, after, error);
}

/* Twice the energy of an element's motion in lane 0. */
static double element_energy(const gw_element *element, gw_link link, const gw_lanes *displacements) {
    gw_flexing motion;
    gw_element_motion(element, link, displacements, 0, &motion);
    const double stretch = motion.shifts[1][0] - motion.shifts[0][0];
    double energy = element->axial * stretch * stretch + element->torsion * motion.twist * motion.twist;
    for (int plane = 0; plane < 2; plane++) {
        const double chord = (motion.shifts[1][plane + 1] - motion.shifts[0][plane + 1]) / element->length;
        const double slopes[] = {motion.slopes[plane][0], motion.slopes[plane][1]};
        energy += element->tension * element->length * chord * chord;
        for (int end = 0; end < 2; end++) {
            const double *const stiffness = element->planes[plane].stiffness[end];
            energy += (slopes[end] - chord) *
                          (stiffness[0] * (slopes[0] - chord) + stiffness[1] * (slopes[1] - chord)) +
                      element->tension * element->offsets[end] * slopes[end] * slopes[end];
        }
    }
    return energy;
}

static double energy_of(const gw_analysis *analysis, const gw_lanes *motion) {
    double energy = 0;
    for (size_t i = 0; i < analysis->mesh.link_count; i++)
        energy += element_energy(&analysis->elements[i], analysis->mesh.links[i], motion);
    for (size_t i = 0; i < analysis->structure->nodes.count * GW_FREEDOMS; i++)
        energy += analysis->structure->nodes.items[i / GW_FREEDOMS].spring[i % GW_FREEDOMS] * motion[i][0] *
                  motion[i][0];
    for (size_t i = 0; i < analysis->props.count; i++) {
        const gw_prop *const prop = &analysis->props.items[i];
        const double shift =
            gw_vec3_dot(prop->direction, lane_0(motion + (size_t)prop->node * GW_FREEDOMS + prop->first));
        energy += prop->stiffness * shift * shift;
    }
    return energy;
}

/* Rounding can leave a mechanism with a small pivot that looks like the stiffness of something long and soft.
   So the structure is pushed at random, which brings out its softest motions, and the energy that the factor
   claims for them is compared with that measured on the elements. A mechanism has none. */
bool gw_check_factor(gw_analysis *analysis, bool *is_sound, gw_error *fault) {
    const double hopeless = 0.02;
    const gw_cholesky *const factor = &analysis->factor;
    GW_SCOPED gw_lanes *motion = NULL;
    if (!GW_NEW_TABLE(motion, analysis->mesh.node_count * GW_FREEDOMS, fault))
        return false;
    gw_random random = {1};
    for (size_t place = 0; factor->weakest > 0 && place < analysis->mesh.node_count * GW_FREEDOMS; place++)
        if (analysis->mesh.unknowns[place / GW_FREEDOMS] >> place % GW_FREEDOMS & 1)
            motion[place][0] =
                (gw_random_unit(&random) - 0.5) * sqrt(analysis->stiffness.nodes[place / GW_FREEDOMS]
                                                           .at[place % GW_FREEDOMS][place % GW_FREEDOMS]);
    if (factor->weakest == 0)
        motion[factor->weakest_row][0] = 1;
    else if (!gw_solve_lower(factor, motion, fault))
        return false;
    double claimed = 0;
    for (size_t place = 0; place < analysis->mesh.node_count * GW_FREEDOMS; place++)
        claimed += motion[place][0] * motion[place][0];
    if (!gw_solve_upper(factor, motion, fault))
        return false;
    analysis->rounding = claimed > 0 ? fabs(energy_of(analysis, motion) / claimed - 1) : 0;
    *is_sound = factor->weakest > 0 && analysis->rounding < hopeless;
    if (!*is_sound)
        gw_name_largest_motion(analysis, motion, "", "", fault);
    return true;
}
