#include "base/number.h"
#include "base/table.h"
#include "motion/performer.h"

enum { DECIMALS = 6, POINT_ROOM = 3 * (GW_NUMBER_ROOM + 1) };

static char *format_point(char *to, gw_vec3 point) {
    const double values[] = {point.x, point.y, point.z};
    for (size_t i = 0; i < GW_COUNT(values); i++) {
        *to++ = '\t';
        to = gw_format_fixed(to, values[i], DECIMALS);
    }
    return to;
}

/* What starts each of a frame's rows. */
typedef struct {
    char text[2 * (GW_NUMBER_ROOM + 1)];
    size_t size;
} stamp;

static stamp stamp_of(const gw_performer *performer) {
    stamp made = {0};
    char *to = gw_format_unsigned(made.text, (uint64_t)performer->frame);
    *to++ = '\t';
    to = gw_format_fixed(to, performer->time, DECIMALS);
    *to++ = '\t';
    made.size = (size_t)(to - made.text);
    return made;
}

static void put_points(gw_writer *out, const gw_vec3 *points, size_t count) {
    char *to = gw_writer_room(out, count * POINT_ROOM + 1);
    if (!to)
        return;
    for (size_t i = 0; i < count; i++)
        to = format_point(to, points[i]);
    *to++ = '\n';
    gw_writer_advance(out, to);
}

bool gw_put_bone_positions(gw_writer *out, gw_performer *performer, gw_error *error) {
    const gw_skeleton *const skeleton = &performer->motion->skeleton;
    GW_DEFER(gw_writer_free) gw_writer names = {0}; /* as fields, so that each is quoted once */
    GW_SCOPED size_t *starts = NULL;
    if (!GW_NEW(starts, skeleton->bones.count + 1, error))
        return false;
    for (size_t i = 0; i < skeleton->bones.count; i++) {
        gw_put_field(&names, skeleton->bones.items[i].name, '\t');
        starts[i + 1] = names.size;
    }
    if (!gw_writer_flush(&names, error))
        return false;
    gw_put(out, "frame\ttime_s\tbone\tx_m\ty_m\tz_m\n");
    gw_step step = GW_MORE;
    while (!out->failure && (step = gw_performer_next(performer, error)) == GW_MORE) {
        const stamp start = stamp_of(performer);
        for (size_t i = 0; i < skeleton->bones.count; i++) {
            gw_put_bytes(out, start.text, start.size);
            gw_put_bytes(out, names.bytes + starts[i], starts[i + 1] - starts[i]);
            put_points(out, &performer->bones[i].shift, 1);
        }
    }
    return step != GW_FAILED;
}

bool gw_put_hit_boxes(gw_writer *out, gw_performer *performer, gw_error *error) {
    const gw_skeleton *const skeleton = &performer->motion->skeleton;
    if (!skeleton->boxes.count)
        return GW_FAIL(error, "there are no hit boxes; add lines such as 'hitbox NAME bone BONE size 1 1 1'");
    gw_put(out, "frame\ttime_s\tbox\tx_m\ty_m\tz_m\tax_m\tay_m\taz_m\tbx_m\tby_m\tbz_m\tcx_m\tcy_m\tcz_m\n");
    gw_step step = GW_MORE;
    while (!out->failure && (step = gw_performer_next(performer, error)) == GW_MORE) {
        const stamp start = stamp_of(performer);
        for (size_t i = 0; i < skeleton->boxes.count; i++) {
            const gw_affine box = gw_place_hit_box(performer, &skeleton->boxes.items[i]);
            gw_put_bytes(out, start.text, start.size);
            gw_put_field(out, skeleton->boxes.items[i].name, '\t');
            put_points(out, (gw_vec3[]){box.shift, box.linear.x, box.linear.y, box.linear.z}, 4);
        }
    }
    return step != GW_FAILED;
}

bool gw_put_motion_figure(gw_writer *out, gw_performer *performer, gw_error *error) {
    gw_put(out, "frame\ttime_s\tclip\tclip_time_s\tmirrored\toverhead\tx_m\ty_m\tz_m\n");
    gw_step step = GW_MORE;
    while (!out->failure && (step = gw_performer_next(performer, error)) == GW_MORE) {
        const stamp start = stamp_of(performer);
        gw_put_bytes(out, start.text, start.size);
        gw_put_field(out, performer->motion->clips.items[performer->act->clip].name, '\t');
        gw_put_char(out, '\t');
        gw_put_fixed(out, performer->clip_time, DECIMALS);
        gw_put(out, performer->act->is_mirrored ? "\tyes" : "\tno");
        gw_put(out, isnan(performer->ceiling) ? "\tno" : "\tyes");
        put_points(out, &performer->position, 1);
    }
    return step != GW_FAILED;
}

static bool play_through(gw_performer *performer, gw_error *error) {
    gw_step step = GW_MORE;
    while (step == GW_MORE)
        step = gw_performer_next(performer, error);
    return step == GW_END;
}

bool gw_put_motion_events(gw_writer *out, gw_performer *performer, gw_error *error) {
    if (!play_through(performer, error))
        return false;
    gw_put(out, "time_s\tevent\tsubject\tx_m\ty_m\tz_m\n");
    for (size_t i = 0; i < performer->events.count; i++) {
        const gw_motion_event *const event = &performer->events.items[i];
        gw_put_fixed(out, event->time, DECIMALS);
        gw_put_format(out, "\t%s\t", event->what);
        gw_put_field(out, *event->subject ? event->subject : "-", '\t');
        put_points(out, &event->at, 1);
    }
    return true;
}

