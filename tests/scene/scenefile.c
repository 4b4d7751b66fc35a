#include "scene/scenefile.h"

#include "scene/gltf.h"
#include "support/text.h"

static gw_scene scene;
static gw_writer text;
static gw_error error;

static void release(void) {
    gw_scene_free(&scene);
    gw_writer_free(&text);
}

TestSuite(scenefile, .fini = release);

static bool read_whole(const char *whole) {
    GW_DEFER(gw_reader_close) gw_reader reader = reader_of_text(whole);
    release();
    return gw_scene_read(&scene, &reader, &error);
}

static bool read_body(const char *body) {
    GW_DEFER(gw_writer_free) gw_writer whole = {0};
    gw_put_format(&whole, "groundwork scene 1\n%s\nend\n", body);
    return read_whole(gw_writer_text(&whole));
}

static void assert_at(size_t node, double time, gw_vec3 own, gw_vec3 world) {
    gw_affine maps[4];
    cr_assert(scene.nodes.count <= 4 && gw_scene_pose(&scene, time, maps, &error));
    cr_assert_lt(gw_vec3_distance(gw_affine_apply(maps[node], own), world), 1e-9, "at %g s", time);
    cr_assert_lt(
        gw_vec3_distance(gw_affine_apply(gw_scene_node_map(&scene, (uint32_t)node, time), own), world), 1e-9);
}

static const char EVERYTHING[] = "groundwork scene 1\n"
                                 "material \"a \"\"b\" colour 1 0.5 0 opacity 0.25 sides 2\n"
                                 "mesh 잎 smooth\nv 0 0 0 0 0\nv 1 0 0 1 0\nv 0 1 0.5 0 1\nf 1 2 3\n"
                                 "group g at 1 2 3 rotation 0 0 0.6 0.8 size 2 3 4\n"
                                 "instance - 잎 material \"a \"\"b\" parent g\n"
                                 "instance b box\ncamera c fov 45\nlamp l colour 1 0 0 intensity 2\n"
                                 "track g at rotation size step\n0.5 1 2 3 0 0 0 1 1 1 1\n"
                                 "end\n";

Test(scenefile, what_is_read_is_written_back) {
    cr_assert(read_whole(EVERYTHING), "%s", error.cause);
    gw_scene_write(&scene, &text);
    cr_assert_str_eq(gw_writer_text(&text), EVERYTHING);
}

Test(scenefile, no_cut_gives_a_scene) {
    char cut[sizeof EVERYTHING] = {0};
    for (size_t size = 0; size + 2 < sizeof EVERYTHING; cut[size] = EVERYTHING[size], size++)
        cr_assert_not(read_whole(cut), "%s", cut);
}

Test(scenefile, children_follow_their_parents) {
    cr_assert(read_body("Group arm AT 10 0 0 size 2 2 2\ngroup hand parent arm at 1 0 0\ntrack arm turn\n1 0 "
                        "0 1 0\n3 0 0 1 90"));
    assert_at(1, 0, (gw_vec3){0, 0, 0}, (gw_vec3){12, 0, 0});
    assert_at(1, 2, (gw_vec3){0, 0, 1}, (gw_vec3){10 + sqrt(2), sqrt(2), 2});
    assert_at(1, 9, (gw_vec3){0, 0, 0}, (gw_vec3){10, 2, 0});
}

Test(scenefile, looking_and_stepping) {
    cr_assert(read_body("camera c look 1 3 4 at 1 0 0\ngroup g\ntrack g at step\n0 0 0 0\n1 5 0 0"));
    assert_at(0, 0, (gw_vec3){5, 0, 0}, (gw_vec3){1, 3, 4});
    assert_at(1, 0.99, (gw_vec3){0, 0, 0}, (gw_vec3){0, 0, 0});
    assert_at(1, 1, (gw_vec3){0, 0, 0}, (gw_vec3){5, 0, 0});
}

Test(scenefile, a_rest_costs_two_keys) {
    cr_assert(read_body("group g\ntrack g at\n0 1 0 0\n1 1 0 0\n2 1 0 0\n3 1 0 0\n4 2 0 0"));
    cr_assert_eq(scene.tracks.items[0].keys.count, 3);
    assert_at(0, 3.5, (gw_vec3){0, 0, 0}, (gw_vec3){1.5, 0, 0});
}

Test(scenefile, mistakes_are_named) {
    static const char *const CASES[][2] = {
        {"instance a teapot", "no mesh 'teapot'"},
        {"group a parent a", "no node 'a'"},
        {"group a\ngroup a", "already taken"},
        {"material m colour 255 0 0", "from 0 to 1"},
        {"group a fov 3", "'fov' does not belong"},
        {"group a at 1 2", "needs 3 numbers"},
        {"group a rotation 0 0 1 90", "use 'turn'"},
        {"group a turn 0 0 0 90", "needs an axis"},
        {"mesh m\nv 0 0 0\nf 0 1 1", "count from 1"},
        {"mesh m\nv 0 0 0", "no faces"},
        {"mesh box", "built-in"},
        {"mesh m\nv 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nf 1 2 3 4 5 6", "not convex"},
        {"group a\ntrack a at", "no keys"},
        {"group a\ntrack a at\n1 0 0 0\n1 0 0 1", "out of order"},
        {"group a\ntrack a at\n1 0 0 0 0", "does not belong"},
        {"group a\ntrack a turn\n0 0 0 1 0\n1 0 0 1 360", "shorter way"},
        {"group a\ntrack a look\n0 1 0 0\ntrack a turn", "earlier track"},
        {"end\ngroup a", "follows 'end'"},
    };
    for (size_t i = 0; i < GW_COUNT(CASES); i++) {
        cr_assert_not(read_body(CASES[i][0]), "%s", CASES[i][0]);
        assert_contains(error.cause, CASES[i][1]);
        cr_assert_gt(error.line, 1);
    }
}

