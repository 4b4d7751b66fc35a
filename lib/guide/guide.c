#include "guide/guide.h"

#include "base/kind.h"
#include "guide/tables.h"
#include "guide/tour.h"
#include "scene/scenefile.h"

#include <string.h>

void gw_guide_free(gw_guide *guide) {
    gw_replanner_free(&guide->replanner);
}

static bool open_routes(const gw_guide *guide, gw_route_table *routes, gw_reader *reader, gw_error *error) {
    return gw_route_table_open(routes, reader, error) &&
           (!guide->replanner.has_hazards || !routes->in_world || guide->format.is_world ||
            GW_FAIL(error, "the routes are in the world frame; give -w, and the hazards in that frame too"));
}

static gw_step next_course(gw_guide *guide, gw_route_table *routes, gw_course *course, gw_error *error) {
    gw_course_free(course);
    const gw_step step = gw_route_table_next(routes, error);
    return step != GW_MORE || (gw_course_read(course, routes, guide->floors, error) &&
                               gw_mend_course(&guide->replanner, course, error))
               ? step
               : GW_FAILED;
}

static bool read_only_course(gw_guide *guide, gw_reader *reader, gw_course *course, gw_error *error) {
    GW_DEFER(gw_route_table_free) gw_route_table routes = {0};
    if (!open_routes(guide, &routes, reader, error))
        return false;
    guide->format.is_world |= routes.in_world;
    const gw_step first = next_course(guide, &routes, course, error);
    const gw_step second = first == GW_MORE ? gw_route_table_next(&routes, error) : first;
    if (second == GW_FAILED)
        return false;
    return (first == GW_MORE && second == GW_END) ||
           GW_FAIL_AT(error, reader->name, reader->line,
                      "a scene or a walker needs exactly one route, and the table has %s",
                      first == GW_END ? "none" : "more");
}

static void note_status(gw_guide *guide, const gw_course *course) {
    if (course->status != GW_ROW_OK)
        guide->status = gw_worse(guide->status, course->status == GW_ROW_INVALID ? GW_TROUBLE : GW_NO);
}

static bool complain(const gw_guide *guide, const gw_error *message, gw_error *error) {
    gw_put_error(guide->log, guide->tool, message);
    return gw_writer_flush(guide->log, error);
}

/* For the tables that have no row to say it in. */
static bool complain_of_status(gw_guide *guide, const gw_course *course, const gw_reader *reader,
                               gw_error *error) {
    gw_error message;
    gw_error_set(&message, reader->name, reader->line, "the route is %s", gw_row_status_name(course->status));
    note_status(guide, course);
    return complain(guide, &message, error);
}

static bool check_space(const gw_course *course, bool needs_origin, gw_error *error) {
    if (!course->floors && course->floor_names.count > !needs_origin)
        return GW_FAIL(error, "the floors' heights are in the graph; give it with -g");
    if (!course->in_metres)
        return GW_FAIL(error, "3D guidance needs a scale; give plan2grid one with -s");
    return course->in_world || !needs_origin ||
           GW_FAIL(error,
                   "the world frame is in the graph; give it with -g, or ask astar for metres with -w");
}

static bool put_scene(gw_guide *guide, gw_reader *reader, gw_error *error) {
    GW_DEFER(gw_course_free) gw_course course = {0};
    GW_DEFER(gw_scene_free) gw_scene scene = {0};
    if (!read_only_course(guide, reader, &course, error))
        return false;
    if (course.status != GW_ROW_OK)
        return complain_of_status(guide, &course, reader, error);
    if (!check_space(&course, false, error) || !gw_make_tour(&scene, &course, guide->spacing, error))
        return false;
    gw_scene_write(&scene, guide->out);
    return true;
}

static bool put_poses(gw_guide *guide, const gw_course *course, long route, const gw_reader *reader,
                      gw_error *error) {
    GW_SCOPED gw_markers markers = {0};
    if (course->status != GW_ROW_OK)
        return complain_of_status(guide, course, reader, error);
    if (!check_space(course, true, error) || !gw_place_markers(course, guide->spacing, &markers, error))
        return false;
    gw_put_poses(guide->out, route, course, &markers, guide->format.is_unity);
    return true;
}

static bool put_directions(gw_guide *guide, const gw_course *course, long route, bool in_metres,
                           gw_error *error) {
    GW_SCOPED gw_instructions list = {0};
    if (!gw_give_directions(course, &list, error))
        return false;
    note_status(guide, course);
    if (guide->table == GW_DIRECTIONS_TABLE) {
        gw_put_directions(guide->out, route, &list, in_metres, guide->language);
        return true;
    }
    gw_put(guide->out, route > 1 ? "\n" : "");
    for (size_t i = 0; i < list.count; i++)
        gw_put_sentence(guide->out, &list.items[i], guide->language);
    return true;
}

