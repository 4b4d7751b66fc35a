/* A cluster's triangles, from their mesh to a pane's samples. */
#include "render/triangles.h"

enum { BEYOND_BAND = 1, BEHIND_EYE = 2, FLAG_BITS = 2, FEW_CELLS = 6 };

/* A rounded vertex. The low bits of x are its flags. */
typedef struct {
    int32_t x, y;
} spot;

typedef struct {
    spot spots[GW_CLUSTER_VERTICES];
    float nearness[GW_CLUSTER_VERTICES];
} projection;

static void place_vertex(gw_placed_cluster *placed, const gw_affine *map, size_t i, double x, double y,
                         double z) {
    const gw_mat3 *const m = &map->linear;
    placed->x[i] = m->x.x * x + m->y.x * y + m->z.x * z + map->shift.x;
    placed->y[i] = m->x.y * x + m->y.y * y + m->z.y * z + map->shift.y;
    placed->z[i] = m->x.z * x + m->y.z * y + m->z.z * z + map->shift.z;
}

static void project_vertex(projection *seen, const gw_pane_lens *lens, size_t i, double x, double y,
                           double z) {
    const double divisor = gw_pane_divisor(lens, z);
    const double inverse = 1 / GW_MAX(divisor, GW_NEAREST_DEPTH);
    const int32_t column = gw_subpixel((x * lens->scale - lens->left * divisor) * inverse);
    const int32_t row = gw_subpixel((y * lens->scale - lens->top * divisor) * inverse);
    const int32_t is_beyond = (GW_MIN(column, row) == GW_BAND_LOW * GW_SUBPIXEL) |
                              (GW_MAX(column, row) == GW_BAND_HIGH * GW_SUBPIXEL);
    const int32_t is_behind = (float)divisor < (float)GW_NEAREST_DEPTH;
    seen->spots[i].x = column * (1 << FLAG_BITS) + is_beyond * BEYOND_BAND + is_behind * BEHIND_EYE;
    seen->spots[i].y = row;
    seen->nearness[i] = gw_pane_nearness(lens, z, inverse);
}

/* The pixels along one axis that have a sample between the corners. `inset` is that of the outermost. */
static int32_t first_pixel(int32_t a, int32_t b, int32_t c, int32_t inset) {
    const int32_t lower = GW_MIN(a, b);
    const int32_t pixel = (GW_MIN(lower, c) + inset - 1) >> 8;
    return GW_MAX(pixel, 0);
}

static int32_t last_pixel(int32_t a, int32_t b, int32_t c, int32_t inset) {
    const int32_t higher = GW_MAX(a, b);
    const int32_t pixel = (GW_MAX(higher, c) - inset) >> 8;
    return GW_MIN(pixel, GW_PANE - 1);
}

static int32_t sample_inset(const gw_pane *pane) {
    return pane->samples > 1 ? GW_SUBPIXEL / 16 : GW_SUBPIXEL / 2;
}

/* Whether a triangle needs a closer look: 1 or 0. */
static int32_t may_cover(const spot *a, const spot *b, const spot *c, int32_t inset, float front) {
    const int32_t ax = a->x >> FLAG_BITS;
    const int32_t bx = b->x >> FLAG_BITS;
    const int32_t cx = c->x >> FLAG_BITS;
    const int32_t flags = a->x | b->x | c->x;
    const int32_t has_columns = first_pixel(ax, bx, cx, inset) <= last_pixel(ax, bx, cx, inset);
    const int32_t has_rows = first_pixel(a->y, b->y, c->y, inset) <= last_pixel(a->y, b->y, c->y, inset);
    const float area = (float)(bx - ax) * (float)(c->y - a->y) - (float)(cx - ax) * (float)(b->y - a->y);
    const int32_t faces = area * front >= 0; /* rounding may make it 0, but cannot change its sign */
    const int32_t some_behind = flags >> 1 & 1;
    const int32_t all_behind = (a->x & b->x & c->x) >> 1 & 1;
    return (some_behind | (has_columns & has_rows & (faces | (flags & BEYOND_BAND)))) & ~all_behind;
}

