#include "frame/response.h"

#include "frame/ends.h"
#include "frame/stability.h"

#include <string.h>

static const char MECHANISM[] = "the structure is a mechanism under this load: ";
static const char UNRESISTED[] = " with nothing to resist it; add a support or a brace";

void gw_response_free(gw_response *response) {
    gw_loading_free(&response->loading);
    free(response->displacements);
    free(response->reactions);
    free(response->unbalanced);
    *response = (gw_response){0};
}

/* Adds what an element's ends do to its nodes. */
static inline void push_nodes(const gw_member_piece *piece, int lane, bool has_moved, gw_lanes *first,
                              gw_lanes *second) {
    const gw_element *const element = piece->element;
    gw_ends ends;
    gw_find_ends(piece, lane, has_moved, &ends);
#pragma GCC unroll 2
    for (int end = 0; end < 2; end++) {
        const double *const inside = ends.at[end];
        const double arm = end ? -element->offsets[1] : element->offsets[0];
        gw_lanes *const node = end ? second : first;
        double moments[2];
#pragma GCC unroll 2
        for (int plane = 0; plane < 2; plane++)
            moments[plane] =
                inside[GW_MOMENT_Z - plane] -
                arm * (inside[GW_SHEAR_Y + plane] + element->tension * ends.motion.slopes[plane][end]);
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            const double along[] = {element->axes[0][axis], element->axes[1][axis], element->axes[2][axis]};
            const double force =
                along[0] * inside[GW_AXIAL] - along[1] * inside[GW_SHEAR_Y] - along[2] * inside[GW_SHEAR_Z];
            const double moment =
                along[0] * inside[GW_TORQUE] - along[1] * moments[1] + along[2] * moments[0];
            node[axis][lane] += end ? -force : force;
            node[GW_RX + axis][lane] += end ? -moment : moment;
        }
    }
}

/* Adds the elements' forces on the nodes. Unless `has_moved`, only loaded elements have any. */
GW_FOR_EACH_WIDTH static void add_element_forces(const gw_analysis *analysis, const gw_response *response,
                                                 bool has_moved, gw_lanes *forces) {
    const bool takes_all = has_moved || response->loading.has_gravity || analysis->has_pretension;
    for (size_t i = 0; i < analysis->mesh.link_count; i++) {
        if (!takes_all && !response->loading.burden_of[i])
            continue;
        const gw_member_piece piece = gw_piece_of(analysis, response, i);
        gw_lanes *const first = forces + (size_t)piece.link.nodes[0] * GW_FREEDOMS;
        gw_lanes *const second = forces + (size_t)piece.link.nodes[1] * GW_FREEDOMS;
        if (has_moved)
            GW_EACH_LANE(lane, push_nodes(&piece, lane, true, first, second));
        else
            GW_EACH_LANE(lane, push_nodes(&piece, lane, false, first, second));
    }
}

static const gw_node *node_of(const gw_analysis *analysis, uint32_t place) {
    return &analysis->structure->nodes.items[place / GW_FREEDOMS];
}

static void prop_shift(const gw_prop *prop, const gw_lanes *displacements, gw_lanes *shift) {
    const gw_lanes *const three = displacements + (size_t)prop->node * GW_FREEDOMS + prop->first;
    *shift = prop->direction.x * three[0] + prop->direction.y * three[1] + prop->direction.z * three[2];
}

static void add_spring_forces(const gw_analysis *analysis, const gw_response *response, gw_lanes *forces) {
    for (uint32_t place = 0; place < analysis->structure->nodes.count * GW_FREEDOMS; place++)
        forces[place] -=
            node_of(analysis, place)->spring[place % GW_FREEDOMS] * response->displacements[place];
    for (size_t i = 0; i < analysis->props.count; i++) {
        const gw_prop *const prop = &analysis->props.items[i];
        gw_lanes shift;
        prop_shift(prop, response->displacements, &shift);
        for (int axis = 0; axis < 3; axis++)
            forces[(size_t)prop->node * GW_FREEDOMS + prop->first + (size_t)axis] -=
                prop->stiffness * gw_component(prop->direction, axis) * shift;
    }
}

GW_FOR_EACH_WIDTH static void add_unknowns(const gw_sparsity *mesh, const gw_lanes *change, gw_lanes *sum) {
    for (size_t node = 0; node < mesh->node_count; node++)
        for (size_t freedom = 0; freedom < GW_FREEDOMS; freedom++)
            if (mesh->unknowns[node] >> freedom & 1)
                sum[node * GW_FREEDOMS + freedom] += change[node * GW_FREEDOMS + freedom];
}

