/* Gaps come from the method of Gilbert, Johnson and Keerthi (1988). Each is measured across a plane that
   parts the two shapes, so a search that ends early can only understate it. */
#include "motion/obstacle.h"

#include "base/extent.h"
#include "base/sort.h"

/* Metres. */
static const double TOLERANCE = 1e-6;

void gw_obstacles_free(gw_obstacles *obstacles) {
    for (size_t i = 0; i < obstacles->all.count; i++) {
        free(obstacles->all.items[i].name);
        free(obstacles->all.items[i].path.items);
    }
    free(obstacles->all.items);
    free(obstacles->names.slots);
}

/* The key of its path that starts the stretch at that time. */
static const gw_boss_key *stretch_at(const gw_obstacle *boss, double time) {
    return boss->path.items + GW_LAST_UP_TO(boss->path.items, time, boss->path.count - 1, time);
}

gw_vec3 gw_obstacle_at(const gw_obstacle *obstacle, double time) {
    if (obstacle->path.count < 2)
        return obstacle->body.at;
    const gw_boss_key *const from = stretch_at(obstacle, time);
    return gw_vec3_lerp(from->at, from[1].at, fmin((time - from->time) / (from[1].time - from->time), 1));
}

/* A fan takes a boss to move evenly; it keeps further off by as much as the boss strays from that. */
static double clearance_from(const gw_fan *fan, const gw_obstacle *obstacle) {
    if (obstacle->path.count < 2)
        return fan->clearance;
    const double start = fan->spokes[fan->count - 1].time;
    const double end = fan->spokes[0].time;
    const gw_boss_key *const after = obstacle->path.items + obstacle->path.count;
    double most = 0;
    for (const gw_boss_key *key = stretch_at(obstacle, start) + 1; key < after && key->time < end; key++)
        if (key->time > start)
            most = fmax(most, gw_vec3_distance(key->at, gw_vec3_lerp(gw_obstacle_at(obstacle, start),
                                                                     gw_obstacle_at(obstacle, end),
                                                                     (key->time - start) / (end - start))));
    return fan->clearance + most;
}

/* The solid's furthest point in a direction of unit length, from its centre. */
static gw_vec3 furthest_of(const gw_obstacle *obstacle, gw_vec3 way) {
    const gw_body *const body = &obstacle->body;
    if (obstacle->solid == GW_SOLID_SPHERE)
        return gw_vec3_scale(way, body->half.x);
    const gw_vec3 own = gw_into_body(body, way);
    gw_vec3 end = obstacle->solid == GW_SOLID_BOX ? (gw_vec3){copysign(1, own.x), copysign(1, own.y), 0}
                                                  : gw_vec3_unit((gw_vec3){own.x, own.y, 0});
    end.z = copysign(1, own.z);
    return gw_mat3_apply(body->axes, gw_vec3_times(end, body->half));
}

/* The ends of a fan's spokes, each from where the obstacle is at its time. */
typedef struct {
    gw_vec3 points[2 * GW_SPOKE_LIMIT];
    int count;
} hull;

static hull hull_of(const gw_fan *fan, double scale, const gw_obstacle *obstacle) {
    hull ends = {.count = 2 * fan->count};
    for (int i = 0; i < fan->count; i++) {
        ends.points[i] = gw_vec3_sub(fan->spokes[i].from, gw_obstacle_at(obstacle, fan->spokes[i].time));
        ends.points[fan->count + i] = gw_vec3_along(ends.points[i], fan->spokes[i].way, scale);
    }
    return ends;
}

static gw_vec3 lowest_of(const hull *ends, gw_vec3 up) {
    int lowest = 0;
    double least = INFINITY;
    for (int i = 0; i < ends->count; i++) {
        const double height = gw_vec3_dot(ends->points[i], up);
        lowest = height < least ? i : lowest;
        least = GW_MIN(height, least);
    }
    return ends->points[lowest];
}

/* A point of the solid, and the way from it to a point of the hull. */
typedef struct {
    gw_vec3 on_solid, across;
} pairing;

/* The shortest blend so far, and the pairings that it blends. */
typedef struct {
    pairing nearest, corners[3];
    int count;
} simplex;

/* Takes the blend a + u (b - a) + v (c - a) if it lies among them and is shorter. */
static void try_blend(simplex *best, const pairing corners[3], int count, double u, double v) {
    if (!(u >= 0 && v >= 0 && u + v <= 1))
        return;
    const double weights[] = {1 - u - v, u, v};
    simplex tried = {.count = count};
    for (int i = 0; i < count; i++) {
        tried.corners[i] = corners[i];
        tried.nearest.on_solid = gw_vec3_along(tried.nearest.on_solid, corners[i].on_solid, weights[i]);
        tried.nearest.across = gw_vec3_along(tried.nearest.across, corners[i].across, weights[i]);
    }
    if (gw_vec3_dot(tried.nearest.across, tried.nearest.across) <
        gw_vec3_dot(best->nearest.across, best->nearest.across))
        *best = tried;
}

/* The nearest of the corner, edges and faces that a new pairing makes with the old. */
static simplex with_pairing(const simplex *old, pairing added) {
    simplex best = {added, {added}, 1};
    for (int i = 0; i < old->count; i++) {
        const gw_vec3 edge = gw_vec3_sub(old->corners[i].across, added.across);
        const double squared = gw_vec3_dot(edge, edge);
        if (squared > 0)
            try_blend(&best, (pairing[3]){added, old->corners[i]}, 2,
                      -gw_vec3_dot(added.across, edge) / squared, 0);
        for (int k = 0; k < i; k++) {
            const gw_vec3 other = gw_vec3_sub(old->corners[k].across, added.across);
            const gw_vec3 normal = gw_vec3_cross(edge, other);
            const double area = gw_vec3_dot(normal, normal);
            if (area > 0)
                try_blend(&best, (pairing[3]){added, old->corners[i], old->corners[k]}, 3,
                          gw_vec3_dot(gw_vec3_cross(other, added.across), normal) / area,
                          gw_vec3_dot(gw_vec3_cross(added.across, edge), normal) / area);
        }
    }
    return best;
}