/* So that a program that sends one line at a time has its answer before more is read. */
static bool flush_before_waiting(const gw_guide *guide, const gw_reader *reader, gw_error *error) {
    const size_t size = gw_reader_buffered(reader);
    return (size > 4096 && memchr(gw_reader_bytes(reader), '\n', size)) || gw_writer_flush(guide->out, error);
}

bool gw_guide_routes(gw_guide *guide, gw_reader *reader, gw_error *error) {
    if (guide->table == GW_SCENE_TABLE)
        return put_scene(guide, reader, error);
    GW_DEFER(gw_route_table_free) gw_route_table routes = {0};
    GW_DEFER(gw_course_free) gw_course course = {0};
    if (!open_routes(guide, &routes, reader, error))
        return false;
    const bool in_metres = guide->floors ? guide->floors->items[0].grid.frame.metres_per_pixel > 0
                                         : routes.in_metres || routes.in_world;
    if (guide->table == GW_DIRECTIONS_TABLE)
        gw_put_directions_header(guide->out, in_metres);
    if (guide->table == GW_POSES_TABLE)
        gw_put_poses_header(guide->out);
    for (long route = 1;; route++) {
        const gw_step step = next_course(guide, &routes, &course, error);
        if (step != GW_MORE)
            return step == GW_END;
        if (!(guide->table == GW_POSES_TABLE ? put_poses(guide, &course, route, reader, error)
                                             : put_directions(guide, &course, route, in_metres, error)) ||
            !flush_before_waiting(guide, reader, error))
            return false;
    }
}

/* GW_END if the positions have. Otherwise `*has_advice` says whether the line asked for any. */
static gw_step advise_next(gw_guide *guide, gw_follower *follower, gw_reader *positions, gw_advice *advice,
                           bool *has_advice, gw_error *error) {
    char *line = NULL;
    uint32_t floor = follower->floor;
    gw_vec3 at = {0, 0, 0};
    gw_error fault;
    if (!(positions->line ? gw_reader_peek_line(positions, error)
                          : gw_refuse_other_kinds(positions, NULL, "positions", error)))
        return GW_FAILED;
    gw_step step = gw_reader_line(positions, &line, &fault);
    if (step == GW_END)
        return GW_END;
    if (step == GW_MORE)
        step = gw_read_position(follower->course, &guide->format, line, &floor, &at, &fault);
    *has_advice = step != GW_END;
    if (step != GW_FAILED)
        return step == GW_END || gw_follow(follower, floor, at, advice, error) ? GW_MORE : GW_FAILED;
    *advice = (gw_advice){GW_BAD_POSITION, {.action = GW_GIVE_UP, .status = GW_ROW_INVALID, .floor = ""}, 0};
    guide->status = GW_TROUBLE;
    gw_error_locate(&fault, positions->name, positions->line);
    return complain(guide, &fault, error) ? GW_MORE : GW_FAILED;
}

static bool answer_positions(gw_guide *guide, gw_follower *follower, gw_reader *positions, gw_error *error) {
    gw_advice advice = {0};
    if (guide->table == GW_DIRECTIONS_TABLE)
        gw_put_advice_header(guide->out, follower->course->in_metres);
    while (flush_before_waiting(guide, positions, error)) {
        bool has_advice = false;
        const gw_step step = advise_next(guide, follower, positions, &advice, &has_advice, error);
        if (step != GW_MORE) {
            guide->status = gw_worse(guide->status, advice.state == GW_NO_ROUTE ? GW_NO : GW_YES);
            return step == GW_END;
        }
        if (has_advice && guide->table == GW_TEXT_TABLE)
            gw_put_sentence(guide->out, &advice.next, guide->language);
        else if (has_advice)
            gw_put_advice(guide->out, positions->line, &advice, guide->language);
    }
    return false;
}

bool gw_guide_walker(gw_guide *guide, gw_reader *routes, gw_reader *positions, gw_error *error) {
    GW_DEFER(gw_course_free) gw_course course = {0};
    GW_DEFER(gw_follower_free) gw_follower follower = {0};
    if (!read_only_course(guide, routes, &course, error))
        return false;
    if (!course.stations.count)
        return complain_of_status(guide, &course, routes, error);
    return (!(guide->format.is_world || guide->format.is_unity) || course.in_world ||
            check_space(&course, true, error)) &&
           gw_follower_start(&follower, &course, &guide->replanner, guide->stray * gw_course_metre(&course),
                             error) &&
           answer_positions(guide, &follower, positions, error);
}
