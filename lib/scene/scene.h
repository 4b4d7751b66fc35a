/* A 3D scene: meshes, materials, a tree of nodes that show them, light them and look at them, and tracks of
   keyframes that move the nodes. Metres and seconds, in the space of base/vector.h.

   A tool builds one with the gw_scene_add functions, which copy names, and prints it with scenefile.h. */
#ifndef GW_SCENE_SCENE_H
#define GW_SCENE_SCENE_H

#include "base/names.h"
#include "scene/mesh.h"
#include "scene/staging.h"
#include "scene/texture.h"

typedef struct {
    char *name;
    gw_tint colour, glow;
    double opacity, roughness, metal; /* 0 to 1 */
    double sides;                     /* 1, or 2 to show the back as well */
    uint32_t texture;                 /* multiplies colour and opacity; or GW_UNSET */
    double repeat[2];                 /* multiplies u and v; the texture tiles */
    struct {
        double amplitude; /* metres that a vertex may move; 0 for none */
        double frequency; /* waves across a patch's texture space, -1 to 1 */
        double speed;     /* waves a second */
    } noise;
} gw_material;

/* What is black, glowing and translucent, as a trail is, stops neither sun nor rain; nor does what is unseen.
 */
static inline bool gw_is_only_light(gw_material material) {
    return material.opacity == 0 || (material.opacity < 1 && gw_vec3_length(material.colour) == 0 &&
                                     gw_vec3_length(material.glow) > 0);
}

/* Stretch, then rotate, then move; all in the parent's frame. */
typedef struct {
    gw_vec3 at;
    gw_quat rotation;
    gw_vec3 size;
} gw_placement;

#define GW_NODE_NAMES "group|instance|camera|sun|lamp|sky"
typedef enum { GW_GROUP, GW_INSTANCE, GW_CAMERA, GW_SUN, GW_LAMP, GW_SKY } gw_node_kind;

/* What a node is to the effects. A selective depth pre-pass takes the player, the target and the world, and
   leaves out foliage and props. An unmarked node has its parent's role, and without a parent is world. */
#define GW_ROLE_NAMES "player|target|world|foliage|prop"
typedef enum {
    GW_ROLE_UNMARKED,
    GW_ROLE_PLAYER,
    GW_ROLE_TARGET,
    GW_ROLE_WORLD,
    GW_ROLE_FOLIAGE,
    GW_ROLE_PROP
} gw_node_role;

/* A camera looks, and a sun shines, along its own +x. */
typedef struct {
    gw_node_kind kind;
    char *name;        /* NULL will do unless it is a parent or has a track */
    uint32_t parent;   /* an earlier node */
    gw_node_role role; /* as marked; gw_scene_roles resolves it */
    gw_placement placement;
    uint32_t mesh, material; /* of an instance */
    gw_tint colour;          /* of a light */
    double intensity;  /* of a light: at 1 a white surface that faces it (a lamp: from 1 m) shows white */
    double fov;        /* of a camera: degrees from bottom to top */
    unsigned animated; /* the channels that its tracks move */
} gw_scene_node;

/* The parts of a placement, as bits. */
enum { GW_CHANNEL_AT = 1, GW_CHANNEL_ROTATION = 2, GW_CHANNEL_SIZE = 4 };

/* Those in which it does anything. */
unsigned gw_changed_channels(const gw_placement *placement);

typedef struct {
    double time;
    gw_placement placement; /* only the track's channels count */
} gw_key;

/* Before its first key and after its last, a track holds still. */
typedef struct {
    uint32_t node;
    unsigned channels;
    bool is_stepped; /* it jumps at each key; otherwise it moves evenly between them */
    GW_LIST(gw_key) keys;
} gw_scene_track;

/* Zero is empty. Things refer to each other by their positions in these lists. */
typedef struct {
    GW_LIST(gw_material) materials;
    GW_LIST(gw_mesh) meshes;
    GW_LIST(gw_scene_node) nodes;
    GW_LIST(gw_scene_track) tracks;
    GW_LIST(gw_texture) textures;
    gw_staging staging;
    GW_LIST(gw_error) warnings; /* about files that its models name and lack */
} gw_scene;

void gw_scene_free(gw_scene *scene);

gw_material gw_default_material(void);
gw_scene_node gw_default_node(gw_node_kind kind);

/* Each gives the position of what it adds, unless `number` is NULL. Names differ within a list. */
bool gw_scene_add_material(gw_scene *scene, const char *name, gw_material material, uint32_t *number,
                           gw_error *error);
bool gw_scene_add_node(gw_scene *scene, const char *name, gw_scene_node node, uint32_t *number,
                       gw_error *error);

/* An empty mesh to fill; or the whole solid, for one of GW_SOLID_NAMES. */
bool gw_scene_add_mesh(gw_scene *scene, const char *name, uint32_t *number, gw_error *error);

/* The whole pattern, for one of GW_PATTERN_NAMES; otherwise only the name of a file, for gw_scene_write. */
bool gw_scene_add_texture(gw_scene *scene, const char *name, uint32_t *number, gw_error *error);

/* A node's channel has one track at most. */
bool gw_scene_add_track(gw_scene *scene, uint32_t node, unsigned channels, bool is_stepped, uint32_t *number,
                        gw_error *error);

/* Times rise from 0 or later. A run of equal keys is kept as its two ends, so what rests costs nothing. */
bool gw_track_add_key(gw_scene_track *track, double time, gw_placement placement, gw_error *error);

/* For each node, the map from its own frame to the world at that time. */
bool gw_scene_pose(const gw_scene *scene, double time, gw_affine *maps, gw_error *error);

/* The same for one node. */
gw_affine gw_scene_node_map(const gw_scene *scene, uint32_t node, double time);

/* Keeps the failure in `error` as a warning, with what comes of it. */
bool gw_scene_warn(gw_scene *scene, const char *outcome, gw_error *error);

/* For each node, its role; never GW_ROLE_UNMARKED. */
void gw_scene_roles(const gw_scene *scene, gw_node_role *roles);

/* The time of the last key. */
double gw_scene_duration(const gw_scene *scene);

/* In proportion to the light itself. */
gw_vec3 gw_linear_tint(gw_tint tint);

#endif
