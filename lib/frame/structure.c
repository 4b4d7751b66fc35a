#include "frame/structure.h"

#include "base/extent.h"

void gw_structure_free(gw_structure *structure) {
    free(structure->nodes.items);
    free(structure->members.items);
    *structure = (gw_structure){0};
}

bool gw_structure_copy(gw_structure *copy, const gw_structure *structure, gw_error *error) {
    *copy = (gw_structure){0};
    if (!GW_RESERVE(copy->nodes, structure->nodes.count, error) ||
        !GW_RESERVE(copy->members, structure->members.count, error))
        return false;
    for (; copy->nodes.count < structure->nodes.count; copy->nodes.count++)
        copy->nodes.items[copy->nodes.count] = structure->nodes.items[copy->nodes.count];
    for (; copy->members.count < structure->members.count; copy->members.count++)
        copy->members.items[copy->members.count] = structure->members.items[copy->members.count];
    return true;
}

static gw_vec3 run_of(const gw_structure *structure, const gw_member *member) {
    return gw_vec3_sub(structure->nodes.items[member->ends[1]].at,
                       structure->nodes.items[member->ends[0]].at);
}

double gw_member_length(const gw_structure *structure, const gw_member *member) {
    return gw_vec3_length(run_of(structure, member));
}

gw_mat3 gw_member_axes(const gw_structure *structure, const gw_member *member) {
    /* Upright but for rounding is upright; otherwise the rounding would choose the section's bearing. */
    const double least_lean = 1e-9;
    const gw_vec3 x = gw_vec3_unit(run_of(structure, member));
    const bool is_upright = fabs(x.x) + fabs(x.y) < least_lean;
    const gw_vec3 y =
        gw_vec3_unit(is_upright ? (gw_vec3){0, x.z * x.z, -x.y * x.z} : (gw_vec3){-x.y, x.x, 0});
    const gw_vec3 z = gw_vec3_cross(x, y);
    if (member->roll == 0)
        return (gw_mat3){x, y, z};
    const gw_vec3 rolled =
        gw_vec3_add(gw_vec3_scale(y, gw_cos(member->roll)), gw_vec3_scale(z, gw_sin(member->roll)));
    return (gw_mat3){x, rolled, gw_vec3_cross(x, rolled)};
}

double gw_structure_size(const gw_structure *structure) {
    gw_vec3 low = {INFINITY, INFINITY, INFINITY};
    gw_vec3 high = gw_vec3_scale(low, -1);
    for (size_t i = 0; i < structure->nodes.count; i++)
        gw_widen(&low, &high, structure->nodes.items[i].at);
    return gw_vec3_distance(low, high);
}

bool gw_add_case(gw_load_case *sum, const gw_load_case *part, double factor, gw_error *error) {
    sum->gravity = gw_vec3_add(sum->gravity, gw_vec3_scale(part->gravity, factor));
    for (size_t i = 0; i < part->loads.count; i++) {
        gw_load load = part->loads.items[i];
        load.value = gw_vec3_scale(load.value, factor);
        load.second = gw_vec3_scale(load.second, factor);
        if (!GW_PUSH(sum->loads, error, load))
            return false;
    }
    return true;
}
