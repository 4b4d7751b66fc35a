/* Depth of field: a blur across and then down, as wide as a thin lens's circle of confusion.

   Of two pixels, the nearer decides how far they mix. So a sharp thing neither bleeds into the blur behind it
   nor is bled into, while a blurred thing spreads over whatever it is in front of. */
#include "render/effectparts.h"

#include <string.h>

enum {
    RUN = 16,       /* pixels blurred together */
    CIRCLE = 3,     /* after the colours: the blur's radius in pixels, negative in front of the focus */
    TAP_LIMIT = 48, /* enough to reach GW_LINE_MARGIN */
};

typedef struct {
    int offset;           /* to each side */
    float nearest, width; /* it stands for `width` pixels, which begin beyond `nearest` */
} blur_tap;

typedef struct {
    ptrdiff_t before[TAP_LIMIT], after[TAP_LIMIT]; /* numbers from the pixel */
    int count;
} row_taps;

typedef struct {
    const gw_shot *shot;
    float *const *sheets;
    float *widest; /* the greatest radius in each row */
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
        job->taps[job->tap_count++] = (blur_tap){nearest + (width + 1) / 2, (float)nearest, (float)width};
        nearest += width;
    }
}

/* The taps that a blur of that radius reaches, for a pixel with that many neighbours on each side, which lie
 * `step` numbers apart. */
static void choose_taps(const focus_job *job, float radius, int before, int after, ptrdiff_t step,
                        row_taps *chosen) {
    int i = 0;
    for (; i < job->tap_count && job->taps[i].nearest < radius; i++) {
        chosen->before[i] = -step * GW_MIN(job->taps[i].offset, before);
        chosen->after[i] = step * GW_MIN(job->taps[i].offset, after);
    }
    chosen->count = i;
}

static void blur_run(const focus_job *job, float *const from[], const row_taps *taps, int x,
                     float sums[3][RUN]) {
    const float *const own = from[CIRCLE] + x;
    float red[RUN] = {0};
    float green[RUN] = {0};
    float blue[RUN] = {0};
    float total[RUN] = {0};
    float covered[RUN] = {0};
    for (int i = 0; i < taps->count; i++) {
        const blur_tap tap = job->taps[i];
        const ptrdiff_t a = x + taps->before[i];
        const ptrdiff_t b = x + taps->after[i];
        GW_SIDE_BY_SIDE for (int lane = 0; lane < RUN; lane++) {
            /* Each weighs what its blur covers of the tap, over the blur's width. One division serves both.
             */
            const float circle_a = from[CIRCLE][a + lane];
            const float circle_b = from[CIRCLE][b + lane];
            const float radius_a = fabsf(GW_MIN(circle_a, own[lane]));
            const float radius_b = fabsf(GW_MIN(circle_b, own[lane]));
            const float shared = 0.5F / ((radius_a + 0.5F) * (radius_b + 0.5F));
            const float weight_a =
                gw_float_within(radius_a - tap.nearest, 0, tap.width) * (radius_b + 0.5F) * shared;
            const float weight_b =
                gw_float_within(radius_b - tap.nearest, 0, tap.width) * (radius_a + 0.5F) * shared;
            red[lane] += weight_a * from[0][a + lane] + weight_b * from[0][b + lane];
            green[lane] += weight_a * from[1][a + lane] + weight_b * from[1][b + lane];
            blue[lane] += weight_a * from[2][a + lane] + weight_b * from[2][b + lane];
            total[lane] += weight_a + weight_b;
            covered[lane] +=
                (circle_a < own[lane] - 1 ? weight_a : 0) + (circle_b < own[lane] - 1 ? weight_b : 0);
        }
    }
    GW_SIDE_BY_SIDE for (int lane = 0; lane < RUN; lane++) {
        const float weight = gw_float_within(1 - covered[lane], 0, 1) / (2 * fabsf(own[lane]) + 1);
        const float scale = 1 / (total[lane] + weight);
        sums[0][lane] = (red[lane] + weight * from[0][x + lane]) * scale;
        sums[1][lane] = (green[lane] + weight * from[1][x + lane]) * scale;
        sums[2][lane] = (blue[lane] + weight * from[2][x + lane]) * scale;
    }
}

