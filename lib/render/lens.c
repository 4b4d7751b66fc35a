/* Drops on the lens. Each lands, clings, then slides down and off, leaving beads that dry. It shows the
   picture round it small and upside down, as a ball of water does. Lengths are in heights of the picture. */
#include "render/effectparts.h"

#include <string.h>

enum { SHRINK = 4, BEADS = 5 };

#define USUAL_DROPS 14 /* to a square as high as the picture */
#define SLIDING 0.25   /* acceleration */

typedef struct {
    const gw_shot *shot;
    gw_pixel_sheet seen[3]; /* the picture before any drop */
} lens_job;

typedef struct {
    double x, y, radius;
    double stretch; /* of its upper half */
    double opacity;
} lens_drop;

GW_FOR_EACH_WIDTH static void shrink_picture(const void *context, int row, float *const lines[]) {
    const lens_job *const job = context;
    const int width = job->shot->width;
    for (int channel = 0; channel < 3; channel++) {
        float *const sums = memset(lines[0], 0, (size_t)width * sizeof(float));
        for (int y = row * SHRINK; y < (row + 1) * SHRINK; y++) {
            const float *const colour =
                job->shot->colour[channel] + (size_t)GW_MIN(y, job->shot->height - 1) * (size_t)width;
            GW_SIDE_BY_SIDE for (int x = 0; x < width; x++) sums[x] += gw_float_within(colour[x], 0, 2);
        }
        for (int x = width; x < width + SHRINK; x++)
            sums[x] = sums[width - 1];
        float *const small = gw_sheet_row(&job->seen[channel], row);
        const ptrdiff_t count = job->seen[channel].width;
        GW_SIDE_BY_SIDE for (ptrdiff_t x = 0; x < count; x++) small[x] =
            (sums[4 * x] + sums[4 * x + 1] + sums[4 * x + 2] + sums[4 * x + 3]) / 16;
    }
}

GW_FOR_EACH_CPU static void refract(const lens_job *job, lens_drop drop) {
    const gw_shot *const shot = job->shot;
    const double column = drop.x * shot->height;
    const double row = drop.y * shot->height;
    const double radius = drop.radius * shot->height;
    const int end = gw_floor_within(column + radius + 1, 0, shot->width);
    const int end_row = gw_floor_within(row + radius + 1, 0, shot->height);
    for (int y = gw_floor_within(row - radius * drop.stretch, 0, shot->height); y < end_row; y++) {
        const double down = (y + 0.5 - row) / (y + 0.5 < row ? radius * drop.stretch : radius);
        const double narrowing = down < 0 ? 1 - down * (drop.stretch - 1) * 0.6 : 1;
        for (int x = gw_floor_within(column - radius, 0, shot->width); x < end; x++) {
            const double right = (x + 0.5 - column) * narrowing / radius;
            const double out = right * right + down * down;
            if (out >= 1)
                continue;
            const double bend = (0.06 + 0.09 * out) * shot->height;
            const double glint = (right + 0.35) * (right + 0.35) + (down + 0.45) * (down + 0.45);
            const float shine = (float)(0.25 * gw_ease(1 - 24 * glint));
            const float rim = (float)(1.08 - out * out * (0.4 - 0.3 * down));
            const float cover = (float)(drop.opacity * gw_ease((1 - out) * 4));
            for (int channel = 0; channel < 3; channel++) {
                float *const colour = &shot->colour[channel][y * shot->width + x];
                const float seen = gw_sheet_at(&job->seen[channel], column - right * bend, row - down * bend);
                *colour += (seen * rim + shine - *colour) * cover;
            }
        }
    }
}

/* How far it has wandered sideways after sliding that far. */
static double wander(double slid, double phase) {
    return 0.008 * (gw_sin(phase + 17 * slid) - gw_sin(phase));
}

/* One of an endless series of drops, each of which is gone before the next lands. */
static void draw_series(const lens_job *job, uint64_t key) {
    const gw_shot *const shot = job->shot;
    gw_random random = {key};
    const double life = 6 + 4 * gw_random_unit(&random);
    const double lives = shot->time / life + gw_random_unit(&random);
    const double age = (lives - floor(lives)) * life;
    random.state = gw_effect_key(key, lives);
    lens_drop drop = {.x = gw_random_unit(&random) * shot->width / shot->height};
    drop.y = 0.9 * gw_random_unit(&random);
    const double size = gw_random_unit(&random);
    const double phase = 2 * GW_PI * gw_random_unit(&random);
    const double sliding = fmax(age - (life - 3.2), 0);
    const double slid = SLIDING / 2 * sliding * sliding;
    for (int i = 0; i < BEADS; i++) {
        const double left_at = 0.06 * (i + gw_random_unit(&random));
        const double dried = (sliding - sqrt(2 * left_at / SLIDING)) / 1.6;
        if (dried > 0 && dried < 1)
            refract(job, (lens_drop){drop.x + wander(left_at, phase), drop.y + left_at,
                                     0.007 * (1 - dried * dried), 1.2, 0.9});
    }
    drop.x += wander(slid, phase);
    drop.y += slid;
    drop.radius = 0.013 + 0.025 * size * size;
    drop.stretch = 1.1 + 0.7 * gw_ease(sliding);
    drop.opacity = gw_ease(age / 0.1);
    refract(job, drop);
}

bool gw_wet_lens(const gw_effects *effects, const gw_shot *shot, gw_error *error) {
    const int count = (int)ceil(USUAL_DROPS * shot->scene->staging.rain.drops *
                                fmin((double)shot->width / shot->height, 8));
    lens_job job = {.shot = shot};
    for (int channel = 0; channel < 3; channel++)
        job.seen[channel] = gw_sheet_over(shot, effects->sheets[channel], SHRINK);
    if (count && !gw_work_rows(shot, job.seen[0].height, shrink_picture, &job, error))
        return false;
    for (int i = 0; i < count; i++)
        draw_series(&job, gw_effect_key(~effects->seed, i));
    return true;
}
