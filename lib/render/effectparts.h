/* What the effects share among themselves. */
#ifndef GW_RENDER_EFFECTPARTS_H
#define GW_RENDER_EFFECTPARTS_H

#include "base/ease.h"
#include "base/random.h"
#include "render/effects.h"
#include "render/floats.h"

enum { GW_EFFECT_SHEETS = 4, GW_RAINDROP_SIZES = 3, GW_SPRAY_DROPS = 5, GW_SPRAY_STEPS = 20 };

#define GW_RAIN_STEP (1.0 / 60) /* seconds */

typedef struct {
    gw_vec3 centre;
    double radius;
} gw_effect_ball;

typedef struct {
    gw_vec3 centre, half;
} gw_rain_box;

/* Round each short run of a mesh's triangles. */
typedef GW_LIST(gw_rain_box) gw_mesh_boxes;

/* What lib/rigid finds for drops of water in the scene's wind. */
typedef struct {
    gw_vec3 velocities[GW_RAINDROP_SIZES];             /* near the ground, from the smallest */
    gw_vec3 spray[GW_SPRAY_STEPS + 1][GW_SPRAY_DROPS]; /* after each step, from where a drop struck */
} gw_rain_motion;

struct gw_effects {
    uint64_t seed;
    float *sheets[GW_EFFECT_SHEETS]; /* scratch, each with as much room as a shot's colour */
    gw_node_role *roles;
    gw_effect_ball *balls;                /* round each mesh */
    uint32_t subject;                     /* or GW_UNSET */
    gw_vec3 subject_centre, focus_centre; /* each in its node's frame */
    gw_rain_motion rain;
    gw_mesh_boxes *boxes; /* of each mesh, in the rain */
    size_t boxed_count;
};

/* Rounded down, and safe for any value. `least` is not negative. */
static inline int gw_floor_within(double value, int least, int most) {
    return (int)gw_double_within(value, least, most);
}

/* A new key from a key and a number, of which the fraction is ignored. */
static inline uint64_t gw_effect_key(uint64_t key, double number) {
    const int64_t whole = fabs(number) < 1e18 ? (int64_t)floor(number) : 0;
    return gw_hash(key + 0x9e3779b97f4a7c15U * ((uint64_t)whole + 1));
}

/* Round an instance, in the world. */
gw_effect_ball gw_ball_of_instance(const gw_effects *effects, const gw_shot *shot, uint32_t node);

/* A number for each square of `shrink` by `shrink` pixels. */
typedef struct {
    float *values;
    int width, height, shrink;
} gw_pixel_sheet;

gw_pixel_sheet gw_sheet_over(const gw_shot *shot, float *values, int shrink);

static inline float *gw_sheet_row(const gw_pixel_sheet *sheet, int row) {
    return sheet->values + (size_t)row * (size_t)sheet->width;
}

/* Interpolated at a point of the picture; beyond its edge, the edge goes on. */
float gw_sheet_at(const gw_pixel_sheet *sheet, double column, double row);

/* The same for a whole row of pixels, with a `shrink` of 2 or 4. It uses both of two lines of scratch, and
   leaves the result in the first. */
void gw_stretch_sheet(const gw_pixel_sheet *sheet, int row, float *const lines[2]);

/* Lines of scratch are as long as the picture is wide, with a margin at each end. */
enum { GW_SCRATCH_LINES = 4, GW_LINE_MARGIN = 2048 };
typedef void gw_row_work(const void *context, int row, float *const lines[GW_SCRATCH_LINES]);

/* On the shot's threads. */
bool gw_work_rows(const gw_shot *shot, int rows, gw_row_work *work, const void *context, gw_error *error);

/* The stages of gw_apply_effects, in order. */
bool gw_darken_corners(const gw_effects *effects, const gw_shot *shot, gw_error *error);
bool gw_defocus(const gw_effects *effects, const gw_shot *shot, gw_error *error);
bool gw_add_shafts(const gw_effects *effects, const gw_shot *shot, gw_error *error);
bool gw_draw_rain(const gw_effects *effects, const gw_shot *shot, gw_error *error);
bool gw_wet_lens(const gw_effects *effects, const gw_shot *shot, gw_error *error);

#endif
