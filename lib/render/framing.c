#include "render/framing.h"

#include "base/writer.h"

#include <string.h>

bool gw_find_camera(const gw_scene *scene, const char *name, uint32_t *camera, gw_error *error) {
    GW_DEFER(gw_writer_free) gw_writer others = {0};
    for (*camera = 0; *camera < scene->nodes.count; ++*camera) {
        const gw_scene_node *const node = &scene->nodes.items[*camera];
        if (node->kind == GW_CAMERA && (!name || (node->name && strcmp(node->name, name) == 0)))
            return true;
        if (node->kind == GW_CAMERA && node->name)
            gw_put_format(&others, "%s%s", others.size ? ", " : "", node->name);
    }
    *camera = GW_UNSET;
    return !name || GW_FAIL(error, "there is no camera '%.60s'; the scene has %.200s", name,
                            others.size ? gw_writer_text(&others) : "none with a name");
}

bool gw_camera_vantage(const gw_scene *scene, uint32_t camera, double time, gw_vantage *view,
                       gw_error *error) {
    const gw_affine map = gw_scene_node_map(scene, camera, time);
    const gw_vec3 front = gw_vec3_unit(map.linear.x);
    const gw_vec3 left = gw_vec3_unit(gw_vec3_cross(map.linear.z, front));
    *view =
        (gw_vantage){map.shift, {front, left, gw_vec3_cross(front, left)}, scene->nodes.items[camera].fov};
    return gw_vec3_length(left) > 0.5 ||
           GW_FAIL(error, "at %g s the camera or its parent has a size of 0, so it faces nowhere", time);
}

bool gw_frame_scene(const gw_scene *scene, const gw_viewpoint *from, double aspect, gw_vantage *view,
                    gw_error *error) {
    gw_scene_node camera;
    if (!gw_fit_camera(scene, (gw_fitting){.from = from, .aspect = aspect, .fill = 0.9}, &camera, error))
        return false;
    *view = (gw_vantage){camera.placement.at, gw_mat3_of(camera.placement.rotation, camera.placement.size),
                         camera.fov};
    return true;
}
