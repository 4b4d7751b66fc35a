/* Rain in the air and its splashes, drawn as fine strokes behind whatever the depth buffer holds. */
#include "base/threads.h"
#include "render/rainfall.h"
#include "rigid/body.h"

enum { RING_SIDES = 12 };

#define EXPOSURE 0.03 /* seconds of its fall that a streak shows */
#define NEAREST 0.4   /* metres: a drop closer to the lens is a blur too faint to see */

typedef struct {
    const gw_shot *shot;
    const gw_effects *effects;
    gw_rainfall falls[GW_RAINDROP_SIZES];
    float colour[3];
    double circle[RING_SIDES + 1][2];
} rain_job;

typedef struct {
    double width; /* metres */
    double opacity;
    double lift; /* its depth is multiplied by this, so that it can lie on a surface */
} rain_pen;

static float overlap(int pixel, float from, float to) {
    return gw_float_within(GW_MIN(to, (float)pixel + 1) - GW_MAX(from, (float)pixel), 0, 1);
}

/* Between two projected points, along whichever axis it runs further on. */
GW_FOR_EACH_CPU static void stroke(const rain_job *job, gw_vec3 from, gw_vec3 to, rain_pen pen) {
    const gw_shot *const shot = job->shot;
    const bool is_steep = fabs(to.y - from.y) >= fabs(to.x - from.x);
    const gw_vec3 a = is_steep ? (gw_vec3){from.y, from.x, from.z} : from;
    const gw_vec3 b = is_steep ? (gw_vec3){to.y, to.x, to.z} : to;
    if (!(a.z > NEAREST && b.z > NEAREST) || a.x == b.x)
        return;
    const int length = is_steep ? shot->height : shot->width;
    const int breadth = is_steep ? shot->width : shot->height;
    const float start = (float)GW_MIN(a.x, b.x);
    const float end = (float)GW_MAX(a.x, b.x);
    /* One thinner than a pixel is drawn fainter instead. */
    const double width = pen.width * shot->focal / a.z;
    const float half = (float)GW_MAX(width, 1) / 2;
    const float opacity = (float)(pen.opacity * GW_MIN(width, 1));
    const double per_pixel = 1 / (b.x - a.x);
    const int last = gw_floor_within(end + 1, 0, length);
    for (int along = gw_floor_within(start, 0, length); along < last; along++) {
        const float part = gw_float_within((float)((along + 0.5 - a.x) * per_pixel), 0, 1);
        const float middle = (float)(a.y + (b.y - a.y) * part);
        const float depth = (float)((a.z + (b.z - a.z) * part) * pen.lift);
        const float strength = opacity * overlap(along, start, end);
        const int beyond = gw_floor_within(middle + half + 1, 0, breadth);
        for (int across = gw_floor_within(middle - half, 0, breadth); across < beyond; across++) {
            const int pixel = is_steep ? along * shot->width + across : across * shot->width + along;
            const float cover =
                depth < shot->depth[pixel] ? strength * overlap(across, middle - half, middle + half) : 0;
            for (int channel = 0; cover > 0 && channel < 3; channel++)
                shot->colour[channel][pixel] += (job->colour[channel] - shot->colour[channel][pixel]) * cover;
        }
    }
}

/* Whether anything within `radius` of a projected point can be in the picture. */
static bool is_in_view(const gw_shot *shot, gw_vec3 seen, double radius) {
    const double margin = 2 * radius * shot->focal / GW_MAX(seen.z, NEAREST);
    return seen.z > NEAREST && seen.x > -margin && seen.x < shot->width + margin && seen.y > -margin &&
           seen.y < shot->height + margin;
}

