#include "rigid/playback.h"

#include "base/fields.h"

enum { DECIMALS = 6 };

/* Substeps times moving bodies: hours of work. */
static const double WORK_LIMIT = 1e11;

#define STATE_COLUMNS                                                                                        \
    "body\tx_m\ty_m\tz_m\tvx_m_s\tvy_m_s\tvz_m_s\tqx\tqy\tqz\tqw\twx_rad_s\twy_rad_s\twz_rad_s\tstate\n"

static bool check_work(const gw_playback *playback, gw_error *error) {
    const gw_world *const world = &playback->file.world;
    size_t movers = 0;
    for (size_t i = 0; i < world->bodies.count; i++)
        movers += world->bodies.items[i].mass > 0;
    const double work =
        playback->duration / playback->file.step * world->substeps * (double)GW_MAX(movers, 1);
    return work <= WORK_LIMIT ||
           GW_FAIL(error,
                   "that is %.3g substeps of a body, and a run may have %g; shorten it, or take longer steps",
                   work, WORK_LIMIT);
}

bool gw_play_world(gw_playback *playback, gw_frame_function *show, void *context, gw_error *error) {
    gw_world_file *const file = &playback->file;
    gw_world *const world = &file->world;
    if (!check_work(playback, error))
        return false;
    for (uint64_t frame = 1;; frame++) {
        if (show && !show(context, file, error))
            return false;
        if (world->time >= playback->duration)
            return true;
        /* A sliver of a step would make joints and contacts harsh, so the frame before takes it in. */
        const double whole = (double)frame * file->frame;
        const double end = whole > playback->duration - file->step / 4 ? playback->duration : whole;
        const double length = fabs(end - whole) < 1e-9 * file->step ? file->frame : end - world->time;
        const uint64_t steps = (uint64_t)fmax(ceil(length / file->step - 1e-6), 1);
        for (uint64_t step = 0; step < steps; step++)
            if (!gw_world_step(world, length / (double)steps, error))
                return false;
        world->time = end;
    }
}

typedef GW_LIST(uint32_t) partners;

typedef struct {
    gw_writer *writer;
    const gw_playback *playback;
    bool is_timed, has_met, has_failed;
    partners *touched; /* by each body that is printed, in the order met */
    gw_writer list;
    gw_error *error;
} printing;

static bool is_among(gw_body_run run, uint32_t body) {
    return body - run.first < run.count;
}

static bool is_printed(const gw_playback *playback, uint32_t body) {
    return playback->bodies.count ? is_among(playback->bodies, body)
                                  : body != GW_NO_BODY && playback->file.world.bodies.items[body].mass > 0;
}

static void put_numbers(gw_writer *writer, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        gw_put_char(writer, '\t');
        gw_put_fixed(writer, values[i], DECIMALS);
    }
}

static void put_state(gw_writer *writer, const gw_body *body) {
    const gw_quat turned = body->rotation;
    const double values[] = {body->at.x,       body->at.y,   body->at.z,  body->velocity.x, body->velocity.y,
                             body->velocity.z, turned.x,     turned.y,    turned.z,         turned.w,
                             body->spin.x,     body->spin.y, body->spin.z};
    gw_put_field(writer, body->name, '\t');
    put_numbers(writer, values, GW_COUNT(values));
    gw_put(writer, body->mass == 0 ? "\tfixed\n" : body->is_asleep ? "\tasleep\n" : "\tawake\n");
}

static bool can_write(void *context, const gw_world_file *file, gw_error *error) {
    (void)file;
    const printing *const job = context;
    return !job->writer->failure || gw_writer_flush(job->writer, error);
}

static bool put_states(void *context, const gw_world_file *file, gw_error *error) {
    const printing *const job = context;
    for (uint32_t i = 0; i < file->world.bodies.count; i++) {
        if (!is_printed(job->playback, i))
            continue;
        if (job->is_timed) {
            gw_put_fixed(job->writer, file->world.time, DECIMALS);
            gw_put_char(job->writer, '\t');
        }
        put_state(job->writer, &file->world.bodies.items[i]);
    }
    return can_write(context, file, error);
}