/* Lists the triangles that do, and gives their number. */
static size_t sift(const gw_placed_cluster *placed, const projection *seen, uint8_t *kept) {
    uint16_t(*const corners)[3] = placed->actor->model->corners + placed->cluster->first_triangle;
    const size_t count = placed->cluster->triangles;
    spot spots[3][GW_CLUSTER_TRIANGLES];
    GW_EACH_CORNER(k)
        memset(&spots[k][(count - 1) / GW_RUN * GW_RUN], 0, GW_RUN * sizeof(spot));
    for (size_t i = 0; i < count; i++)
        GW_EACH_CORNER(k)
            spots[k][i] = seen->spots[corners[i][k]];
    const int32_t inset = sample_inset(placed->pane);
    const float front = placed->shows_backs ? 0 : (float)placed->front;
    int32_t verdicts[GW_CLUSTER_TRIANGLES];
    GW_EACH_IN_RUNS(i, count,
                    verdicts[i] = may_cover(&spots[0][i], &spots[1][i], &spots[2][i], inset, front));
    size_t left = 0;
    for (size_t i = 0; i < count; i++) {
        kept[left] = (uint8_t)i;
        left += (size_t)verdicts[i];
    }
    return left;
}

/* A sample on an edge belongs to the triangle to its right, or below it if the edge is level. */
static void set_edge(gw_triangles *t, size_t i, int from, int to, int32_t sign, int32_t x, int32_t y) {
    const int32_t a = sign * (t->y[from][i] - t->y[to][i]);
    const int32_t b = sign * (t->x[to][i] - t->x[from][i]);
    const int32_t is_open = 2 * a + (b > 0) <= 0;
    const int32_t dx = x - t->x[from][i];
    const int32_t dy = y - t->y[from][i];
    t->a[from][i] = a;
    t->b[from][i] = b;
    t->c[from][i] = a * (dx >> 4) + b * (dy >> 4) + ((a * (dx & 15) + b * (dy & 15) - is_open) >> 4);
}

static void set_plane(gw_triangles *t, size_t i, float area, int32_t x, int32_t y) {
    const float scale = GW_SUBPIXEL / (area == 0 ? 1 : area);
    t->across[0][i] = (float)(t->y[2][i] - t->y[0][i]) * scale;
    t->across[1][i] = (float)(t->y[0][i] - t->y[1][i]) * scale;
    t->down[0][i] = (float)(t->x[0][i] - t->x[2][i]) * scale;
    t->down[1][i] = (float)(t->x[1][i] - t->x[0][i]) * scale;
    const float first = t->nearness[0][i];
    const float second = t->nearness[1][i];
    const float third = t->nearness[2][i];
    const float across = ((second - first) * t->across[0][i] + (third - first) * t->across[1][i]) / 16;
    const float down = ((second - first) * t->down[0][i] + (third - first) * t->down[1][i]) / 16;
    t->plane[0][i] = across;
    t->plane[1][i] = down;
    t->plane[2][i] = first + (across * (float)(x - t->x[0][i]) + down * (float)(y - t->y[0][i])) / 16;
    t->least[i] = GW_MIN(GW_MIN(first, second), third);
    t->most[i] = GW_MAX(GW_MAX(first, second), third);
}

static void set_up(gw_triangles *t, size_t i, int32_t front, int32_t inset, int shift_x, int shift_y) {
    /* Twice the area; above 0 if the corners run clockwise in the picture. */
    const float area = (float)((double)(t->x[1][i] - t->x[0][i]) * (t->y[2][i] - t->y[0][i]) -
                               (double)(t->x[2][i] - t->x[0][i]) * (t->y[1][i] - t->y[0][i]));
    const int32_t sign = (area > 0) - (area < 0);
    t->side[i] = sign * front;
    t->first[0][i] = first_pixel(t->x[0][i], t->x[1][i], t->x[2][i], inset) >> shift_x;
    t->first[1][i] = first_pixel(t->y[0][i], t->y[1][i], t->y[2][i], inset) >> shift_y;
    t->last[0][i] = last_pixel(t->x[0][i], t->x[1][i], t->x[2][i], inset) >> shift_x;
    t->last[1][i] = last_pixel(t->y[0][i], t->y[1][i], t->y[2][i], inset) >> shift_y;
    const int32_t x = (t->first[0][i] << shift_x) * GW_SUBPIXEL;
    const int32_t y = (t->first[1][i] << shift_y) * GW_SUBPIXEL;
    set_edge(t, i, 0, 1, sign, x, y);
    set_edge(t, i, 1, 2, sign, x, y);
    set_edge(t, i, 2, 0, sign, x, y);
    set_plane(t, i, area, x, y);
}

