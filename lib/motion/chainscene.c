/* A chain in a scene: a node for each link, and the trail as sheets that each show for one frame. */
#include "motion/chain.h"

#include <stdio.h>

enum { SHADES = 12, KEY_LIMIT = 1 << 22, PATCH_LIMIT = 1 << 21, NAME_ROOM = 64 };

/* As parts of the chain's radius: a link's width, its overlap with the next, and the usual pitch. */
static const double LINK_WIDTH = 1.6, LINK_OVERLAP = 0.9, LINK_PITCH = 2.6;

gw_vec3 gw_chain_spline(const gw_vec3 *points, int bones, double along) {
    const int middle = (int)(along + 0.5);
    const double u = along + 0.5 - middle;
    if (middle == 0 || middle == bones)
        return gw_vec3_lerp(points[middle], points[middle ? middle - 1 : 1], fabs(along - middle));
    return gw_vec3_lerp(gw_vec3_lerp(points[middle - 1], points[middle], (1 + u) / 2),
                        gw_vec3_lerp(points[middle], points[middle + 1], u / 2), u);
}

/* An oval ring of wire in the plane z = 0, 1 long and 1 wide. */
static bool make_link(gw_mesh *mesh, gw_error *error) {
    enum { ALONG = 10, ROUND = 6 };
    mesh->is_smooth = true;
    for (uint32_t i = 0; i < ALONG * ROUND; i++) {
        const uint32_t ring = i / ROUND;
        const double angle = GW_PI / 4 * (ring - (ring >= ALONG / 2)) - GW_PI / 2;
        const double twist = 2 * GW_PI / ROUND * (i % ROUND);
        const double out = 0.35 + 0.15 * gw_cos(twist);
        const gw_vec3 at = {(ring < ALONG / 2 ? 0.25 : -0.25) + out * gw_cos(angle) / 2, out * gw_sin(angle),
                            0.15 * gw_sin(twist)};
        if (!gw_mesh_add_vertex(mesh, at, error))
            return false;
    }
    for (uint32_t i = 0; i < ALONG * ROUND; i++) {
        const uint32_t beside = i - i % ROUND + (i + 1) % ROUND;
        const uint32_t ahead = (i + ROUND) % (ALONG * ROUND);
        if (!gw_mesh_add_face(mesh, (uint32_t[]){i, ahead, (beside + ROUND) % (ALONG * ROUND), beside}, 4,
                              error))
            return false;
    }
    return true;
}

/* Turned the least that points its front that way. */
static gw_quat pointed(gw_quat rotation, gw_vec3 way) {
    const gw_vec3 own = gw_quat_rotate(gw_quat_inverse(rotation), gw_vec3_unit(way));
    const gw_quat turn = own.x < -1 + 1e-12 ? (gw_quat){0, 0, 1, 0} : (gw_quat){0, -own.z, own.y, 1 + own.x};
    return gw_quat_unit(gw_quat_mul(rotation, turn));
}

/* Each link keeps its own stretch of the spline, and lies across the one before. */
static bool key_links(gw_scene_track *tracks, int count, const gw_chain_take *take, gw_error *error) {
    const gw_chain *const chain = take->chain;
    const gw_quat across = gw_quat_unit((gw_quat){1, 0, 0, 1});
    gw_quat first = GW_UNTURNED;
    for (size_t k = 0; k < take->steps.count; k++) {
        const gw_vec3 *const points = gw_chain_points(take, k);
        gw_vec3 from = points[0];
        gw_quat rotation = first;
        for (int i = 0; i < count; i++) {
            const gw_vec3 to = gw_chain_spline(points, chain->bones, (i + 1.0) * chain->bones / count);
            const double length = gw_vec3_distance(from, to);
            /* Links that the scale has crowded together dwindle. */
            const double radius = chain->radius * fmin(8 * length * count / chain->length, 1);
            rotation = pointed(rotation, gw_vec3_sub(to, from));
            first = i ? first : rotation;
            const gw_vec3 size = {length + LINK_OVERLAP * radius, LINK_WIDTH * radius, LINK_WIDTH * radius};
            if (!gw_track_add_key(&tracks[i], take->steps.items[k].time,
                                  (gw_placement){gw_vec3_lerp(from, to, 0.5), rotation, size}, error))
                return false;
            rotation = gw_quat_mul(rotation, across);
            from = to;
        }
    }
    return true;
}