static void clear_knowns(const gw_sparsity *mesh, gw_lanes *vector) {
    for (size_t node = 0; node < mesh->node_count; node++)
        for (unsigned known = ~(unsigned)mesh->unknowns[node] % (1U << GW_FREEDOMS); known;
             known &= known - 1)
            vector[node * GW_FREEDOMS + (size_t)__builtin_ctz(known)] = (gw_lanes){0};
}

static void add_loads(const gw_analysis *analysis, const gw_response *response, bool has_moved,
                      gw_lanes *forces) {
    const gw_loading *const loading = &response->loading;
    for (size_t i = 0; i < loading->forces.count; i++)
        forces[loading->forces.items[i].place][loading->forces.items[i].lane] +=
            loading->forces.items[i].value;
    for (size_t i = 0; i < loading->settlements.count; i++) {
        const gw_nodal shift = loading->settlements.items[i];
        forces[shift.place][shift.lane] +=
            node_of(analysis, shift.place)->spring[shift.place % GW_FREEDOMS] * shift.value;
    }
    add_element_forces(analysis, response, has_moved, forces);
}

void gw_equivalent_loads(const gw_analysis *analysis, const gw_response *response, gw_lanes *forces) {
    add_loads(analysis, response, false,
              memset(forces, 0, analysis->mesh.node_count * GW_FREEDOMS * sizeof *forces));
}

/* Moves the nodes by what their unbalanced forces call for. Until they have moved, that is found in place. */
static bool relax(const gw_analysis *analysis, gw_response *response, bool has_moved, gw_error *error) {
    const size_t size = analysis->mesh.node_count * GW_FREEDOMS;
    if (has_moved && !response->unbalanced && !GW_NEW_TABLE(response->unbalanced, size, error))
        return false;
    gw_lanes *const forces =
        has_moved ? memset(response->unbalanced, 0, size * sizeof(gw_lanes)) : response->displacements;
    add_loads(analysis, response, has_moved, forces);
    if (has_moved)
        add_spring_forces(analysis, response, forces);
    if (!gw_solve_lower(&analysis->factor, forces, error) ||
        !gw_solve_upper(&analysis->factor, forces, error))
        return false;
    if (has_moved)
        add_unknowns(&analysis->mesh, forces, response->displacements);
    else
        clear_knowns(&analysis->mesh, forces);
    return true;
}

GW_FOR_EACH_WIDTH static void find_reactions(const gw_analysis *analysis, const gw_response *response) {
    const gw_loading *const loading = &response->loading;
    const size_t node_count = analysis->structure->nodes.count;
    for (size_t i = 0; i < 2 * analysis->supported.count; i++) {
        const size_t node = analysis->mesh.links[analysis->supported.items[i / 2]].nodes[i % 2];
        if (node < node_count)
            memset(response->reactions + node * GW_FREEDOMS, 0, GW_FREEDOMS * sizeof(gw_lanes));
    }
    for (size_t i = 0; i < analysis->supported.count; i++) {
        const gw_member_piece piece = gw_piece_of(analysis, response, analysis->supported.items[i]);
        gw_lanes pushes[2][GW_FREEDOMS] = {0};
        GW_EACH_LANE(lane, push_nodes(&piece, lane, true, pushes[0], pushes[1]));
        for (int end = 0; end < 2; end++) {
            const uint32_t node = piece.link.nodes[end];
            for (uint32_t freedom = 0; node < node_count && freedom < GW_FREEDOMS; freedom++)
                if (gw_is_held(node_of(analysis, node * GW_FREEDOMS), freedom))
                    response->reactions[node * GW_FREEDOMS + freedom] -= pushes[end][freedom];
        }
    }
    for (size_t i = 0; i < loading->forces.count; i++) {
        const gw_nodal force = loading->forces.items[i];
        if (gw_is_held(node_of(analysis, force.place), force.place % GW_FREEDOMS))
            response->reactions[force.place][force.lane] -= force.value;
    }
}