static bool play_chains(gw_performer *performer, gw_error *error) {
    return performer->motion->chains.count
               ? play_through(performer, error)
               : GW_FAIL(error, "there is no chain; add a line such as 'chain NAME hand BONE'");
}

static void put_number(gw_writer *out, double value) {
    gw_put_char(out, '\t');
    gw_put_fixed(out, value, DECIMALS);
}

static void put_count(gw_writer *out, long count) {
    gw_put_char(out, '\t');
    gw_put_fixed(out, (double)count, 0);
}

static void put_chain_step(gw_writer *out, const gw_chain_take *take, size_t number, long frame) {
    const gw_chain_step *const step = &take->steps.items[number];
    const uint32_t stop = step->stop.obstacle;
    for (int bone = 0; bone <= take->chain->bones; bone++) {
        gw_put_field(out, take->chain->name, '\t');
        put_count(out, frame);
        put_number(out, step->time);
        put_number(out, step->keyed);
        put_number(out, step->scale);
        gw_put_char(out, '\t');
        gw_put_field(out, stop == GW_UNSET ? "-" : take->obstacles->all.items[stop].name, '\t');
        put_count(out, bone);
        put_points(out, gw_chain_points(take, number) + bone, 1);
    }
}

bool gw_put_chain_bones(gw_writer *out, gw_performer *performer, gw_error *error) {
    if (!play_chains(performer, error))
        return false;
    gw_put(out, "chain\tframe\ttime_s\tkeyed\tscale\tstopped_by\tbone\tx_m\ty_m\tz_m\n");
    for (size_t i = 0; i < performer->motion->chains.count; i++) {
        long frame = 0;
        for (size_t k = 0; k < performer->takes[i].steps.count; k++)
            if (performer->takes[i].steps.items[k].is_frame)
                put_chain_step(out, &performer->takes[i], k, frame++);
    }
    return true;
}

static void put_trail_step(gw_writer *out, const gw_chain_take *take, size_t number) {
    for (int bone = 1; bone <= take->chain->bones; bone++) {
        const gw_trail_patch patch = gw_trail_at(take, number, bone);
        if (patch.end == patch.start)
            continue;
        gw_put_field(out, take->chain->name, '\t');
        put_number(out, patch.start);
        put_number(out, patch.end);
        put_count(out, bone);
        put_count(out, gw_trail_band(take->chain, bone));
        put_points(out, patch.corners, 4);
    }
}

bool gw_put_chain_trails(gw_writer *out, gw_performer *performer, gw_error *error) {
    if (!play_chains(performer, error))
        return false;
    gw_put(out, "chain\tstart_s\tend_s\tbone\tband\t"
                "ax_m\tay_m\taz_m\tbx_m\tby_m\tbz_m\tcx_m\tcy_m\tcz_m\tdx_m\tdy_m\tdz_m\n");
    for (size_t i = 0; i < performer->motion->chains.count; i++)
        for (size_t k = 1; k < performer->takes[i].steps.count; k++)
            put_trail_step(out, &performer->takes[i], k);
    return true;
}

static void put_chain_summary(gw_writer *out, const gw_chain_take *takes, size_t count) {
    gw_chain_take sum = {0};
    for (size_t i = 0; i < count; i++) {
        sum.blows.count += takes[i].blows.count;
        sum.queries += takes[i].queries;
        sum.cache_hits += takes[i].cache_hits;
    }
    gw_put_summary_number(out, "chains", (double)count, 0, "");
    gw_put_summary_number(out, "blows", (double)sum.blows.count, 0, "");
    gw_put_summary_number(out, "cache_queries", (double)sum.queries, 0, "");
    gw_put_summary_number(out, "cache_hit_rate", 100 * (double)sum.cache_hits / (double)sum.queries, 1, "%");
    gw_put_summary_number(out, "cache_clearings", (double)takes->cache_clearings, 0, "");
}

bool gw_put_motion_summary(gw_writer *out, gw_performer *performer, gw_error *error) {
    const gw_motion *const motion = performer->motion;
    if (!play_through(performer, error))
        return false;
    gw_put_summary_header(out);
    gw_put_summary_number(out, "bones", (double)motion->skeleton.bones.count, 0, "");
    gw_put_summary_number(out, "hit_boxes", (double)motion->skeleton.boxes.count, 0, "");
    gw_put_summary_number(out, "clips", (double)motion->clips.count, 0, "");
    gw_put_summary_number(out, "actions", (double)motion->script.count, 0, "");
    gw_put_summary_number(out, "frames", (double)performer->frame + 1, 0, "");
    gw_put_summary_number(out, "interval", performer->interval, 9, "s");
    gw_put_summary_number(out, "duration", performer->duration, DECIMALS, "s");
    if (motion->chains.count)
        put_chain_summary(out, performer->takes, motion->chains.count);
    if (motion->bvh.up) {
        gw_put_summary_number(out, "bvh_unit", motion->bvh.unit, 9, "m");
        gw_put_summary_text(out, "bvh_up", motion->bvh.up == 'z' ? "z" : "y");
    }
    return true;
}