static bool film_links(gw_scene *scene, const gw_chain_take *take, size_t number, gw_error *error) {
    const gw_chain *const chain = take->chain;
    const double half_bone = chain->length / chain->bones / 2;
    const int count =
        2 * chain->bones * (int)fmin(fmax(round(half_bone / (LINK_PITCH * chain->radius)), 1), 4);
    if (take->steps.count * (size_t)count > KEY_LIMIT)
        return GW_FAIL(error, "a scene holds %d of a chain's links over all its steps; play less with -d",
                       KEY_LIMIT);
    char name[NAME_ROOM];
    (void)snprintf(name, sizeof name, "chain %zu", number);
    gw_material steel = gw_default_material();
    steel.colour = (gw_tint){0.72, 0.72, 0.75};
    steel.roughness = 0.35;
    steel.metal = 0.4;
    gw_scene_node node = gw_default_node(GW_INSTANCE);
    node.role = GW_ROLE_PLAYER;
    if (!gw_scene_add_material(scene, name, steel, &node.material, error) ||
        !gw_scene_add_mesh(scene, name, &node.mesh, error) ||
        !make_link(&scene->meshes.items[node.mesh], error))
        return false;
    const size_t first = scene->tracks.count;
    for (int i = 0; i < count; i++) {
        uint32_t link = 0;
        (void)snprintf(name, sizeof name, "chain %zu link %d", number, i + 1);
        if (!gw_scene_add_node(scene, name, node, &link, error) ||
            !gw_scene_add_track(scene, link, GW_CHANNEL_AT | GW_CHANNEL_ROTATION | GW_CHANNEL_SIZE, false,
                                NULL, error))
            return false;
    }
    return key_links(&scene->tracks.items[first], count, take, error);
}

typedef struct {
    gw_scene *scene;
    const gw_chain_take *take;
    size_t number;
    uint32_t first_material;
    size_t step;             /* of the frame */
    double start, end;       /* for which it shows */
    uint32_t meshes[SHADES]; /* of the frame, faintest first; GW_UNSET until one is needed */
} sheeting;

static bool add_shades(sheeting *job, gw_error *error) {
    job->first_material = (uint32_t)job->scene->materials.count;
    for (int shade = 0; shade < SHADES; shade++) {
        const double strength = (shade + 0.5) / SHADES;
        char name[NAME_ROOM];
        (void)snprintf(name, sizeof name, "trail %zu shade %d", job->number, shade + 1);
        gw_material material = gw_default_material();
        material.colour = (gw_tint){0, 0, 0};
        material.glow =
            gw_vec3_lerp(job->take->chain->colour, (gw_tint){1, 1, 1}, 0.7 * strength * strength * strength);
        material.opacity = 0.95 * strength;
        material.roughness = 1;
        material.sides = 2;
        if (!gw_scene_add_material(job->scene, name, material, NULL, error))
            return false;
    }
    return true;
}

