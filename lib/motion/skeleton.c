#include "motion/skeleton.h"

void gw_skeleton_free(gw_skeleton *skeleton) {
    for (size_t i = 0; i < skeleton->bones.count; i++)
        free(skeleton->bones.items[i].name);
    for (size_t i = 0; i < skeleton->boxes.count; i++)
        free(skeleton->boxes.items[i].name);
    free(skeleton->bones.items);
    free(skeleton->boxes.items);
    free(skeleton->names.slots);
}

bool gw_skeleton_add(gw_skeleton *skeleton, const char *name, gw_bone bone, gw_error *error) {
    const uint32_t number = (uint32_t)skeleton->bones.count;
    if (number == GW_BONE_LIMIT)
        return GW_FAIL(error, "a skeleton may have %d bones at most", GW_BONE_LIMIT);
    if (!GW_RESERVE(skeleton->bones, number + 1, error) || !(bone.name = gw_copy_text(name, error)))
        return false;
    skeleton->bones.items[skeleton->bones.count++] = bone;
    return gw_names_add(&skeleton->names, bone.name, number, error);
}

bool gw_find_bone(const gw_skeleton *skeleton, const char *name, uint32_t *bone, gw_error *error) {
    *bone = gw_names_find(&skeleton->names, name);
    return *bone != GW_UNSET ||
           GW_FAIL(error, "no bone is named '%.60s'; the rig must come before what uses it", name);
}

bool gw_hangs_from(const gw_skeleton *skeleton, uint32_t bone, uint32_t top) {
    while (bone != GW_UNSET && bone > top)
        bone = skeleton->bones.items[bone].parent;
    return bone == top;
}

double gw_rest_places(const gw_skeleton *skeleton, gw_vec3 *places) {
    double size = 0;
    for (size_t i = 0; i < skeleton->bones.count; i++) {
        const gw_bone *const bone = &skeleton->bones.items[i];
        places[i] = bone->parent == GW_UNSET ? (gw_vec3){0} : gw_vec3_add(places[bone->parent], bone->offset);
        for (size_t j = 0; j < i; j++)
            size = fmax(size, gw_vec3_distance(places[i], places[j]));
    }
    return size;
}

gw_bone_pose gw_blend_bone(gw_bone_pose a, gw_bone_pose b, double part) {
    return (gw_bone_pose){gw_vec3_lerp(a.shift, b.shift, part), gw_quat_slerp(a.rotation, b.rotation, part)};
}

void gw_place_bones(const gw_skeleton *skeleton, const gw_bone_pose *pose, gw_affine stance,
                    gw_affine *maps) {
    for (size_t i = 0; i < skeleton->bones.count; i++) {
        const gw_bone *const bone = &skeleton->bones.items[i];
        const gw_affine own = {gw_mat3_of(pose[i].rotation, (gw_vec3){1, 1, 1}),
                               gw_vec3_add(bone->offset, pose[i].shift)};
        maps[i] = gw_affine_mul(bone->parent == GW_UNSET ? stance : maps[bone->parent], own);
    }
}
