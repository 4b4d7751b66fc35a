/* Keeps a chain out of obstacles. From one step to the next, each three points in a row make a fan with the
   upright through the hand. The fans hold the spline, the trail and the line of sight to the hand, so a scale
   at which they are clear is safe for both steps and for all between. */
#include "motion/chain.h"

enum { SECTORS = 32, LAYERS = 8 };

/* As parts of the chain's length: the radius of a cached ray, and the height of a layer of the cache. */
static const double RAY_RADIUS = 0.2, LAYER_HEIGHT = 0.125;

/* Seconds without a touch, after which an obstacle takes a new blow. */
static const double BLOW_GAP = 0.15;

/* What a thick, level ray hit of the static world. It answers for any fan that lies within it: such a fan can
   meet nothing else, and its own distance to those is measured afresh. */
typedef struct {
    gw_vec3 from, to;
    double radius; /* 0 when empty */
    GW_LIST(uint32_t) hits;
} cached_ray;

typedef struct {
    gw_chain_take *take;
    cached_ray cache[SECTORS * LAYERS];
    GW_LIST(uint32_t) bosses;
    double *touched; /* when each obstacle last was */
} reaching;

static void free_reaching(reaching *job) {
    for (size_t i = 0; i < GW_COUNT(job->cache); i++)
        free(job->cache[i].hits.items);
    free(job->bosses.items);
    free(job->touched);
}

/* The least radius at which the ray would hold the fan. */
static double spread(const cached_ray *ray, const gw_fan *fan, double scale) {
    const gw_vec3 run = gw_vec3_sub(ray->to, ray->from);
    const double inverse = 1 / gw_vec3_dot(run, run);
    double most = 0;
    for (int i = 0; i < 2 * fan->count; i++) {
        const gw_vec3 end = gw_vec3_sub(
            gw_vec3_along(fan->spokes[i / 2].from, fan->spokes[i / 2].way, i % 2 * scale), ray->from);
        const double along = gw_vec3_dot(end, run) * inverse;
        const gw_vec3 off = gw_vec3_along(end, run, -GW_MIN(GW_MAX(along, 0), 1));
        most = GW_MAX(most, gw_vec3_dot(off, off));
    }
    return sqrt(most) + fan->clearance;
}

static bool cast_afresh(const gw_chain_take *take, cached_ray *ray, const gw_fan *fan, double scale,
                        gw_error *error) {
    const gw_vec3 way = gw_vec3_length(fan->spokes[0].way) > 0 ? fan->spokes[0].way : (gw_vec3){1, 0, 0};
    ray->from = fan->spokes[0].from;
    ray->to = gw_vec3_along(ray->from, gw_vec3_unit(way), take->chain->length);
    ray->radius = fmax(RAY_RADIUS * take->chain->length, spread(ray, fan, scale));
    ray->hits.count = 0;
    const gw_fan thick = {{{ray->from, gw_vec3_sub(ray->to, ray->from), 0}}, 1, ray->radius};
    const gw_fan_box box = gw_box_fan(&thick, 1);
    for (uint32_t i = 0; i < take->obstacles->all.count; i++) {
        const gw_obstacle *const obstacle = &take->obstacles->all.items[i];
        if (gw_may_touch(&box, obstacle) && !obstacle->is_boss && gw_fan_touches(&thick, 1, obstacle) &&
            !GW_PUSH(ray->hits, error, i))
            return false;
    }
    return true;
}

static cached_ray *slot_for(reaching *job, const gw_fan *fan) {
    const gw_vec3 way = fan->spokes[0].way;
    const double sector = (gw_atan2(way.y, way.x) / (2 * GW_PI) + 1) * SECTORS;
    const double layer = floor(fan->spokes[0].from.z / (LAYER_HEIGHT * job->take->chain->length));
    return &job->cache[(size_t)sector % SECTORS * LAYERS + (size_t)(layer - LAYERS * floor(layer / LAYERS))];
}

static bool stop_at_obstacles(reaching *job, const gw_fan *fan, gw_fan_stop *stop, gw_error *error) {
    gw_chain_take *const take = job->take;
    cached_ray *const ray = slot_for(job, fan);
    take->queries++;
    if (!take->chain->is_uncached && ray->radius > 0 && spread(ray, fan, stop->scale) <= ray->radius)
        take->cache_hits++;
    else if (!cast_afresh(take, ray, fan, stop->scale, error))
        return false;
    for (size_t i = 0; i < ray->hits.count; i++)
        gw_stop_fan(fan, take->obstacles, ray->hits.items[i], stop);
    for (size_t i = 0; i < job->bosses.count; i++)
        gw_stop_fan(fan, take->obstacles, job->bosses.items[i], stop);
    return true;
}

