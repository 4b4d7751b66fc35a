/* Sun shafts: the open sky round the sun, smeared away from it, at a quarter of the resolution. Three passes
   of four samples, each pass with a quarter of the last one's stride, do the work of 64. */
#include "render/effectparts.h"

#include <string.h>

enum { SHRINK = 4, SAMPLES = 4, ALL_SAMPLES = 64, PROBES = 96 };

#define GLOW_COSINE 0.82F /* of the angle from the sun at which the sky stops giving shafts: 35 degrees */
#define PROBE_ANGLE 0.08  /* radians: a sun is hidden when this much round it is */

typedef struct {
    const gw_shot *shot;
    gw_vec3 sun; /* its column and row, and the cosine of its angle from the view's front */
    gw_pixel_sheet from, to;
    double closing; /* each sample is this part of the last one's distance from the sun */
    float light[3];
} shaft_job;

/* From 0 to 1. Nothing is known of what lies outside the picture, so a sun there is as open as the nearest
   edge, and fades as it leaves. */
static double sun_openness(const gw_shot *shot, gw_vec3 sun) {
    int open = 0;
    for (int i = 0; i < PROBES; i++) {
        const double radius = shot->focal * PROBE_ANGLE * sqrt((double)i / PROBES);
        const int x = gw_floor_within(sun.x + radius * gw_cos(2.399963 * i), 0, shot->width - 1);
        const int y = gw_floor_within(sun.y + radius * gw_sin(2.399963 * i), 0, shot->height - 1);
        open += shot->depth[(size_t)y * (size_t)shot->width + (size_t)x] >= GW_FAR_DEPTH;
    }
    const double outside = fmax(fmax(-sun.x, sun.x - shot->width), fmax(-sun.y, sun.y - shot->height));
    return gw_ease(5.0 * open / PROBES) * gw_ease(1 - outside / (0.6 * shot->focal));
}

GW_FOR_EACH_WIDTH static void find_glow(const void *context, int row, float *const lines[]) {
    const shaft_job *const job = context;
    const gw_shot *const shot = job->shot;
    const int width = shot->width;
    float *const open = memset(lines[0], 0, (size_t)(width + SHRINK) * sizeof(float));
    for (int y = row * SHRINK; y < (row + 1) * SHRINK; y++) {
        const float *const depth = shot->depth + (size_t)GW_MIN(y, shot->height - 1) * (size_t)width;
        GW_SIDE_BY_SIDE for (int x = 0; x < width; x++) open[x] += depth[x] >= GW_FAR_DEPTH ? 1.0F / 16 : 0;
    }
    for (int x = width; x < width + SHRINK; x++)
        open[x] = open[width - 1];
    const gw_vec3 sun = gw_mat3_apply(gw_mat3_transpose(shot->view.axes), shot->to_sun);
    const float step = (float)(SHRINK / shot->focal);
    const float first = (float)((width - SHRINK) / 2.0 / shot->focal);
    const float up = (float)((shot->height / 2.0 - (row + 0.5) * SHRINK) / shot->focal);
    const float along = (float)(sun.x + up * sun.z);
    float *const glow = gw_sheet_row(&job->to, row);
    const int count = job->to.width;
    for (int x = 0; x < count; x++) {
        const float left = first - (float)x * step;
        const float cosine = (along + left * (float)sun.y) / sqrtf(1 + left * left + up * up);
        const float part = gw_float_within((cosine - GLOW_COSINE) / (1 - GLOW_COSINE), 0, 1);
        const float *const square = open + (ptrdiff_t)SHRINK * x;
        glow[x] = part * part * (square[0] + square[1] + square[2] + square[3]);
    }
}

/* Samples crowd towards the sun, so each is weighted by the stretch that it stands for. */
GW_FOR_EACH_WIDTH static void smear(const void *context, int row, float *const lines[]) {
    const shaft_job *const job = context;
    const int width = job->to.width;
    float *const sums = memset(gw_sheet_row(&job->to, row), 0, (size_t)width * sizeof(float));
    float *const line = lines[0];
    const double total = (1 + job->closing) * (1 + job->closing * job->closing);
    double scale = 1;
    for (int sample = 0; sample < SAMPLES; sample++) {
        const double y = (job->sun.y / SHRINK - 0.5) * (1 - scale) + row * scale;
        const int low = gw_floor_within(y, 0, job->from.height - 1);
        const float *const above = gw_sheet_row(&job->from, low);
        const float *const below = gw_sheet_row(&job->from, GW_MIN(low + 1, job->from.height - 1));
        const float part = gw_float_within((float)(y - low), 0, 1);
        const float weight = (float)(scale / total);
        GW_SIDE_BY_SIDE for (int x = 0; x < width; x++) line[x] =
            weight * (above[x] + (below[x] - above[x]) * part);
        line[width] = line[width - 1];
        const float first = (float)((job->sun.x / SHRINK - 0.5) * (1 - scale));
        const float stride = (float)scale;
        GW_SIDE_BY_SIDE for (int x = 0; x < width; x++) {
            const float at = gw_float_within(first + (float)x * stride, 0, (float)(width - 1));
            const int left = (int)at;
            sums[x] += line[left] + (line[left + 1] - line[left]) * (at - (float)left);
        }
        scale *= job->closing;
    }
}

/* It lifts each colour part of the way to white, so that nothing burns out. */
GW_FOR_EACH_WIDTH static void brighten(const void *context, int row, float *const lines[]) {
    const shaft_job *const job = context;
    const int width = job->shot->width;
    gw_stretch_sheet(&job->to, row, lines);
    const float *const shaft = lines[0];
    for (int channel = 0; channel < 3; channel++) {
        float *const colour = job->shot->colour[channel] + (size_t)row * (size_t)width;
        const float light = job->light[channel];
        GW_SIDE_BY_SIDE for (int x = 0; x < width; x++) {
            const float added = light * shaft[x] * shaft[x];
            colour[x] += gw_float_within(1 - colour[x], 0, 1) * added / (1 + added);
        }
    }
}

bool gw_add_shafts(const gw_effects *effects, const gw_shot *shot, gw_error *error) {
    const gw_staging *const staging = &shot->scene->staging;
    gw_shot centred = *shot;
    centred.view.eye = (gw_vec3){0, 0, 0};
    const gw_vec3 sun = gw_shot_project(&centred, shot->to_sun);
    const double strength = sun.z > 0 ? 1.5 * staging->shafts.strength * sun_openness(shot, sun) : 0;
    const gw_vec3 light = gw_vec3_scale(shot->sun_colour, strength);
    if (gw_vec3_length(light) == 0)
        return true;
    shaft_job job = {.shot = shot,
                     .sun = sun,
                     .from = gw_sheet_over(shot, effects->sheets[0], SHRINK),
                     .to = gw_sheet_over(shot, effects->sheets[1], SHRINK),
                     .light = {(float)light.x, (float)light.y, (float)light.z}};
    if (!gw_work_rows(shot, job.to.height, find_glow, &job, error))
        return false;
    for (int stride = ALL_SAMPLES / SAMPLES; stride >= 1; stride /= SAMPLES) {
        const gw_pixel_sheet last = job.to;
        job.to = job.from;
        job.from = last;
        job.closing = gw_pow(fmax(1 - staging->shafts.length, 0.02), (double)stride / ALL_SAMPLES);
        if (!gw_work_rows(shot, job.to.height, smear, &job, error))
            return false;
    }
    return gw_work_rows(shot, shot->height, brighten, &job, error);
}
