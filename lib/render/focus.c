/* Depth of field: a blur across and then down, as wide as a thin lens's circle of confusion.

   Of two pixels, the nearer decides how far they mix. So a sharp thing neither bleeds into the blur behind it
   nor is bled into, while a blurred thing spreads over whatever it is in front of. */
#include "render/effectparts.h"

#include <string.h>

enum {
    RUN = 16,       /* pixels blurred together */
    CIRCLE = 3,     /* after the colours: the blur's radius in pixels, negative in front of the focus */
    TAP_LIMIT = 96, /* enough to reach GW_LINE_MARGIN */
};

typedef struct {
    int offset;
    float nearest, width; /* it stands for `width` pixels, which begin beyond `nearest` */
} blur_tap;

typedef struct {
    const gw_shot *shot;
    float *const *sheets;
    float focus, far_radius, near_radius;
    blur_tap taps[TAP_LIMIT];
    int tap_count;
} focus_job;

/* That of the middle of the view; or, if the sky is there, of the mean nearness of all else. */
static double seen_depth(const gw_shot *shot) {
    const float middle =
        shot->depth[(size_t)(shot->height / 2) * (size_t)shot->width + (size_t)shot->width / 2];
    if (middle < GW_FAR_DEPTH)
        return middle;
    double nearness = 0;
    double count = 0;
    for (size_t i = 0; i < (size_t)shot->width * (size_t)shot->height; i += 7)
        if (shot->depth[i] < GW_FAR_DEPTH) {
            nearness += 1 / shot->depth[i];
            count++;
        }
    return count > 0 ? count / nearness : GW_FAR_DEPTH;
}

static double focus_depth(const gw_effects *effects, const gw_shot *shot) {
    const gw_staging *const staging = &shot->scene->staging;
    if (staging->focus.distance > 0)
        return staging->focus.distance;
    const uint32_t node = staging->focus.node == GW_UNSET ? effects->subject : staging->focus.node;
    const double depth =
        node == GW_UNSET ? 0
                         : gw_shot_project(shot, gw_affine_apply(shot->maps[node], effects->focus_centre)).z;
    return depth > 0 ? depth : seen_depth(shot);
}

/* They thin out with distance, so that a wide blur costs little more than a narrow one. */
static void lay_taps(focus_job *job) {
    for (int nearest = 0; (float)nearest < job->near_radius;) {
        const int width = 1 + nearest / 10 * 2;
        for (int side = -1; side <= 1; side += 2)
            job->taps[job->tap_count++] =
                (blur_tap){side * (nearest + (width + 1) / 2), (float)nearest, (float)width};
        nearest += width;
    }
}

/* Each tap lies `offsets[tap]` numbers from its pixel. */
static void blur_run(const focus_job *job, float *const from[], const ptrdiff_t *offsets, int x,
                     float sums[3][RUN]) {
    const float *const own = from[CIRCLE] + x;
    float red[RUN] = {0};
    float green[RUN] = {0};
    float blue[RUN] = {0};
    float total[RUN] = {0};
    float covered[RUN] = {0};
    for (int i = 0; i < job->tap_count; i++) {
        const blur_tap tap = job->taps[i];
        const ptrdiff_t at = x + offsets[i];
        GW_SIDE_BY_SIDE for (int lane = 0; lane < RUN; lane++) {
            const float circle = from[CIRCLE][at + lane];
            const float radius = fabsf(GW_MIN(circle, own[lane]));
            const float weight = gw_clamp_float(radius - tap.nearest, 0, tap.width) / (2 * radius + 1);
            red[lane] += weight * from[0][at + lane];
            green[lane] += weight * from[1][at + lane];
            blue[lane] += weight * from[2][at + lane];
            total[lane] += weight;
            covered[lane] += circle < own[lane] - 1 ? weight : 0;
        }
    }
    GW_SIDE_BY_SIDE for (int lane = 0; lane < RUN; lane++) {
        const float weight = gw_clamp_float(1 - covered[lane], 0, 1) / (2 * fabsf(own[lane]) + 1);
        const float scale = 1 / (total[lane] + weight);
        sums[0][lane] = (red[lane] + weight * from[0][x + lane]) * scale;
        sums[1][lane] = (green[lane] + weight * from[1][x + lane]) * scale;
        sums[2][lane] = (blue[lane] + weight * from[2][x + lane]) * scale;
    }
}

static void blur_row(const focus_job *job, float *const from[], const ptrdiff_t *offsets, float *const to[],
                     size_t start) {
    const int width = job->shot->width;
    for (int x = 0; x < width; x += RUN) {
        float sums[3][RUN];
        blur_run(job, from, offsets, x, sums);
        for (int channel = 0; channel < 3; channel++)
            if (x + RUN <= width)
                memcpy(to[channel] + start + x, sums[channel], sizeof sums[channel]);
            else
                memcpy(to[channel] + start + x, sums[channel], (size_t)(width - x) * sizeof(float));
    }
}

GW_FOR_EACH_WIDTH static void blur_across(const void *context, int row, float *const lines[]) {
    const focus_job *const job = context;
    const int width = job->shot->width;
    const size_t start = (size_t)row * (size_t)width;
    const float *const depth = job->shot->depth + start;
    float *const circles = job->sheets[CIRCLE] + start;
    GW_SIDE_BY_SIDE for (int x = 0; x < width; x++) circles[x] =
        gw_clamp_float(job->far_radius * (1 - job->focus / depth[x]), -job->near_radius, job->far_radius);
    const int reach = job->tap_count ? job->taps[job->tap_count - 1].offset : 0;
    for (int i = 0; i <= CIRCLE; i++) {
        memcpy(lines[i], i == CIRCLE ? circles : job->shot->colour[i] + start, (size_t)width * sizeof(float));
        for (int x = 0; x < reach; x++) {
            lines[i][-1 - x] = lines[i][0];
            lines[i][width + x] = lines[i][width - 1];
        }
    }
    ptrdiff_t offsets[TAP_LIMIT];
    for (int i = 0; i < job->tap_count; i++)
        offsets[i] = job->taps[i].offset;
    blur_row(job, lines, offsets, job->sheets, start);
}

GW_FOR_EACH_WIDTH static void blur_down(const void *context, int row, float *const lines[]) {
    (void)lines;
    const focus_job *const job = context;
    const size_t start = (size_t)row * (size_t)job->shot->width;
    float *from[CIRCLE + 1];
    for (int i = 0; i <= CIRCLE; i++)
        from[i] = job->sheets[i] + start;
    ptrdiff_t offsets[TAP_LIMIT];
    for (int i = 0; i < job->tap_count; i++)
        offsets[i] = (ptrdiff_t)job->shot->width *
                     (gw_floor_within(row + job->taps[i].offset, 0, job->shot->height - 1) - row);
    blur_row(job, from, offsets, job->shot->colour, start);
}

bool gw_defocus(const gw_effects *effects, const gw_shot *shot, gw_error *error) {
    const float radius =
        (float)fmin(shot->scene->staging.focus.blur * shot->height / 100, GW_LINE_MARGIN / 3.0);
    focus_job job = {.shot = shot,
                     .sheets = effects->sheets,
                     .focus = (float)fmin(focus_depth(effects, shot), GW_FAR_DEPTH),
                     .far_radius = radius,
                     .near_radius = 2 * radius};
    lay_taps(&job);
    return gw_work_rows(shot, shot->height, blur_across, &job, error) &&
           gw_work_rows(shot, shot->height, blur_down, &job, error);
}