static bool add_sheet(sheeting *job, int shade, gw_error *error) {
    gw_scene *const scene = job->scene;
    char name[NAME_ROOM];
    (void)snprintf(name, sizeof name, "trail %zu.%zu.%d", job->number, job->step, shade + 1);
    gw_scene_node node = gw_default_node(GW_INSTANCE);
    const gw_placement shown = node.placement;
    node.placement.size = (gw_vec3){0, 0, 0};
    node.material = job->first_material + (uint32_t)shade;
    node.role = GW_ROLE_PROP;
    uint32_t number = 0;
    if (!gw_scene_add_mesh(scene, name, &node.mesh, error) ||
        !gw_scene_add_node(scene, name, node, &number, error) ||
        !gw_scene_add_track(scene, number, GW_CHANNEL_SIZE, true, &number, error))
        return false;
    job->meshes[shade] = node.mesh;
    gw_scene_track *const track = &scene->tracks.items[number];
    /* A little early, so that a time that is rounded still finds its own frame. */
    const double early = 2e-6;
    return gw_track_add_key(track, 0, node.placement, error) &&
           gw_track_add_key(track, job->start - early, shown, error) &&
           (job->end == job->start || gw_track_add_key(track, job->end - early, node.placement, error));
}

static bool add_patch(sheeting *job, const gw_trail_patch *patch, int shade, gw_error *error) {
    if (job->meshes[shade] == GW_UNSET && !add_sheet(job, shade, error))
        return false;
    gw_mesh *const mesh = &job->scene->meshes.items[job->meshes[shade]];
    const uint32_t first = (uint32_t)mesh->vertices.count;
    for (int i = 0; i < 4; i++)
        if (!gw_mesh_add_vertex(mesh, patch->corners[i], error))
            return false;
    return gw_mesh_add_face(mesh, (uint32_t[]){first, first + 1, first + 2}, 3, error) &&
           gw_mesh_add_face(mesh, (uint32_t[]){first, first + 2, first + 3}, 3, error);
}

/* Patches fade with age, and inner bands are fainter. Only what lasts through the frame is shown. */
static bool film_frame(sheeting *job, gw_error *error) {
    const gw_chain *const chain = job->take->chain;
    for (int shade = 0; shade < SHADES; shade++)
        job->meshes[shade] = GW_UNSET;
    for (int bone = 1; bone <= chain->bones; bone++) {
        const int band = gw_trail_band(chain, bone);
        const double life = gw_trail_life(chain, band);
        for (size_t k = job->step; k > 0 && job->take->steps.items[k].time + life > job->start; k--) {
            const gw_trail_patch patch = gw_trail_at(job->take, k, bone);
            const double strength = (1 - (job->start - patch.start) / life) / (1 + 0.4 * band);
            if (patch.end > patch.start && patch.end >= job->end &&
                !add_patch(job, &patch, GW_MIN((int)(strength * SHADES), SHADES - 1), error))
                return false;
        }
    }
    return true;
}

/* Over all the frames. */
static double patches_shown(const gw_chain_take *take) {
    double frames = 0;
    double seconds = 0;
    for (size_t k = 1; k < take->steps.count; k++) {
        frames += take->steps.items[k].is_frame;
        for (int bone = 1; bone <= take->chain->bones; bone++)
            seconds += gw_trail_at(take, k, bone).end - take->steps.items[k].time;
    }
    return seconds > 0 ? seconds * frames / take->steps.items[take->steps.count - 1].time : 0;
}

bool gw_film_chain(gw_scene *scene, const gw_chain_take *take, size_t number, gw_error *error) {
    sheeting job = {.scene = scene, .take = take, .number = number};
    if (patches_shown(take) > PATCH_LIMIT)
        return GW_FAIL(error,
                       "a scene holds %d patches of a trail over all its frames; play less with -d, or "
                       "shorten the trail",
                       PATCH_LIMIT);
    if (!film_links(scene, take, number, error) || !add_shades(&job, error))
        return false;
    const gw_chain_step *const steps = take->steps.items;
    for (size_t next = 1; next <= take->steps.count; next++) {
        if (next < take->steps.count && !steps[next].is_frame)
            continue;
        job.start = steps[job.step].time;
        job.end = next < take->steps.count ? steps[next].time : job.start;
        if (!film_frame(&job, error))
            return false;
        job.step = next;
    }
    return true;
}