bool gw_put_final_states(gw_writer *writer, gw_playback *playback, gw_error *error) {
    if (!gw_play_world(playback, NULL, NULL, error))
        return false;
    gw_put(writer, STATE_COLUMNS);
    return put_states(&(printing){.writer = writer, .playback = playback}, &playback->file, error);
}

bool gw_put_body_tracks(gw_writer *writer, gw_playback *playback, gw_error *error) {
    gw_put(writer, "time_s\t" STATE_COLUMNS);
    return gw_play_world(playback, put_states,
                         &(printing){.writer = writer, .playback = playback, .is_timed = true}, error);
}

static bool note_touch(partners *touched, uint32_t other, bool has_begun, gw_error *error) {
    size_t kept = 0;
    for (size_t i = 0; i < touched->count; i++)
        if (touched->items[i] != other)
            touched->items[kept++] = touched->items[i];
    touched->count = kept;
    return !has_begun || GW_PUSH(*touched, error, other);
}

static void put_event(printing *job, const gw_world *world, const gw_event *event, int side) {
    static const char *const kinds[] = {
        [GW_TOUCH_BEGAN] = "\tbegan\t", [GW_TOUCH_ENDED] = "\tended\t", [GW_JOINT_BROKE] = "\tbroke\t"};
    const gw_body *const bodies = world->bodies.items;
    const uint32_t other = event->bodies[1 - side];
    const partners *const touched = &job->touched[event->bodies[side]];
    const double values[] = {event->point.x, event->point.y, event->point.z, event->speed, event->impulse};
    gw_put_fixed(job->writer, event->time, DECIMALS);
    gw_put(job->writer, kinds[event->kind]);
    gw_put_field(job->writer, bodies[event->bodies[side]].name, '\t');
    gw_put_char(job->writer, '\t');
    gw_put_field(job->writer, other == GW_NO_BODY ? "world" : bodies[other].name, '\t');
    put_numbers(job->writer, values, GW_COUNT(values));
    gw_put_format(job->writer, "\t%zu\t", touched->count);
    job->list.size = 0;
    for (size_t i = 0; i < touched->count; i++)
        gw_put_format(&job->list, i ? ",%s" : "%s", bodies[touched->items[i]].name);
    gw_put_field(job->writer, touched->count ? gw_writer_text(&job->list) : "-", '\t');
    gw_put_char(job->writer, '\t');
    gw_put_field(job->writer, event->kind == GW_JOINT_BROKE ? world->joints.items[event->joint].name : "-",
                 '\t');
    gw_put_char(job->writer, '\n');
    job->has_met |= event->kind == GW_TOUCH_BEGAN;
}

static void hear_event(void *context, const gw_world *world, const gw_event *event) {
    printing *const job = context;
    const gw_body_run others = job->playback->others;
    bool is_told = false;
    for (int side = 0; side < 2; side++) {
        const uint32_t other = event->bodies[1 - side];
        if (!is_printed(job->playback, event->bodies[side]))
            continue;
        if (event->kind != GW_JOINT_BROKE)
            job->has_failed |= !note_touch(&job->touched[event->bodies[side]], other,
                                           event->kind == GW_TOUCH_BEGAN, job->error);
        if (is_told || (others.count && !is_among(others, other)))
            continue;
        put_event(job, world, event, side);
        is_told = true;
    }
}

bool gw_put_body_events(gw_writer *writer, gw_playback *playback, bool *has_met, gw_error *error) {
    gw_world *const world = &playback->file.world;
    printing job = {.writer = writer, .playback = playback, .error = error};
    if (!GW_NEW(job.touched, world->bodies.count, error))
        return false;
    world->listener = hear_event;
    world->listener_context = &job;
    gw_put(writer,
           "time_s\tevent\tbody\tother\tx_m\ty_m\tz_m\tspeed_m_s\timpulse_n_s\tcount\ttouches\tjoint\n");
    const bool is_done = gw_play_world(playback, can_write, &job, error) && !job.has_failed &&
                         gw_writer_flush(&job.list, error);
    world->listener = NULL;
    world->listener_context = NULL;
    for (size_t i = 0; i < world->bodies.count; i++)
        free(job.touched[i].items);
    free(job.touched);
    gw_writer_free(&job.list);
    *has_met = job.has_met;
    return is_done;
}