/* A plane that touches the solid and has the hull `gap` or more above it. */
typedef struct {
    gw_vec3 up, on_solid; /* the latter is nearest to the hull, not always on the plane */
    double height, gap;
} parting;

/* The search ends once the gap is known to be `enough`. */
static parting part(const hull *ends, const gw_obstacle *obstacle, double enough) {
    enum { ROUNDS = 40 };
    if (obstacle->solid == GW_SOLID_PLANE) {
        const gw_vec3 up = obstacle->body.axes.z;
        const gw_vec3 lowest = lowest_of(ends, up);
        return (parting){up, gw_vec3_along(lowest, up, -gw_vec3_dot(lowest, up)), 0, gw_vec3_dot(lowest, up)};
    }
    const pairing first = {.across = ends->points[0]};
    simplex found = {first, {first}, 1};
    parting best = {.gap = -INFINITY};
    double distance = gw_vec3_length(first.across);
    for (int round = 0; round < ROUNDS && distance > TOLERANCE; round++) {
        const gw_vec3 up = gw_vec3_scale(found.nearest.across, 1 / distance);
        const gw_vec3 top = furthest_of(obstacle, up);
        const pairing added = {top, gw_vec3_sub(lowest_of(ends, up), top)};
        if (gw_vec3_dot(added.across, up) > best.gap)
            best = (parting){up, top, gw_vec3_dot(top, up), gw_vec3_dot(added.across, up)};
        if (best.gap >= GW_MIN(enough, distance - TOLERANCE))
            break;
        const simplex next = with_pairing(&found, added);
        if (gw_vec3_length(next.nearest.across) >= distance)
            break;
        found = next;
        distance = gw_vec3_length(found.nearest.across);
    }
    best.on_solid = found.nearest.on_solid;
    return best;
}

gw_fan_box gw_box_fan(const gw_fan *fan, double scale) {
    const hull ends = hull_of(fan, scale, &(gw_obstacle){0});
    gw_vec3 low = ends.points[0];
    gw_vec3 high = low;
    for (int i = 1; i < ends.count; i++)
        gw_widen(&low, &high, ends.points[i]);
    const gw_vec3 middle = gw_vec3_lerp(low, high, 0.5);
    return (gw_fan_box){middle, gw_vec3_along(gw_vec3_sub(high, middle), (gw_vec3){1, 1, 1}, fan->clearance)};
}

bool gw_fan_touches(const gw_fan *fan, double scale, const gw_obstacle *obstacle) {
    const hull ends = hull_of(fan, scale, obstacle);
    const double clearance = clearance_from(fan, obstacle);
    return part(&ends, obstacle, clearance).gap < clearance;
}

/* The fan grows until a spoke nears the parting plane; then the plane is found afresh. */
void gw_stop_fan(const gw_fan *fan, const gw_obstacles *obstacles, uint32_t number, gw_fan_stop *stop) {
    enum { ROUNDS = 30 };
    const gw_obstacle *const obstacle = &obstacles->all.items[number];
    if (stop->scale == 0 || !gw_fan_touches(fan, stop->scale, obstacle))
        return;
    const double clearance = clearance_from(fan, obstacle);
    double scale = 0;
    parting plane = {0};
    for (int round = 0; round < ROUNDS; round++) {
        const hull ends = hull_of(fan, scale, obstacle);
        plane = part(&ends, obstacle, INFINITY);
        double next = plane.gap < clearance - (round ? 2 * TOLERANCE : 0) ? scale : INFINITY;
        for (int i = 0; i < fan->count; i++) {
            const double rate = -gw_vec3_dot(fan->spokes[i].way, plane.up);
            const double room = gw_vec3_dot(ends.points[i], plane.up) - plane.height - clearance;
            next = rate > 0 ? fmin(next, room / rate) : next;
        }
        if (next >= stop->scale)
            return;
        if (next <= scale + TOLERANCE)
            break;
        scale = next;
    }
    const gw_vec3 centre = gw_obstacle_at(obstacle, fan->spokes[0].time);
    *stop = (gw_fan_stop){scale, number, gw_vec3_add(centre, plane.on_solid)};
}

gw_fan_stop gw_cast_at_obstacles(const gw_obstacles *obstacles, gw_ray ray) {
    /* A parting plane needs a gap, which is given back at the end. */
    const gw_fan fan = {{{ray.from, ray.way, 0}}, 1, 100 * TOLERANCE};
    gw_fan_stop stop = {.scale = ray.length, .obstacle = GW_UNSET};
    const gw_fan_box box = gw_box_fan(&fan, stop.scale);
    for (uint32_t i = 0; i < obstacles->all.count; i++)
        if (gw_may_touch(&box, &obstacles->all.items[i]) && !obstacles->all.items[i].is_boss)
            gw_stop_fan(&fan, obstacles, i, &stop);
    if (stop.obstacle != GW_UNSET && stop.scale > 0)
        stop.scale = gw_vec3_dot(gw_vec3_sub(stop.at, ray.from), ray.way);
    return stop;
}
