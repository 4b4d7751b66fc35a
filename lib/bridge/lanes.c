#include "bridge/lanes.h"

typedef struct {
    gw_road *road;
    const gw_deck *deck;
    const gw_traffic *traffic;
} laying;

static bool is_same_course(const gw_lane_course *a, const gw_lane_course *b, size_t tracks) {
    bool is_same = a->is_verge == b->is_verge;
    for (size_t track = 0; track < tracks; track++)
        is_same &=
            fabs(a->wheels[track] - b->wheels[track]) + fabs(a->spread[track] - b->spread[track]) < 1e-12;
    return is_same;
}

/* A lane's spread load is given for each unit of length, and a verge's for each unit of area. */
static bool add_course(const laying *job, gw_strip strip, bool is_verge, uint32_t *number, gw_error *error) {
    gw_lane_course course = {.strip = strip, .is_verge = is_verge};
    gw_share_across(job->deck, strip, is_verge ? strip.left - strip.right : 1, course.spread);
    for (int side = -1; side <= 1 && !is_verge; side += 2) {
        const double wheel = (strip.right + strip.left + side * job->traffic->wheel_spacing) / 2;
        gw_share_across(job->deck, (gw_strip){wheel, wheel}, 0.5, course.wheels);
    }
    for (*number = 0; *number < job->road->courses.count; ++*number)
        if (is_same_course(&job->road->courses.items[*number], &course, job->deck->tracks.count))
            return true;
    return GW_PUSH(job->road->courses, error, course);
}

/* Between a lane's edges an effect peaks only with a wheel, or the load's middle, over an inner track. Of
   such shifts from the right edge, the one nearest the lane's middle; 0 if there is none. */
static double shift_onto_track(const laying *job, double middle, double play) {
    double best = 0;
    for (size_t track = 1; track + 1 < job->deck->tracks.count; track++)
        for (int side = -1; side <= 1; side++) {
            const double shift =
                job->deck->tracks.items[track].offset - middle + side * job->traffic->wheel_spacing / 2;
            best = fabs(shift - play / 2) < fabs(best - play / 2) - 1e-9 * play ? shift : best;
        }
    return best;
}

static bool add_lane(const laying *job, gw_lane_layout *layout, gw_strip lane, gw_error *error) {
    const double width = GW_MIN(job->traffic->load_width, lane.left - lane.right);
    const double play = lane.left - lane.right - width;
    const double shifts[GW_SHIFTS] = {0, play, shift_onto_track(job, lane.right + width / 2, play)};
    for (int i = 0; i < GW_SHIFTS; i++)
        if (!add_course(job, (gw_strip){lane.right + shifts[i], lane.right + shifts[i] + width}, false,
                        &layout->lanes[layout->lane_count][i], error))
            return false;
    layout->lane_count++;
    return true;
}

/* In several strips, so that the load can keep to the adverse side. */
static bool add_verge(const laying *job, gw_lane_layout *layout, gw_strip verge, int strips,
                      gw_error *error) {
    const double width = (verge.left - verge.right) / strips;
    for (int i = 0; i < strips && width > 1e-9 * job->deck->length && job->traffic->other_area_load > 0; i++)
        if (!add_course(job, (gw_strip){verge.right + i * width, verge.right + (i + 1) * width}, true,
                        &layout->verges[layout->verge_count++], error))
            return false;
    return true;
}

static bool add_verges(const laying *job, gw_lane_layout *layout, gw_strip lanes, gw_error *error) {
    return add_verge(job, layout, (gw_strip){job->deck->roadway.right, lanes.right}, 1, error) &&
           add_verge(job, layout, (gw_strip){lanes.left, job->deck->roadway.left}, 1, error);
}

static bool lay_own_lanes(const laying *job, gw_error *error) {
    const double middle = (job->deck->roadway.right + job->deck->roadway.left) / 2;
    gw_lane_layout *const layout = &job->road->layouts[job->road->layout_count++];
    gw_strip all = {INFINITY, -INFINITY};
    for (size_t i = 0; i < job->deck->lanes.count; i++) {
        const gw_strip lane = {middle + job->deck->lanes.items[i].right,
                               middle + job->deck->lanes.items[i].left};
        all = (gw_strip){GW_MIN(all.right, lane.right), GW_MAX(all.left, lane.left)};
        if (!add_lane(job, layout, lane, error))
            return false;
    }
    return add_verges(job, layout, all, error);
}

/* Both codes make two narrow lanes of a roadway just short of two full ones: from 6 m of 7.2, and 5.4 m of 6.
 */
static int count_lanes(const gw_traffic *traffic, double width) {
    const double lanes = width / traffic->lane_width + 1e-9;
    const double two_from =
        traffic->load_width < traffic->lane_width ? 2 * traffic->load_width / traffic->lane_width : 1.8;
    return (int)GW_MAX(GW_MIN(lanes, GW_LANE_LIMIT + 1), lanes >= two_from ? 2 : 1);
}

bool gw_lay_lanes(gw_road *road, const gw_deck *deck, const gw_traffic *traffic, gw_error *error) {
    *road = (gw_road){0};
    const laying job = {road, deck, traffic};
    const double width = deck->roadway.left - deck->roadway.right;
    if (traffic->lane_width == 0)
        return width > 0 ? add_verge(&job, &road->layouts[road->layout_count++], deck->roadway,
                                     GW_VERGE_LIMIT, error)
                         : GW_FAIL(error, "a crowd needs a deck with a width");
    if (deck->lanes.count)
        return lay_own_lanes(&job, error);
    const int count = count_lanes(traffic, width);
    if (count > GW_LANE_LIMIT)
        return GW_FAIL(error, "the roadway is wider than %d lanes", GW_LANE_LIMIT);
    const double lane_width = GW_MIN(traffic->lane_width, width / count);
    const double spare = width - count * lane_width;
    for (int place = 0;
         place<(spare > 1e-9 * width ? GW_LAYOUT_LIMIT : 1); place += deck->tracks.count> 2 ? 1 : 2) {
        gw_lane_layout *const layout = &road->layouts[road->layout_count++];
        const double right = deck->roadway.right + spare * place / (GW_LAYOUT_LIMIT - 1);
        for (int lane = 0; lane < count; lane++)
            if (!add_lane(&job, layout,
                          (gw_strip){right + lane * lane_width, right + (lane + 1) * lane_width}, error))
                return false;
        if (!add_verges(&job, layout, (gw_strip){right, right + count * lane_width}, error))
            return false;
    }
    return true;
}