static void test_sample(float cover, uint32_t facet, float *restrict nearness, uint32_t *restrict nearest,
                        int32_t *restrict won) {
    const float before = *nearness;
    const int32_t wins = -(int32_t)(cover > before);
    *nearness = gw_float_above(cover, before);
    *nearest = (facet & (uint32_t)wins) | (*nearest & ~(uint32_t)wins);
    *won |= wins;
}

/* True if it is now the nearest at any sample. With no `nearest` it is always false. */
static bool fill_solid(const gw_pane *pane, uint32_t (*nearest)[GW_RUN], const gw_triangles *t, size_t i,
                       uint32_t facet) {
    const int32_t width = 16 << pane->cell_shift[0];
    const int32_t height = 16 << pane->cell_shift[1];
    const int stride = GW_PANE >> pane->cell_shift[0];
    const int columns = t->last[0][i] - t->first[0][i] + 1;
    const int rows = t->last[1][i] - t->first[1][i] + 1;
    const int corner = t->first[1][i] * stride + t->first[0][i];
    float(*const nearness)[GW_RUN] = pane->nearness;
    gw_pane_cover c;
    gw_cover_pane(&c, pane, t, i);
    int32_t won[GW_RUN] = {0};
    for (int row = 0; row < rows; row++) {
        int first = 0;
        int last = columns - 1;
        if (columns > FEW_CELLS)
            gw_narrow_row(pane, t, i, row * height, &first, &last);
        for (int cell = first; cell <= last; cell++) {
            const int at = corner + row * stride + cell;
            if (nearest) {
                GW_EACH_IN_RUNS(k, GW_RUN,
                                test_sample(gw_nearness_at(&c, cell * width, row * height, k), facet,
                                            &nearness[at][k], &nearest[at][k], &won[k]));
            } else {
                GW_EACH_IN_RUNS(k, GW_RUN,
                                nearness[at][k] = gw_float_above(
                                    gw_nearness_at(&c, cell * width, row * height, k), nearness[at][k]));
            }
        }
    }
    return nearest && gw_any_in_run(won);
}

/* Leaves none. Past their count they may hold any earlier triangles. */
GW_FOR_RUNS static bool fill(const gw_placed_cluster *placed, gw_triangles *t, gw_error *error) {
    gw_pane *const pane = placed->pane;
    const int32_t front = placed->front;
    const int32_t inset = sample_inset(pane);
    const int shift_x = pane->cell_shift[0];
    const int shift_y = pane->cell_shift[1];
    GW_EACH_IN_RUNS(i, GW_RUN, set_up(t, i, front, inset, shift_x, shift_y));
    if (!GW_RESERVE(pane->facets, pane->facets.count + GW_RUN, error))
        return false;
    uint32_t facet = (uint32_t)pane->facets.count;
    unsigned showing = 0;
    for (size_t i = 0; i < t->count; i++) {
        if (!t->side[i] || (t->side[i] < 0 && !placed->shows_backs))
            continue;
        if (!placed->is_solid) {
            gw_add_facets(placed, t, 1U << i);
            if (!gw_fill_sheer(placed, t, i, error))
                return false;
        } else if (pane->nearest) {
            const unsigned shows = fill_solid(pane, pane->nearest, t, i, facet);
            showing |= shows << i;
            facet += shows;
        } else {
            fill_solid(pane, NULL, t, i, 0);
        }
    }
    gw_add_facets(placed, t, showing);
    t->count = 0;
    return true;
}