/* Of the points round `middle`, at a step and at the one before. */
static gw_fan fan_at(const gw_chain_take *take, size_t number, int middle) {
    gw_fan fan = {.count = take->steps.items[number].is_cut ? 3 : 6, .clearance = take->chain->radius};
    for (int i = 0; i < fan.count; i++) {
        const size_t end = number - (size_t)(i / 3);
        const gw_chain_step *const step = &take->steps.items[end];
        const gw_vec3 point = gw_chain_points(take, end)[middle + 1 - i % 3];
        fan.spokes[i].from = (gw_vec3){step->hand.x, step->hand.y, point.z};
        fan.spokes[i].way = gw_vec3_sub(point, fan.spokes[i].from);
        fan.spokes[i].time = step->time;
    }
    return fan;
}

/* A step keeps to its own floor and ceiling, and to those of the next. */
static void limit_heights(gw_chain_take *take) {
    for (size_t k = 0; k < take->steps.count; k++) {
        const gw_chain_step *const step = &take->steps.items[k];
        const gw_chain_step *const next = step + (k + 1 < take->steps.count && !step[1].is_cut);
        const double low = fmax(step->floor, next->floor);
        const double high = fmin(step->ceiling, next->ceiling);
        gw_vec3 *const points = gw_chain_points(take, k);
        for (int i = 1; i <= take->chain->bones; i++)
            points[i].z = GW_MIN(GW_MAX(points[i].z, low), high);
    }
}

static bool note_blow(reaching *job, const gw_chain_step *step, gw_fan_stop stop, gw_error *error) {
    if (stop.obstacle == GW_UNSET || !gw_is_swung(step))
        return true;
    const bool is_new = step->time - job->touched[stop.obstacle] > BLOW_GAP;
    job->touched[stop.obstacle] = step->time;
    return !is_new || GW_PUSH(job->take->blows, error, (gw_blow){step->time, stop.obstacle, stop.at});
}

static bool stop_step(reaching *job, size_t number, gw_error *error) {
    gw_chain_take *const take = job->take;
    const gw_chain *const chain = take->chain;
    gw_chain_step *const step = &take->steps.items[number];
    gw_chain_step *const last = step - (number > 0);
    if (step->is_new_motion) {
        for (size_t i = 0; i < GW_COUNT(job->cache); i++)
            job->cache[i].radius = 0;
        take->cache_clearings++;
    }
    const double grown = last->scale + chain->regrowth / chain->length * (step->time - last->time);
    gw_fan_stop stop = {.scale = number ? fmin(grown, 1) : 1, .obstacle = GW_UNSET};
    for (int middle = chain->bones - 1; middle > 0; middle--) {
        const gw_fan fan = fan_at(take, number, middle);
        if (!stop_at_obstacles(job, &fan, &stop, error))
            return false;
    }
    step->scale = stop.scale;
    last->scale = step->is_cut ? last->scale : fmin(last->scale, stop.scale);
    /* A swing that came to the ground strikes it under the tip. */
    gw_fan_stop ground = step->stop;
    const gw_vec3 tip = gw_vec3_lerp(step->hand, gw_chain_points(take, number)[chain->bones], step->scale);
    ground.at = (gw_vec3){tip.x, tip.y, ground.at.z};
    const gw_fan at_tip = {{{.from = ground.at, .time = step->time}}, 1, chain->radius};
    if (ground.obstacle != GW_UNSET &&
        !gw_fan_touches(&at_tip, 0, &take->obstacles->all.items[ground.obstacle]))
        ground.obstacle = GW_UNSET;
    step->stop = stop.obstacle == GW_UNSET ? ground : stop;
    return note_blow(job, step, step->stop, error);
}

bool gw_stop_chain(gw_chain_take *take, gw_error *error) {
    GW_DEFER(free_reaching) reaching job = {.take = take};
    if (!GW_NEW(job.touched, take->obstacles->all.count, error))
        return false;
    for (uint32_t i = 0; i < take->obstacles->all.count; i++) {
        job.touched[i] = -INFINITY;
        if (take->obstacles->all.items[i].is_boss && !GW_PUSH(job.bosses, error, i))
            return false;
    }
    limit_heights(take);
    for (size_t k = 0; k < take->steps.count; k++)
        if (!stop_step(&job, k, error))
            return false;
    for (size_t k = 0; k < take->steps.count; k++) {
        const gw_chain_step *const step = &take->steps.items[k];
        gw_vec3 *const points = gw_chain_points(take, k);
        for (int i = 1; i <= take->chain->bones; i++)
            points[i] =
                gw_vec3_lerp((gw_vec3){step->hand.x, step->hand.y, points[i].z}, points[i], step->scale);
    }
    return true;
}