Test(scenefile, gltf_has_y_up_and_linear_colours) {
    cr_assert(read_whole(EVERYTHING) && gw_scene_write_glb(&scene, &text, &error));
    uint32_t header[5];
    memcpy(header, text.bytes, sizeof header);
    cr_assert(memcmp(header, "glTF", 4) == 0 && header[1] == 2 && header[2] == text.size &&
              header[3] % 4 == 0);
    const char *const json = gw_writer_text(&text) + sizeof header;
    assert_contains(json,
                    "\"translation\":[1,3,-2],\"rotation\":[0,0.6,0,0.8],\"scale\":[2,4,3],\"children\":[1]");
    assert_contains(json, "\"min\":[0,0,-1],\"max\":[1,0.5,0]");
    assert_contains(json, "\"baseColorFactor\":[1,0.21404114,0,0.25]");
    assert_contains(json, "\"name\":\"a \\\"b\"");
}

Test(scenefile, textures_roles_and_effects_are_written_back) {
    static const char STAGED[] =
        "groundwork scene 1\n"
        "material m texture checker repeat 3 2 noise 0.1 frequency 4 speed 0.5\n"
        "group g role player\ninstance a box material m parent g\ninstance b box parent g role "
        "foliage\ninstance c box\n"
        "fog colour 1 0 0 distance 5\nshafts\nfocus on a blur 2\nrain drops 0 wind 1 2 3\nship roll 9\nend\n";
    cr_assert(read_whole(STAGED), "%s", error.cause);
    gw_scene_write(&scene, &text);
    cr_assert_str_eq(gw_writer_text(&text), STAGED);
    gw_node_role roles[4];
    gw_scene_roles(&scene, roles);
    cr_assert(roles[1] == GW_ROLE_PLAYER && roles[2] == GW_ROLE_FOLIAGE && roles[3] == GW_ROLE_WORLD);
    cr_assert(gw_scene_read_effect(&scene, "fog start 2", &error));
    cr_assert(scene.staging.fog.start == 2 && scene.staging.fog.distance == 5);
}

Test(scenefile, a_texture_wraps_each_solid_with_no_stretched_seam) {
    cr_assert(read_body(
        "material m texture grid repeat 2\ninstance - box material m\ninstance - sphere material m\n"
        "instance - cylinder material m\ninstance - cone material m"));
    cr_assert_eq(scene.materials.items[0].repeat[1], 2);
    cr_assert_eq(scene.meshes.items[0].vertices.count, 24);
    for (const gw_mesh *mesh = scene.meshes.items; mesh < scene.meshes.items + 4; mesh++)
        for (size_t i = 0; i < mesh->corners.count; i++) {
            const gw_vertex a = mesh->vertices.items[mesh->corners.items[i]];
            const gw_vertex b = mesh->vertices.items[mesh->corners.items[i - i % 3]];
            const bool is_on_axis = (a.at.x == 0 && a.at.y == 0) || (b.at.x == 0 && b.at.y == 0);
            cr_assert(mesh->has_uv && a.u > -1e-9 && a.u < 1 + 1e-9);
            cr_assert(is_on_axis || fabs(a.u - b.u) <= 2 * gw_vec3_distance(a.at, b.at), "%s", mesh->name);
        }
}

/* Two blanks keep a line from being skimmed. */
Test(scenefile, skimmed_lines_read_as_parsed_ones_do) {
    GW_DEFER(gw_writer_free) gw_writer first = {0};
    for (int pass = 0; pass < 2; pass++) {
        GW_DEFER(gw_writer_free) gw_writer body = {0};
        const char *const gap = pass ? "  " : " ";
        gw_put(&body, "mesh m\n");
        for (int i = 1; i < 4000; i++)
            gw_put_format(&body, "v%s%d -0.%d 1e-%d\r\nf%s%d %d %d\n", gap, i, i, i % 5, gap, i, i / 2 + 1,
                          i * 7 % (i + 1) / 2 + 1);
        cr_assert(read_body(gw_writer_text(&body)), "%s", error.cause);
        gw_scene_write(&scene, pass ? &text : &first);
        if (pass)
            cr_assert_str_eq(gw_writer_text(&text), gw_writer_text(&first));
        else
            gw_put_format(&body, "f 1 2 4000\n%100s", "");
        cr_assert(pass || (!read_body(gw_writer_text(&body)) && error.line == 8001));
    }
}
