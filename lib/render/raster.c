/* A cluster's triangles, from their mesh to a pane's samples. */
#include "render/coverage.h"

enum { BEYOND_BAND = 1, BEHIND_EYE = 2, FLAG_BITS = 2, CLIP_PLANES = 5, MOST_CORNERS = 16, FEW_CELLS = 6 };

/* A rounded vertex. The low bits of x are its flags. */
typedef struct {
    int32_t x, y;
} spot;

typedef struct {
    gw_pane *pane;
    const gw_actor *actor;
    const gw_cluster *cluster;
    gw_affine map;
    gw_float4 normal_map[3];
    int32_t front; /* the sign of a front's area */
    bool shows_backs, is_solid, is_painted;
    double x[GW_CLUSTER_VERTICES], y[GW_CLUSTER_VERTICES], z[GW_CLUSTER_VERTICES]; /* on the stage */
    spot spots[GW_CLUSTER_VERTICES];
    float nearness[GW_CLUSTER_VERTICES];
} drawing;

/* Part of a triangle. Once clipped, each of its corners is a mix of the whole one's. */
typedef struct {
    gw_snapped at;
    const uint16_t *corners;
    const gw_vec3 *mixes; /* NULL for the whole */
} shard;

static int32_t snap(double pixels) {
    const double within = gw_double_within(pixels, GW_BAND_LOW, GW_BAND_HIGH);
    return (int32_t)(within * GW_SUBPIXEL + (0.5 - GW_BAND_LOW * GW_SUBPIXEL)) + GW_BAND_LOW * GW_SUBPIXEL;
}

/* Depth divides places for the eye, and 1 does for the sun. */
static double divisor_of(double z, bool is_parallel) {
    return z * (is_parallel ? 0 : 1) + (is_parallel ? 1 : 0);
}

static float nearness_of(double z, double inverse, bool is_parallel) {
    return (float)(inverse * (is_parallel ? 0 : 1) - z * (is_parallel ? 1 : 0));
}

static void place_vertex(drawing *restrict d, const gw_pane *restrict pane, bool is_parallel, size_t i,
                         double from_x, double from_y, double from_z) {
    const gw_mat3 *const m = &d->map.linear;
    const double x = m->x.x * from_x + m->y.x * from_y + m->z.x * from_z + d->map.shift.x;
    const double y = m->x.y * from_x + m->y.y * from_y + m->z.y * from_z + d->map.shift.y;
    const double z = m->x.z * from_x + m->y.z * from_y + m->z.z * from_z + d->map.shift.z;
    const double divisor = divisor_of(z, is_parallel);
    const double inverse = 1 / GW_MAX(divisor, GW_NEAREST_DEPTH);
    const int32_t column = snap((x * pane->scale - pane->left * divisor) * inverse);
    const int32_t row = snap((y * pane->scale - pane->top * divisor) * inverse);
    const int32_t is_beyond = (GW_MIN(column, row) == GW_BAND_LOW * GW_SUBPIXEL) |
                              (GW_MAX(column, row) == GW_BAND_HIGH * GW_SUBPIXEL);
    d->x[i] = x;
    d->y[i] = y;
    d->z[i] = z;
    d->spots[i].x =
        column * (1 << FLAG_BITS) + is_beyond + ((float)divisor < (float)GW_NEAREST_DEPTH ? BEHIND_EYE : 0);
    d->spots[i].y = row;
    d->nearness[i] = nearness_of(z, inverse, is_parallel);
}

static gw_vec3 vertex_of(const drawing *d, size_t i) {
    return (gw_vec3){d->x[i], d->y[i], d->z[i]};
}

static gw_ramp ramp_of(const shard *part, const gw_shares *shares, const gw_float4 *values) {
    const gw_float4 first = values[0] * part->at.nearness[0];
    const gw_float4 second = values[1] * part->at.nearness[1] - first;
    const gw_float4 third = values[2] * part->at.nearness[2] - first;
    return (gw_ramp){first, second * shares->across[0] + third * shares->across[1],
                     second * shares->down[0] + third * shares->down[1]};
}

