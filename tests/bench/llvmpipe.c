/* llvmpipe SCENE THREADS: the cost of a frame in this renderer and in Mesa's llvmpipe, in turns.
   The scene has a camera, one sun, one sky, and opaque instances with no texture. Mesa gets it as one vertex
   buffer, and draws no sky. It is timed with this renderer's lighting, and with OpenGL's own at vertices. */
#include "base/number.h"
#include "render/framing.h"
#include "scene/scenefile.h"

#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>
#include <stdio.h>
#include <time.h>

enum { WIDTH = 1280, HEIGHT = 720, PIXELS = WIDTH * HEIGHT, ROUNDS = 9 };
enum { DRAFT, SHADER, FIXED, FULL, RUNNERS };

static const char *const SHADERS[] = {
    "varying vec3 place, normal, colour;"
    "void main() { place = gl_Vertex.xyz; normal = gl_Normal; colour = gl_Color.rgb;"
    "  gl_Position = gl_ProjectionMatrix * gl_Vertex; }",
    "varying vec3 place, normal, colour;"
    "void main() { vec3 n = normalize(normal), v = -normalize(place), l = gl_LightSource[0].position.xyz;"
    "  vec3 h = normalize(v + l);"
    "  float a = 0.64, nl = max(dot(n, l), 0.0), nv = abs(dot(n, v)) + 1e-4, nh = max(dot(n, h), 0.0);"
    "  float d = nh * nh * (a * a - 1.0) + 1.0, e = 1.0 - dot(v, h);"
    "  float gloss = 0.5 * a * a / (d * d * mix(2.0 * nl * nv, nl + nv, a));"
    "  vec3 c = colour * gl_LightModel.ambient.rgb +"
    "    gl_LightSource[0].diffuse.rgb * nl * (colour + gloss * (0.04 + 0.96 * e * e * e * e * e));"
    "  gl_FragColor = vec4(1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, 1.0); }"};

typedef struct {
    float place[3], normal[3], colour[3];
} vertex;

typedef struct {
    gw_scene scene;
    gw_vantage view;
    GW_LIST(vertex) vertices;
    GW_LIST(uint32_t) corners;
    GLuint program;
    gw_renderer *draft, *full;
    uint8_t ours[3 * PIXELS], theirs[4 * PIXELS];
} contest;

static void put(float *to, gw_vec3 v) {
    to[0] = (float)v.x;
    to[1] = (float)v.y;
    to[2] = (float)v.z;
}

/* OpenGL's eye looks along -z. */
static gw_vec3 seen(const contest *c, gw_vec3 v) {
    return (gw_vec3){-gw_vec3_dot(v, c->view.axes.y), gw_vec3_dot(v, c->view.axes.z),
                     -gw_vec3_dot(v, c->view.axes.x)};
}

static bool add_instance(contest *c, const gw_scene_node *node, gw_affine map, gw_error *error) {
    const gw_mesh *const mesh = &c->scene.meshes.items[node->mesh];
    const uint32_t first = (uint32_t)c->vertices.count;
    GW_SCOPED gw_vec3 *normals = NULL;
    if (!GW_NEW(normals, mesh->vertices.count, error))
        return false;
    gw_mesh_normals(mesh, normals);
    const gw_mat3 turn = gw_mat3_transpose(gw_mat3_inverse(map.linear));
    bool ok = true;
    for (size_t i = 0; ok && i < mesh->vertices.count; i++) {
        vertex v;
        put(v.place, seen(c, gw_vec3_sub(gw_affine_apply(map, mesh->vertices.items[i].at), c->view.eye)));
        put(v.normal, seen(c, gw_vec3_unit(gw_mat3_apply(turn, normals[i]))));
        put(v.colour, gw_linear_tint(c->scene.materials.items[node->material].colour));
        ok = GW_PUSH(c->vertices, error, v);
    }
    for (size_t i = 0; ok && i < mesh->corners.count; i++)
        ok = GW_PUSH(c->corners, error, first + mesh->corners.items[i]);
    return ok;
}

static bool add_nodes(contest *c, gw_error *error) {
    GW_SCOPED gw_affine *maps = NULL;
    bool ok = GW_NEW(maps, c->scene.nodes.count, error) && gw_scene_pose(&c->scene, 0, maps, error);
    for (size_t i = 0; ok && i < c->scene.nodes.count; i++) {
        const gw_scene_node *const node = &c->scene.nodes.items[i];
        float values[4] = {0};
        put(values, gw_vec3_scale(gw_linear_tint(node->colour), node->intensity));
        if (node->kind == GW_SKY)
            glLightModelfv(GL_LIGHT_MODEL_AMBIENT, values);
        if (node->kind == GW_SUN) {
            glLightfv(GL_LIGHT0, GL_DIFFUSE, values);
            put(values, seen(c, gw_vec3_scale(maps[i].linear.x, -1)));
            glLightfv(GL_LIGHT0, GL_POSITION, values);
        }
        ok = node->kind != GW_INSTANCE || add_instance(c, node, maps[i], error);
    }
    return ok;
}