/* The largest force in a lane, with moments taken over the structure's size. */
static double force_scale(const gw_analysis *analysis, const gw_response *response, int lane, double size) {
    double most = 0;
    for (size_t place = 0; place < analysis->structure->nodes.count * GW_FREEDOMS; place++)
        most =
            GW_MAX(most, fabs(response->reactions[place][lane]) / (place % GW_FREEDOMS < GW_RX ? 1 : size));
    for (size_t i = 0; i < response->loading.forces.count; i++) {
        const gw_nodal force = response->loading.forces.items[i];
        if (force.lane == lane)
            most = GW_MAX(most, fabs(force.value) / (force.place % GW_FREEDOMS < GW_RX ? 1 : size));
    }
    /* Strains and settlements may cause no force at all; then rounding is judged against the stiffness. */
    for (size_t node = 0; node < analysis->mesh.node_count; node++)
        for (size_t axis = 0; axis < 3; axis++)
            most = GW_MAX(most, 1e-9 * fabs(analysis->stiffness.nodes[node].at[axis][axis] *
                                            response->displacements[node * GW_FREEDOMS + axis][lane]));
    return most;
}

static bool check_props(const gw_analysis *analysis, const gw_response *response, int count,
                        gw_error *error) {
    const double negligible = 1e-4;
    for (size_t i = 0; i < response->loading.forces.count; i++) {
        const uint32_t place = response->loading.forces.items[i].place;
        const uint32_t freedom = place % GW_FREEDOMS;
        if (!((analysis->mesh.unknowns[place / GW_FREEDOMS] | node_of(analysis, place)->fixed) >> freedom &
              1))
            return gw_name_motion(analysis, place / GW_FREEDOMS, GW_RX,
                                  (gw_vec3){freedom == GW_RX, freedom == GW_RY, freedom == GW_RZ}, MECHANISM,
                                  UNRESISTED, error);
    }
    const double size = analysis->props.count ? gw_structure_size(analysis->structure) : 0;
    gw_lanes limit = {0};
    for (int lane = 0; analysis->props.count && lane < count; lane++)
        limit[lane] = negligible * force_scale(analysis, response, lane, size);
    for (size_t i = 0; i < analysis->props.count; i++) {
        const gw_prop *const prop = &analysis->props.items[i];
        gw_lanes shift;
        prop_shift(prop, response->displacements, &shift);
        for (int lane = 0; lane < count; lane++)
            if (fabs(shift[lane]) * prop->stiffness > limit[lane] * (prop->first == GW_RX ? size : 1))
                return gw_name_motion(analysis, prop->node, prop->first, prop->direction, MECHANISM,
                                      UNRESISTED, error);
    }
    return true;
}

/* Solving again for what is left unbalanced shrinks the error by the same factor each time. */
static int refinements(const gw_analysis *analysis) {
    const double tolerable = 1e-6;
    int count = 0;
    for (double left = analysis->rounding; left > tolerable; count++)
        left *= analysis->rounding;
    return count;
}

bool gw_response_reset(gw_response *response, const gw_analysis *analysis, const gw_load_case *cases,
                       int count, gw_error *error) {
    const size_t size = analysis->mesh.node_count * GW_FREEDOMS;
    if (response->displacements)
        memset(response->displacements, 0, size * sizeof(gw_lanes));
    else if (!GW_NEW_TABLE(response->displacements, size, error) ||
             !GW_NEW(response->reactions, analysis->structure->nodes.count * GW_FREEDOMS, error))
        return false;
    return gw_loading_set(&response->loading, analysis, cases, count, error);
}

bool gw_respond(const gw_analysis *analysis, const gw_load_case *cases, int count, gw_response *response,
                gw_error *error) {
    response->is_mechanism = analysis->is_floating;
    if (analysis->is_floating)
        return gw_name_motion(analysis, 0, GW_UX, (gw_vec3){0, 0, 1}, "the structure is a mechanism: ",
                              ", since it has no supports; only its modes can be found", error);
    if (!gw_response_reset(response, analysis, cases, count, error))
        return false;
    for (size_t i = 0; i < response->loading.settlements.count; i++) {
        const gw_nodal shift = response->loading.settlements.items[i];
        if (node_of(analysis, shift.place)->fixed >> shift.place % GW_FREEDOMS & 1)
            response->displacements[shift.place][shift.lane] += shift.value;
    }
    for (int round = 0; round <= refinements(analysis); round++)
        if (!relax(analysis, response, round || response->loading.settlements.count, error))
            return false;
    find_reactions(analysis, response);
    response->is_mechanism = !check_props(analysis, response, count, error);
    return !response->is_mechanism;
}