/* From values at the corners of the whole triangle. */
static gw_ramp mixed_ramp(const shard *part, const gw_shares *shares, const gw_float4 *whole) {
    if (!part->mixes)
        return ramp_of(part, shares, whole);
    gw_float4 values[3];
    for (int k = 0; k < 3; k++)
        values[k] = whole[0] * (float)part->mixes[k].x + whole[1] * (float)part->mixes[k].y +
                    whole[2] * (float)part->mixes[k].z;
    return ramp_of(part, shares, values);
}

static void paint(const drawing *d, const shard *part, const gw_shares *shares, gw_facet *facet) {
    static const gw_vec3 WHOLE[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const gw_model *const model = d->actor->model;
    shard flat = *part; /* the sun has no perspective */
    for (int k = 0; k < 3 && d->pane->stage->is_parallel; k++)
        flat.at.nearness[k] = 1;
    double u[3];
    double v[3];
    gw_float4 values[3];
    for (int k = 0; k < 3; k++) {
        const size_t vertex = d->cluster->first_vertex + part->corners[k];
        u[k] = model->mesh->vertices.items[model->sources.items[vertex]].u * facet->finish->repeat[0];
        v[k] = model->mesh->vertices.items[model->sources.items[vertex]].v * facet->finish->repeat[1];
        values[k] = model->colours ? model->colours[vertex] : (gw_float4){1, 1, 1, 1};
    }
    facet->tint = mixed_ramp(&flat, shares, values);
    /* Whole tiles are dropped, by the nearest corner's count, before single precision can blur the rest. */
    const gw_vec3 *const mixes = part->mixes ? part->mixes : WHOLE;
    gw_vec3 uv[3];
    int nearest = 0;
    for (int k = 0; k < 3; k++) {
        uv[k] = (gw_vec3){gw_vec3_dot(mixes[k], (gw_vec3){u[0], u[1], u[2]}),
                          gw_vec3_dot(mixes[k], (gw_vec3){v[0], v[1], v[2]}), 0};
        nearest = flat.at.nearness[k] > flat.at.nearness[nearest] ? k : nearest;
    }
    const gw_vec3 tiles = {floor(uv[nearest].x), floor(uv[nearest].y), 0};
    for (int k = 0; k < 3; k++)
        values[k] = gw_float4_of(gw_vec3_sub(uv[k], tiles), 0);
    facet->uv = ramp_of(&flat, shares, values);
}

/* On the side that the eye sees. */
static gw_float4 face_of(const drawing *d, const uint16_t *corners) {
    const gw_vec3 first = vertex_of(d, corners[0]);
    const gw_vec3 normal = gw_vec3_cross(gw_vec3_sub(vertex_of(d, corners[1]), first),
                                         gw_vec3_sub(vertex_of(d, corners[2]), first));
    const double length = gw_vec3_length(normal) + 1e-300;
    return gw_float4_of(gw_vec3_scale(normal, (gw_vec3_dot(normal, first) > 0 ? -1 : 1) / length), 0);
}

/* A smooth surface stands off its triangles by about this much. Shadows are looked up from there, or the
   triangles would shade each other where the light grazes them. */
static float bulge_of(const drawing *d, const uint16_t *corners, const gw_float4 *normals) {
    float bulge = 0;
    for (int k = 0; k < 3; k++) {
        const gw_float4 edge =
            gw_float4_of(gw_vec3_sub(vertex_of(d, corners[k]), vertex_of(d, corners[(k + 1) % 3])), 0);
        const gw_float4 rise = edge * normals[k];
        const gw_float4 size = normals[k] * normals[k];
        const gw_float4 span = edge * edge;
        const float height = (rise[0] + rise[1] + rise[2]) * gw_inverse_root(size[0] + size[1] + size[2]);
        bulge = gw_float_within(height, 0, 0.15F * sqrtf(span[0] + span[1] + span[2])) > bulge
                    ? gw_float_within(height, 0, 0.15F * sqrtf(span[0] + span[1] + span[2]))
                    : bulge;
    }
    return bulge;
}

/* Fills in the facet after the pane's last. */
static gw_facet *describe(const drawing *d, const shard *part, const gw_shares *shares, bool is_back) {
    gw_facet *const facet = &d->pane->facets.items[d->pane->facets.count];
    const gw_float4 *const smooth = d->actor->model->normals;
    facet->x = (float)part->at.x[0] / GW_SUBPIXEL;
    facet->y = (float)part->at.y[0] / GW_SUBPIXEL;
    facet->finish = d->actor->finish;
    facet->is_painted = d->is_painted;
    if (!smooth || d->pane->has_faces)
        facet->face = face_of(d, part->corners);
    gw_float4 normals[3];
    for (int k = 0; k < 3; k++) {
        if (smooth) {
            const gw_float4 own = smooth[d->cluster->first_vertex + part->corners[k]];
            normals[k] = (d->normal_map[0] * own[0] + d->normal_map[1] * own[1] + d->normal_map[2] * own[2]) *
                         (is_back ? -1.0F : 1.0F);
        } else {
            normals[k] = facet->face;
        }
        normals[k] += (gw_float4){0, 0, 0, 1};
    }
    if (smooth && d->pane->has_faces)
        facet->face[3] = bulge_of(d, part->corners, normals);
    facet->normal = mixed_ramp(part, shares, normals);
    if (d->is_painted)
        paint(d, part, shares, facet);
    return facet;
}

/* One pixel of a facet that is translucent or has holes. `cover` is the nearness at its samples. */
static bool fill_sheer_pixel(const drawing *d, const gw_facet *facet, const float *cover, size_t x, size_t y,
                             gw_error *error) {
    gw_pane *const pane = d->pane;
    const size_t first = gw_pane_sample(pane, x, y);
    float *const nearness = (float *)pane->nearness + first;
    unsigned samples = 0;
    for (int i = 0; i < pane->samples; i++)
        samples |= (unsigned)(cover[i] > nearness[i]) << i;
    if (!samples)
        return true;
    const float alpha =
        facet->finish->texture ? gw_facet_paint(facet, (float)x + 0.5F, (float)y + 0.5F)[3] : 1;
    const uint32_t number = (uint32_t)pane->facets.count;
    if (d->actor->pass == GW_PASS_VEILS)
        return !(alpha > 0) ||
               GW_PUSH(pane->veils, error,
                       (gw_veil){number, (uint16_t)(y * GW_PANE + x), (uint8_t)samples,
                                 cover[__builtin_ctz(samples)], GW_MIN(alpha, 1) * d->actor->opacity});
    /* Alpha decides how many samples are kept, so a far leaf neither sparkles nor withers. */
    for (int i = 0; i < pane->samples; i++)
        if (samples >> i & 1 && alpha * (float)pane->samples > (float)(i ^ pane->samples / 2) + 0.5F) {
            nearness[i] = cover[i];
            if (pane->nearest)
                ((uint32_t *)pane->nearest)[first + (size_t)i] = number;
        }
    return true;
}

static bool fill_sheer(const drawing *d, const gw_facet *facet, const gw_coverage *c, gw_error *error) {
    gw_pane *const pane = d->pane;
    const int *const shift = pane->cell_shift;
    gw_cell_steps steps;
    GW_EACH_IN_RUNS(i, GW_RUN, gw_step_sample(pane, c, &steps, i))
    for (int row = c->first[1]; row <= c->last[1]; row++) {
        const int32_t y = (row - c->first[1]) * (16 << shift[1]);
        int first = 0;
        int last = c->last[0] - c->first[0];
        gw_narrow_row(pane, c, y, &first, &last);
        for (int cell = first; cell <= last; cell++) {
            float cover[GW_RUN];
            GW_EACH_IN_RUNS(i, GW_RUN, cover[i] = gw_nearness_at(c, &steps, cell * (16 << shift[0]), y, i))
            for (int i = 0; i < GW_RUN; i += pane->samples) {
                const int column = ((c->first[0] + cell) << shift[0]) + pane->offsets[0][i] / 16;
                const int line = (row << shift[1]) + pane->offsets[1][i] / 16;
                if (!fill_sheer_pixel(d, facet, cover + i, (size_t)column, (size_t)line, error))
                    return false;
            }
        }
    }
    pane->facets.count += pane->nearest != NULL;
    return true;
}

static void test_sample(float cover, uint32_t facet, float *restrict nearness, uint32_t *restrict nearest,
                        int32_t *restrict won) {
    const float before = *nearness;
    const int32_t wins = cover > before ? -1 : 0;
    *nearness = GW_MAX(cover, before);
    *nearest = (facet & (uint32_t)wins) | (*nearest & ~(uint32_t)wins);
    *won |= wins;
}

/* True if it is now the nearest at any sample. */
static bool fill_solid(const gw_pane *pane, const gw_coverage *c) {
    const int32_t width = 16 << pane->cell_shift[0];
    const int32_t height = 16 << pane->cell_shift[1];
    const int stride = GW_PANE >> pane->cell_shift[0];
    const uint32_t facet = (uint32_t)pane->facets.count;
    float(*const nearness)[GW_RUN] = pane->nearness;
    uint32_t(*const nearest)[GW_RUN] = pane->nearest;
    gw_cell_steps steps;
    GW_EACH_IN_RUNS(i, GW_RUN, gw_step_sample(pane, c, &steps, i))
    int32_t won[GW_RUN] = {0};
    for (int row = c->first[1]; row <= c->last[1]; row++) {
        const int32_t y = (row - c->first[1]) * height;
        int first = 0;
        int last = c->last[0] - c->first[0];
        if (last >= FEW_CELLS)
            gw_narrow_row(pane, c, y, &first, &last);
        for (int cell = first; cell <= last; cell++) {
            const int at = row * stride + c->first[0] + cell;
            if (nearest) {
                GW_EACH_IN_RUNS(i, GW_RUN,
                                test_sample(gw_nearness_at(c, &steps, cell * width, y, i), facet,
                                            &nearness[at][i], &nearest[at][i], &won[i]))
            } else {
                GW_EACH_IN_RUNS(i, GW_RUN,
                                nearness[at][i] = gw_float_within(
                                    gw_nearness_at(c, &steps, cell * width, y, i), nearness[at][i], INFINITY))
            }
        }
    }
    return gw_any_in_run(won);
}

static bool draw_shard(const drawing *d, const shard *part, gw_error *error) {
    gw_pane *const pane = d->pane;
    const int64_t area = gw_snapped_area(&part->at);
    const bool is_back = area * d->front < 0;
    if (!area || (is_back && !d->shows_backs))
        return true;
    const gw_shares shares = gw_shares_of(&part->at, area);
    const gw_coverage coverage = gw_coverage_of(pane, &part->at, area, &shares);
    if (d->is_solid && !fill_solid(pane, &coverage))
        return true;
    if (!GW_RESERVE(pane->facets, pane->facets.count + 1, error))
        return false;
    const gw_facet *const facet = describe(d, part, &shares, is_back);
    pane->facets.count += d->is_solid;
    return d->is_solid || fill_sheer(d, facet, &coverage, error);
}

/* A corner before the division by depth: `at` is its column, row and divisor. */
typedef struct {
    gw_vec3 at, mix;
    double z;
} clipped;

/* Above 0 on the side that is kept. */
static double clearance(const clipped *corner, int plane) {
    if (plane == 0)
        return corner->at.z - GW_NEAREST_DEPTH;
    const double place = plane < 3 ? corner->at.x : corner->at.y;
    return plane % 2 ? place - GW_BAND_LOW * corner->at.z : GW_BAND_HIGH * corner->at.z - place;
}

/* From the nearer end to the plane, so both triangles of an edge find the same point, and find it exactly. */
static clipped crossing(const clipped *a, const clipped *b, int plane) {
    const double from = fabs(clearance(a, plane));
    const double to = fabs(clearance(b, plane));
    const bool starts_at_a = from < to || (from == to && clearance(a, plane) > 0);
    const clipped *const start = starts_at_a ? a : b;
    const clipped *const end = starts_at_a ? b : a;
    const double part = GW_MIN(from, to) / (from + to);
    return (clipped){gw_vec3_lerp(start->at, end->at, part), gw_vec3_lerp(start->mix, end->mix, part),
                     start->z + (end->z - start->z) * part};
}

/* Sutherland and Hodgman's method. Gives the number of corners left. */
static size_t clip(clipped *polygon, size_t count, int plane) {
    clipped kept[MOST_CORNERS];
    size_t left = 0;
    for (size_t i = 0; i < count && left + 2 <= MOST_CORNERS; i++) {
        const clipped *const next = &polygon[i + 1 < count ? i + 1 : 0];
        const bool is_inside = clearance(&polygon[i], plane) > 0;
        if (is_inside)
            kept[left++] = polygon[i];
        if (is_inside != (clearance(next, plane) > 0))
            kept[left++] = crossing(&polygon[i], next, plane);
    }
    memcpy(polygon, kept, left * sizeof *kept);
    return left;
}

static void set_corner(shard *part, int k, spot at, float nearness) {
    part->at.x[k] = at.x >> FLAG_BITS;
    part->at.y[k] = at.y;
    part->at.nearness[k] = nearness;
}

GW_FOR_EACH_WIDTH static bool draw_part(const drawing *d, const shard *part, gw_error *error) {
    return draw_shard(d, part, error);
}

__attribute__((noinline)) static bool draw_clipped(const drawing *d, const uint16_t *corners,
                                                   gw_error *error) {
    const gw_pane *const pane = d->pane;
    const bool is_parallel = pane->stage->is_parallel;
    clipped polygon[MOST_CORNERS];
    for (int k = 0; k < 3; k++) {
        const gw_vec3 at = vertex_of(d, corners[k]);
        const double divisor = divisor_of(at.z, is_parallel);
        polygon[k] = (clipped){
            {at.x * pane->scale - pane->left * divisor, at.y * pane->scale - pane->top * divisor, divisor},
            {k == 0, k == 1, k == 2},
            at.z};
    }
    size_t count = 3;
    for (int plane = 0; plane < CLIP_PLANES; plane++)
        count = clip(polygon, count, plane);
    for (size_t i = 2; i < count; i++) {
        gw_vec3 mixes[3];
        shard part = {.corners = corners, .mixes = mixes};
        for (int k = 0; k < 3; k++) {
            const clipped *const corner = &polygon[k ? i + (size_t)k - 2 : 0];
            const double inverse = 1 / GW_MAX(corner->at.z, GW_NEAREST_DEPTH);
            set_corner(&part, k,
                       (spot){snap(corner->at.x * inverse) * (1 << FLAG_BITS), snap(corner->at.y * inverse)},
                       nearness_of(corner->z, inverse, is_parallel));
            mixes[k] = corner->mix;
        }
        if (!draw_part(d, &part, error))
            return false;
    }
    return true;
}

/* Whether a triangle needs a closer look: 1 or 0. */
static int32_t may_cover(const spot *a, const spot *b, const spot *c, int32_t inset, double front) {
    const int32_t ax = a->x >> FLAG_BITS;
    const int32_t bx = b->x >> FLAG_BITS;
    const int32_t cx = c->x >> FLAG_BITS;
    const int32_t flags = a->x | b->x | c->x;
    const int32_t has_samples =
        (gw_first_pixel(ax, bx, cx, inset) <= gw_last_pixel(ax, bx, cx, inset)) &
        (gw_first_pixel(a->y, b->y, c->y, inset) <= gw_last_pixel(a->y, b->y, c->y, inset));
    const float area = (float)(bx - ax) * (float)(c->y - a->y) - (float)(cx - ax) * (float)(b->y - a->y);
    const int32_t faces = area * (float)front >= 0; /* rounding may make it 0, but cannot change its sign */
    const int32_t straddles = (flags & ~(a->x & b->x & c->x) & BEHIND_EYE) / BEHIND_EYE;
    return straddles | (has_samples & (faces | flags) & ~(flags >> 1) & 1);
}

/* Lists the triangles that do, and gives their number. */
static size_t sift(const drawing *d, uint16_t (*corners)[3], uint8_t *kept) {
    const size_t count = d->cluster->triangles;
    spot a[GW_CLUSTER_TRIANGLES];
    spot b[GW_CLUSTER_TRIANGLES];
    spot c[GW_CLUSTER_TRIANGLES];
    for (size_t i = (count - 1) / GW_RUN * GW_RUN, end = i + GW_RUN; i < end; i++)
        a[i] = b[i] = c[i] = (spot){0, 0};
    for (size_t i = 0; i < count; i++) {
        a[i] = d->spots[corners[i][0]];
        b[i] = d->spots[corners[i][1]];
        c[i] = d->spots[corners[i][2]];
    }
    const int32_t inset = gw_sample_inset(d->pane);
    const double front = d->shows_backs ? 0 : d->front;
    int32_t verdicts[GW_CLUSTER_TRIANGLES];
    GW_EACH_IN_RUNS(i, count, verdicts[i] = may_cover(&a[i], &b[i], &c[i], inset, front))
    size_t left = 0;
    for (size_t i = 0; i < count; i++) {
        kept[left] = (uint8_t)i;
        left += (size_t)verdicts[i];
    }
    return left;
}

/* Normals go by the inverse transpose. Its cofactors serve as well, and exist even for a flattened mesh. */
static void map_normals(drawing *d) {
    const gw_mat3 m = d->map.linear;
    const gw_vec3 columns[] = {gw_vec3_cross(m.y, m.z), gw_vec3_cross(m.z, m.x), gw_vec3_cross(m.x, m.y)};
    const double size = sqrt(gw_vec3_dot(columns[0], columns[0]) + gw_vec3_dot(columns[1], columns[1]) +
                             gw_vec3_dot(columns[2], columns[2]));
    for (int k = 0; k < 3; k++)
        d->normal_map[k] = gw_float4_of(gw_vec3_scale(columns[k], -d->front / (size + 1e-300)), 0);
}

GW_FOR_EACH_WIDTH bool gw_pane_draw_cluster(gw_pane *pane, const gw_actor *actor, const gw_cluster *cluster,
                                            gw_error *error) {
    const gw_model *const model = actor->model;
    const gw_mipmap *const texture = actor->finish->texture;
    drawing d; /* too large to zero */
    d.pane = pane;
    d.actor = actor;
    d.cluster = cluster;
    d.map = gw_stage_map(pane->stage, actor);
    d.front = gw_mat3_determinant(actor->map->linear) < 0 ? 1 : -1;
    d.shows_backs = actor->finish->is_two_sided || !pane->nearest;
    d.is_solid =
        actor->pass != GW_PASS_VEILS && !(texture && (texture->is_cut_out || texture->is_translucent));
    d.is_painted = texture || model->colours;
    const double *const x = model->x + cluster->first_vertex;
    const double *const y = model->y + cluster->first_vertex;
    const double *const z = model->z + cluster->first_vertex;
    const bool is_parallel = pane->stage->is_parallel;
    GW_EACH_IN_RUNS(i, cluster->vertices, place_vertex(&d, pane, is_parallel, i, x[i], y[i], z[i]))
    uint8_t kept[GW_CLUSTER_TRIANGLES];
    const size_t count = sift(&d, model->corners + cluster->first_triangle, kept);
    if (model->normals)
        map_normals(&d);
    for (size_t i = 0; i < count; i++) {
        shard part = {.corners = model->corners[cluster->first_triangle + kept[i]]};
        int32_t flags = 0;
        for (int k = 0; k < 3; k++) {
            set_corner(&part, k, d.spots[part.corners[k]], d.nearness[part.corners[k]]);
            flags |= d.spots[part.corners[k]].x & (BEYOND_BAND | BEHIND_EYE);
        }
        if (!(flags ? draw_clipped(&d, part.corners, error) : draw_shard(&d, &part, error)))
            return false;
    }
    return true;
}