static bool start_mesa(contest *c, gw_error *error) {
    OSMesaContext context = OSMesaCreateContextExt(OSMESA_RGBA, 24, 0, 0, NULL);
    if (!context || !OSMesaMakeCurrent(context, c->theirs, GL_UNSIGNED_BYTE, WIDTH, HEIGHT))
        return GW_FAIL(error, "OSMesa does not start");
    if (!add_nodes(c, error))
        return false;
    OSMesaPixelStore(OSMESA_Y_UP, 0);
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(c->vertices.count * sizeof(vertex)), c->vertices.items,
                 GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 2);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(c->corners.count * 4), c->corners.items,
                 GL_STATIC_DRAW);
    /* NOLINTBEGIN(performance-no-int-to-ptr): OpenGL takes offsets as pointers */
    glVertexPointer(3, GL_FLOAT, sizeof(vertex), NULL);
    glNormalPointer(GL_FLOAT, sizeof(vertex), (void *)offsetof(vertex, normal));
    glColorPointer(3, GL_FLOAT, sizeof(vertex), (void *)offsetof(vertex, colour));
    /* NOLINTEND(performance-no-int-to-ptr) */
    static const GLenum ARRAYS[] = {GL_VERTEX_ARRAY, GL_NORMAL_ARRAY, GL_COLOR_ARRAY};
    static const GLenum FEATURES[] = {GL_DEPTH_TEST, GL_CULL_FACE, GL_LIGHTING, GL_LIGHT0, GL_COLOR_MATERIAL};
    for (size_t i = 0; i < GW_COUNT(ARRAYS); i++)
        glEnableClientState(ARRAYS[i]);
    for (size_t i = 0; i < GW_COUNT(FEATURES); i++)
        glEnable(FEATURES[i]);
    const double top = 0.1 * tan(c->view.fov * GW_DEGREE / 2);
    glMatrixMode(GL_PROJECTION);
    glFrustum(-top * WIDTH / HEIGHT, top * WIDTH / HEIGHT, -top, top, 0.1, 1000);
    c->program = glCreateProgram();
    for (int i = 0; i < 2; i++) {
        const GLuint shader = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 1, &SHADERS[i], NULL);
        glCompileShader(shader);
        glAttachShader(c->program, shader);
    }
    glLinkProgram(c->program);
    glUseProgram(c->program);
    return glGetError() == GL_NO_ERROR || GW_FAIL(error, "OSMesa refuses the scene or the shaders");
}

static bool draw(contest *c, int runner, gw_error *error) {
    if (runner == DRAFT || runner == FULL)
        return gw_render(runner == FULL ? c->full : c->draft, 0, c->view, c->ours, error);
    glUseProgram(runner == SHADER ? c->program : 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDrawElements(GL_TRIANGLES, (GLsizei)c->corners.count, GL_UNSIGNED_INT, NULL);
    glFinish();
    return true;
}

static double milliseconds(clockid_t which) {
    struct timespec now;
    clock_gettime(which, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* In levels of 255, over the pixels that Mesa drew: it shows that both did the same work. */
static double mean_difference(const contest *c) {
    double sum = 0;
    double count = 0;
    for (size_t i = 0; i < PIXELS; i++)
        for (size_t k = 0; k < 3 && c->theirs[4 * i + 3]; k++) {
            sum += abs(c->ours[3 * i + k] - c->theirs[4 * i + k]);
            count++;
        }
    return sum / count;
}

static bool race(contest *c, gw_error *error) {
    static const clockid_t CLOCKS[] = {CLOCK_MONOTONIC, CLOCK_PROCESS_CPUTIME_ID};
    double least[RUNNERS][2];
    double difference = 0;
    for (int turn = 0; turn < ROUNDS * RUNNERS; turn++) {
        const double starts[] = {milliseconds(CLOCKS[0]), milliseconds(CLOCKS[1])};
        if (!draw(c, turn % RUNNERS, error))
            return false;
        for (int k = 0; k < 2; k++)
            least[turn % RUNNERS][k] = fmin(milliseconds(CLOCKS[k]) - starts[k],
                                            turn < RUNNERS ? INFINITY : least[turn % RUNNERS][k]);
        if (turn == SHADER)
            difference = mean_difference(c);
    }
    printf("triangles\tdifference\tdraft\tdraft_cpu\tshader\tshader_cpu\tfixed\tfixed_cpu\tfull\tfull_cpu\n%"
           "zu\t%.3f",
           c->corners.count / 3, difference);
    for (int i = 0; i < RUNNERS; i++)
        printf("\t%.2f\t%.2f", least[i][0], least[i][1]);
    putchar('\n');
    return true;
}

static bool run(contest *c, const char *path, const char *threads, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    int64_t count = 0;
    uint32_t camera = 0;
    if (!gw_parse_integer(threads, 1, 256, &count))
        return GW_FAIL(error, "THREADS is a whole number");
    setenv("LP_NUM_THREADS", count > 1 ? threads : "0", 1); /* with 0 it draws in the calling thread */
    gw_render_settings full = gw_default_render_settings();
    full.threads = (int)count;
    gw_render_settings draft = full;
    draft.has_antialiasing = draft.has_shadows = false;
    return gw_reader_open(&reader, path, error) && gw_scene_read(&c->scene, &reader, error) &&
           gw_find_camera(&c->scene, "view", &camera, error) &&
           gw_camera_vantage(&c->scene, camera, 0, &c->view, error) &&
           gw_renderer_new(&c->draft, &c->scene, draft, error) &&
           gw_renderer_new(&c->full, &c->scene, full, error) && start_mesa(c, error) && race(c, error);
}

int main(int argc, char **argv) {
    static contest c;
    gw_error error = {.cause = "usage: llvmpipe SCENE THREADS"};
    if (argc == 3 && run(&c, argv[1], argv[2], &error))
        return 0;
    (void)fprintf(stderr, "llvmpipe: %s\n", error.cause);
    return 2;
}