/* Normals go by the inverse transpose. Its cofactors serve as well, and exist even for a flattened mesh. */
static void place_normals(gw_placed_cluster *placed, const gw_mat3 *m) {
    const gw_mat3 cofactors = {gw_vec3_cross(m->y, m->z), gw_vec3_cross(m->z, m->x),
                               gw_vec3_cross(m->x, m->y)};
    const double scale =
        -placed->front / (sqrt(gw_vec3_dot(cofactors.x, cofactors.x) + gw_vec3_dot(cofactors.y, cofactors.y) +
                               gw_vec3_dot(cofactors.z, cofactors.z)) +
                          1e-300);
    const gw_float4 x = gw_float4_of(gw_vec3_scale(cofactors.x, scale), 0);
    const gw_float4 y = gw_float4_of(gw_vec3_scale(cofactors.y, scale), 0);
    const gw_float4 z = gw_float4_of(gw_vec3_scale(cofactors.z, scale), 0);
    const gw_float4 *const own = placed->actor->model->normals + placed->cluster->first_vertex;
    for (size_t i = 0, count = placed->cluster->vertices; i < count; i++)
        placed->normals[i] = x * own[i][0] + y * own[i][1] + z * own[i][2];
}

static bool fill_kept(const gw_placed_cluster *placed, const projection *seen, const uint8_t *kept,
                      size_t count, gw_error *error) {
    gw_triangles t;
    memset(&t, 0, offsetof(gw_triangles, side));
    for (size_t i = 0; i < count; i++) {
        const uint16_t *const corners =
            placed->actor->model->corners[placed->cluster->first_triangle + kept[i]];
        const size_t next = t.count;
        int32_t flags = 0;
        GW_EACH_CORNER(k) {
            const spot at = seen->spots[corners[k]];
            t.x[k][next] = at.x >> FLAG_BITS;
            t.y[k][next] = at.y;
            t.nearness[k][next] = seen->nearness[corners[k]];
            flags |= at.x & (BEYOND_BAND | BEHIND_EYE);
        }
        t.corners[next] = corners;
        t.count += !flags;
        if ((t.count == GW_RUN || (flags && t.count)) && !fill(placed, &t, error))
            return false;
        if (flags) {
            gw_vec3 mixes[GW_RUN][3];
            t.mixes = mixes;
            gw_clip_triangle(placed, corners, &t);
            if (t.count && !fill(placed, &t, error))
                return false;
            t.mixes = NULL;
        }
    }
    return !t.count || fill(placed, &t, error);
}

GW_FOR_RUNS bool gw_pane_draw_cluster(gw_pane *pane, const gw_actor *actor, const gw_cluster *cluster,
                                      gw_error *error) {
    const gw_model *const model = actor->model;
    gw_placed_cluster placed; /* too large to zero */
    placed.pane = pane;
    placed.actor = actor;
    placed.cluster = cluster;
    placed.front = gw_mat3_determinant(actor->map->linear) < 0 ? 1 : -1;
    placed.shows_backs = actor->finish->is_two_sided || !pane->nearest;
    placed.is_solid = actor->pass != GW_PASS_VEILS && !gw_mipmap_has_alpha(actor->finish->texture);
    const gw_affine map = gw_stage_map(pane->stage, actor);
    const gw_pane_lens lens = gw_lens_of_pane(pane);
    const double *const x = model->x + cluster->first_vertex;
    const double *const y = model->y + cluster->first_vertex;
    const double *const z = model->z + cluster->first_vertex;
    const size_t vertices = cluster->vertices;
    projection seen;
    GW_EACH_IN_RUNS(i, vertices, place_vertex(&placed, &map, i, x[i], y[i], z[i]));
    GW_EACH_IN_RUNS(i, vertices, project_vertex(&seen, &lens, i, placed.x[i], placed.y[i], placed.z[i]));
    uint8_t kept[GW_CLUSTER_TRIANGLES];
    const size_t count = sift(&placed, &seen, kept);
    if (count && model->normals && pane->nearest)
        place_normals(&placed, &map.linear);
    return !count || fill_kept(&placed, &seen, kept, count, error);
}
