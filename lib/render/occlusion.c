/* Ambient occlusion from the depth buffer, at half resolution.

   Nearness, 1 / depth, is linear across the picture of any plane. So two samples on opposite sides of a pixel
   fold towards the eye only where the surface is concave, and no normals are needed. A pair counts for less
   as either sample lies further off in space, so a thing well in front of another casts no halo on it. */
#include "render/effectparts.h"

#include <string.h>

enum { PAIRS = 24, PATTERNS = 5 }; /* rows take the patterns in turn, and are then blended */

#define LEAST_FOLD 0.08F /* a sine: the facets of a curved surface stay clean */

typedef struct {
    int x, y;
    float angle; /* that it spans at the eye */
    float share; /* of the radius, that it stands for */
} pair_offset;

typedef struct {
    const gw_shot *shot;
    gw_pixel_sheet nearness, rough, shade;
    bool is_across; /* the way that the shade is being smoothed */
    pair_offset pairs[PATTERNS][PAIRS];
} occlusion_job;

/* A spiral that is denser in the middle, where a distant corner needs its samples, dealt out among the
 * patterns. */
static void lay_pairs(occlusion_job *job) {
    const double widest = job->nearness.height / 7.0;
    for (int i = 0; i < PATTERNS * PAIRS; i++) {
        const int pattern = i % PATTERNS;
        const int pair = i / PATTERNS;
        const double part = (pair + (pattern * 3 % PATTERNS + 0.5) / PATTERNS) / PAIRS;
        const double radius = 1.5 + widest * part * part;
        const double turn = GW_PI * (0.618034 * pair + (double)pattern / PATTERNS);
        const double x = round(radius * gw_cos(turn));
        const double y = round(radius * gw_sin(turn));
        job->pairs[pattern][pair] = (pair_offset){
            (int)x, (int)y, (float)(2 * sqrt(x * x + y * y) / job->shot->focal), (float)(0.1 + part)};
    }
}

GW_FOR_EACH_WIDTH static void find_nearness(const void *context, int row, float *const lines[]) {
    (void)lines;
    const occlusion_job *const job = context;
    const float *const depth = job->shot->depth + (size_t)(2 * row) * (size_t)job->shot->width;
    float *const nearness = gw_sheet_row(&job->nearness, row);
    const ptrdiff_t width = job->nearness.width;
    GW_SIDE_BY_SIDE for (ptrdiff_t x = 0; x < width; x++) nearness[x] =
        1 / gw_float_within(depth[2 * x], 1e-9F, 1e9F);
}

static void add_pair(const occlusion_job *job, int row, pair_offset pair, float *const lines[]) {
    const float *const middle = gw_sheet_row(&job->nearness, row);
    const float *const ahead = gw_sheet_row(&job->nearness, row + pair.y);
    const float *const behind = gw_sheet_row(&job->nearness, row - pair.y);
    const float *const depths = lines[0];
    const float *const scales = lines[1];
    float *const folds = lines[2];
    float *const weights = lines[3];
    const int end = job->nearness.width - abs(pair.x);
    GW_SIDE_BY_SIDE for (int x = abs(pair.x); x < end; x++) {
        /* How far each rises towards the eye, and its distance squared, in units of the depth. */
        const float rise = gw_float_within((ahead[x + pair.x] - middle[x]) * depths[x], -1, 1e3F);
        const float other_rise = gw_float_within((behind[x - pair.x] - middle[x]) * depths[x], -1, 1e3F);
        const float span = pair.angle * pair.angle + rise * rise;
        const float other_span = pair.angle * pair.angle + other_rise * other_rise;
        const float fold = (rise + other_rise) * pair.angle / sqrtf(span * other_span);
        const float weight = pair.share * gw_float_within(1 - GW_MAX(span, other_span) * scales[x], 0, 1);
        folds[x] += weight * gw_float_within(fold - LEAST_FOLD, 0, 1);
        weights[x] += weight;
    }
}