static void blur_row(const focus_job *job, float *const from[], const row_taps *taps, float *const to[],
                     size_t start) {
    const int width = job->shot->width;
    for (int x = 0; x < width; x += RUN) {
        float sums[3][RUN];
        blur_run(job, from, taps, x, sums);
        for (int channel = 0; channel < 3; channel++)
            if (x + RUN <= width)
                memcpy(to[channel] + start + x, sums[channel], sizeof sums[channel]);
            else
                memcpy(to[channel] + start + x, sums[channel], (size_t)(width - x) * sizeof(float));
    }
}

static float widest_of(const float *circles, int width) {
    float lanes[RUN] = {0};
    float widest = 0;
    int x = 0;
    for (; x + RUN <= width; x += RUN) {
        GW_SIDE_BY_SIDE for (int lane = 0; lane < RUN; lane++) lanes[lane] =
            GW_MAX(lanes[lane], fabsf(circles[x + lane]));
    }
    for (int lane = 0; lane < RUN; lane++)
        widest = GW_MAX(widest, lanes[lane]);
    for (; x < width; x++)
        widest = GW_MAX(widest, fabsf(circles[x]));
    return widest;
}

GW_FOR_EACH_WIDTH static void blur_across(const void *context, int row, float *const lines[]) {
    const focus_job *const job = context;
    const int width = job->shot->width;
    const size_t start = (size_t)row * (size_t)width;
    const float *const depth = job->shot->depth + start;
    float *const circles = job->sheets[CIRCLE] + start;
    GW_SIDE_BY_SIDE for (int x = 0; x < width; x++) circles[x] =
        gw_float_within(job->far_radius * (1 - job->focus / depth[x]), -job->near_radius, job->far_radius);
    const int reach = job->tap_count ? job->taps[job->tap_count - 1].offset : 0;
    for (int i = 0; i <= CIRCLE; i++) {
        memcpy(lines[i], i == CIRCLE ? circles : job->shot->colour[i] + start, (size_t)width * sizeof(float));
        for (int x = 0; x < reach; x++) {
            lines[i][-1 - x] = lines[i][0];
            lines[i][width + x] = lines[i][width - 1];
        }
    }
    job->widest[row] = widest_of(circles, width);
    row_taps taps;
    choose_taps(job, job->widest[row], reach, reach, 1, &taps);
    blur_row(job, lines, &taps, job->sheets, start);
}

GW_FOR_EACH_WIDTH static void blur_down(const void *context, int row, float *const lines[]) {
    (void)lines;
    const focus_job *const job = context;
    const size_t start = (size_t)row * (size_t)job->shot->width;
    float *from[CIRCLE + 1];
    for (int i = 0; i <= CIRCLE; i++)
        from[i] = job->sheets[i] + start;
    const int below = job->shot->height - 1 - row;
    const int reach = (int)job->near_radius + 1;
    float widest = 0;
    for (int y = row - GW_MIN(reach, row); y <= row + GW_MIN(reach, below); y++)
        widest = GW_MAX(widest, job->widest[y]);
    row_taps taps;
    choose_taps(job, widest, row, below, job->shot->width, &taps);
    blur_row(job, from, &taps, job->shot->colour, start);
}

bool gw_defocus(const gw_effects *effects, const gw_shot *shot, gw_error *error) {
    const float radius =
        (float)fmin(shot->scene->staging.focus.blur * shot->height / 100, GW_LINE_MARGIN / 3.0);
    GW_SCOPED float *widest = NULL;
    if (!GW_NEW(widest, (size_t)shot->height, error))
        return false;
    focus_job job = {.shot = shot,
                     .widest = widest,
                     .sheets = effects->sheets,
                     .focus = (float)fmin(focus_depth(effects, shot), GW_FAR_DEPTH),
                     .far_radius = radius,
                     .near_radius = 2 * radius};
    lay_taps(&job);
    return gw_work_rows(shot, shot->height, blur_across, &job, error) &&
           gw_work_rows(shot, shot->height, blur_down, &job, error);
}