/* A ring that widens on the surface, and droplets that leap from it. `step` counts the spray's steps. */
static void draw_splash(const rain_job *job, gw_vec3 at, gw_vec3 normal, double step, double clarity,
                        gw_random *random) {
    const gw_shot *const shot = job->shot;
    const gw_vec3 seen = gw_shot_project(shot, at);
    if (!is_in_view(shot, seen, GW_SPLASH_REACH))
        return;
    const double age = step / GW_SPRAY_STEPS;
    const double size = 0.6 + 0.5 * gw_random_unit(random);
    const gw_vec3 across = gw_vec3_unit(gw_vec3_cross(normal, (gw_vec3){1, 0, 0}));
    const gw_vec3 along = gw_vec3_cross(across, normal);
    const double radius = 0.1 * size * sqrt(age);
    const int stride = radius * shot->focal < 8 * seen.z ? 2 : 1; /* a small ring needs fewer sides */
    gw_vec3 last = {0, 0, 0};
    for (int i = 0; i <= RING_SIDES; i += stride) {
        const gw_vec3 next =
            gw_shot_project(shot, gw_vec3_along(gw_vec3_along(at, across, radius * job->circle[i][0]), along,
                                                radius * job->circle[i][1]));
        stroke(job, last, next, (rain_pen){0.005, 0.6 * clarity * (1 - age), 0.98});
        last = next;
    }
    const int whole = (int)step;
    for (int i = 0; i < GW_SPRAY_DROPS; i++) {
        const gw_vec3 before = job->effects->rain.spray[whole][i];
        const gw_vec3 after = job->effects->rain.spray[whole + 1][i];
        const gw_vec3 head = gw_vec3_lerp(before, after, step - whole);
        const gw_vec3 tail = gw_vec3_add(head, gw_vec3_sub(before, after));
        if (gw_vec3_dot(head, normal) > 0 && gw_random_unit(random) < 0.8)
            stroke(job, gw_shot_project(shot, gw_vec3_along(at, tail, size)),
                   gw_shot_project(shot, gw_vec3_along(at, head, size)),
                   (rain_pen){0.006, 0.8 * clarity * (1 - age), 1});
    }
}

static void draw_drop(const rain_job *job, const gw_rainfall *fall, const gw_raindrop *drop, double width) {
    const gw_shot *const shot = job->shot;
    const gw_staging *const staging = &shot->scene->staging;
    gw_random random = {drop->key};
    const double rank = gw_random_unit(&random) * fall->thickness;
    const double reached = GW_MAX(drop->at.z, drop->landing);
    const gw_vec3 to_eye = gw_vec3_sub(
        shot->view.eye, gw_vec3_along(drop->at, fall->velocity, (reached - drop->at.z) / fall->velocity.z));
    /* Seen from below, a roof stops it two pixels early, or it would show through one with no thickness. */
    const bool is_beyond = gw_vec3_dot(drop->normal, to_eye) < 0;
    const double height =
        GW_MAX(drop->at.z, drop->landing + (is_beyond ? 2 * gw_vec3_length(to_eye) / shot->focal : 0));
    const double clarity = drop->clarity * gw_ease((GW_RAIN_REACH - fabs(height - fall->middle)) / 2);
    const double landed = (drop->at.z - height) / fall->velocity.z; /* seconds ago */
    const gw_vec3 head = gw_vec3_along(drop->at, fall->velocity, -landed);

    if (landed > 0 && landed / GW_RAIN_STEP < GW_SPRAY_STEPS && rank < staging->rain.splashes &&
        drop->normal.z > 0.5 && !is_beyond)
        draw_splash(job, head, drop->normal, landed / GW_RAIN_STEP, clarity, &random);
    if (landed < EXPOSURE && rank < staging->rain.streaks) {
        const gw_vec3 seen = gw_shot_project(shot, head);
        if (is_in_view(shot, seen, EXPOSURE * gw_vec3_length(fall->velocity)))
            stroke(job, gw_shot_project(shot, gw_vec3_along(drop->at, fall->velocity, -EXPOSURE)), seen,
                   (rain_pen){width, 0.3 * clarity * gw_ease(seen.z - NEAREST), 1});
    }
}

static bool find_size(void *context, size_t size, int worker, gw_error *error) {
    (void)worker;
    rain_job *const job = context;
    return gw_find_rainfall(&job->falls[size], job->effects, job->shot, (int)size, error);
}

bool gw_draw_rain(const gw_effects *effects, const gw_shot *shot, gw_error *error) {
    /* A drop shows the sky, whatever lies behind it. */
    const gw_vec3 light = gw_vec3_along(gw_vec3_along((gw_vec3){0.15, 0.16, 0.18}, shot->sky_colour, 1.1),
                                        shot->sun_colour, 0.3);
    rain_job job = {
        .shot = shot, .effects = effects, .colour = {(float)light.x, (float)light.y, (float)light.z}};
    for (int i = 0; i <= RING_SIDES; i++) {
        job.circle[i][0] = gw_cos(2 * GW_PI * i / RING_SIDES);
        job.circle[i][1] = gw_sin(2 * GW_PI * i / RING_SIDES);
    }
    const bool ok = gw_run_tasks(shot->threads, GW_RAINDROP_SIZES, find_size, &job, error);
    for (int size = 0; size < GW_RAINDROP_SIZES; size++) {
        gw_rainfall *const fall = &job.falls[size];
        for (int i = 0; ok && i < fall->side * fall->side; i++)
            if (fall->drops[i].clarity > 0)
                draw_drop(&job, fall, &fall->drops[i], 0.004 + 0.002 * size);
        gw_rainfall_free(fall);
    }
    return ok;
}