GW_FOR_EACH_WIDTH static void find_folds(const void *context, int row, float *const lines[]) {
    const occlusion_job *const job = context;
    const gw_staging *const staging = &job->shot->scene->staging;
    const int width = job->nearness.width;
    const float *const nearness = gw_sheet_row(&job->nearness, row);
    const float per_radius = (float)(1 / fmax(staging->occlusion.radius, 1e-6));
    float *const depths = lines[0];
    float *const scales = lines[1];
    GW_SIDE_BY_SIDE for (int x = 0; x < width; x++) {
        depths[x] = 1 / nearness[x];
        scales[x] = depths[x] * per_radius * (depths[x] * per_radius);
    }
    memset(lines[2], 0, (size_t)width * sizeof(float));
    memset(lines[3], 0, (size_t)width * sizeof(float));
    const pair_offset *const pairs = job->pairs[row % PATTERNS];
    for (int i = 0; i < PAIRS; i++)
        if (abs(pairs[i].y) <= GW_MIN(row, job->nearness.height - 1 - row))
            add_pair(job, row, pairs[i], lines);

    /* Fog lies in front of a corner, and is not darkened with it. */
    const float fog_start = (float)staging->fog.start;
    const float fog_rate =
        staging->is_on[GW_EFFECT_FOG] ? (float)(0.5 / fmax(staging->fog.distance, 1e-6)) : 0;
    const float gain = (float)(2.8 * staging->occlusion.strength);
    const float *const folds = lines[2];
    const float *const weights = lines[3];
    float *const shade = gw_sheet_row(&job->shade, row);
    GW_SIDE_BY_SIDE for (int x = 0; x < width; x++) {
        const float fog = 1 + gw_float_within((depths[x] - fog_start) * fog_rate, 0, 1e6F);
        shade[x] = gain * folds[x] / ((weights[x] + 0.5F) * fog * fog);
    }
}

/* 1 where a depth and a nearness agree, falling to 0 where they differ by a tenth. */
static float agreement(float depth, float nearness) {
    return gw_float_within(1 - 10 * fabsf(depth * nearness - 1), 0, 1);
}

/* Over a row of each pattern, or as many columns, within one surface. */
GW_FOR_EACH_WIDTH static void smooth_shade(const void *context, int row, float *const lines[]) {
    const occlusion_job *const job = context;
    const int width = job->nearness.width;
    const float *const middle = gw_sheet_row(&job->nearness, row);
    float *const sums = memset(lines[0], 0, (size_t)width * sizeof(float));
    float *const weights = memset(lines[1], 0, (size_t)width * sizeof(float));
    float *const depths = lines[2];
    GW_SIDE_BY_SIDE for (int x = 0; x < width; x++) depths[x] = 1 / middle[x];
    for (int tap = -PATTERNS / 2; tap <= PATTERNS / 2; tap++) {
        const int shift = job->is_across ? tap : 0;
        const int y = gw_floor_within(row + tap - shift, 0, job->nearness.height - 1);
        const float *const nearness = gw_sheet_row(&job->nearness, y);
        const float *const rough = gw_sheet_row(&job->rough, y);
        const int start = GW_MAX(-shift, 0);
        const int end = width - GW_MAX(shift, 0);
        GW_SIDE_BY_SIDE for (int x = start; x < end; x++) {
            const float weight = agreement(depths[x], nearness[x + shift]);
            sums[x] += weight * rough[x + shift];
            weights[x] += weight;
        }
    }
    float *const shade = gw_sheet_row(&job->shade, row);
    GW_SIDE_BY_SIDE for (int x = 0; x < width; x++) shade[x] = sums[x] / weights[x];
}

GW_FOR_EACH_WIDTH static void darken(const void *context, int row, float *const lines[]) {
    const occlusion_job *const job = context;
    const int width = job->shot->width;
    const size_t start = (size_t)row * (size_t)width;
    gw_stretch_sheet(&job->shade, row, lines);
    gw_stretch_sheet(&job->nearness, row, lines + 2);
    const float *const depth = job->shot->depth + start;
    const float *const nearness = lines[2];
    float *const light = lines[0];
    GW_SIDE_BY_SIDE for (int x = 0; x < width; x++) {

        const float shade = light[x] * agreement(depth[x], nearness[x]);
        light[x] = 1 / (1 + shade + shade * shade);
    }
    for (int channel = 0; channel < 3; channel++) {
        float *const colour = job->shot->colour[channel] + start;
        GW_SIDE_BY_SIDE for (int x = 0; x < width; x++) colour[x] *= light[x];
    }
}

bool gw_darken_corners(const gw_effects *effects, const gw_shot *shot, gw_error *error) {
    occlusion_job job = {.shot = shot,
                         .nearness = gw_sheet_over(shot, effects->sheets[0], 2),
                         .rough = gw_sheet_over(shot, effects->sheets[1], 2),
                         .shade = gw_sheet_over(shot, effects->sheets[2], 2)};
    lay_pairs(&job);
    const int rows = job.nearness.height;
    bool ok = gw_work_rows(shot, rows, find_nearness, &job, error) &&
              gw_work_rows(shot, rows, find_folds, &job, error);
    for (int pass = 0; ok && pass < 4; pass++) {
        const gw_pixel_sheet last = job.shade;
        job.shade = job.rough;
        job.rough = last;
        job.is_across = pass % 2;
        ok = gw_work_rows(shot, rows, smooth_shade, &job, error);
    }
    return ok && gw_work_rows(shot, shot->height, darken, &job, error);
}
