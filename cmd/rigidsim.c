#include "common/tool.h"
#include "rigid/playback.h"
#include "scene/film.h"
#include "scene/scenefile.h"

typedef enum { FINAL, TRACK, EVENTS, SCENE } table_kind;

static const double LONGEST = 1e5, SHORTEST = 1e-5;

static const gw_option OPTIONS[] = {
    {.letter = 'd', .argument = "SECONDS", .help = "how long to run; it must be given"},
    {.letter = 'i',
     .argument = "SECONDS",
     .help = "the time between frames of a track or scene (default: the step, 1/60)"},
    {.letter = 'b', .argument = "BODY", .help = "print only this body, or this cloud of particles"},
    {.letter = 'w',
     .argument = "BODY",
     .help = "print only the events with this body; exit with 1 if there is no touch"},
    GW_OPTION_TABLE("final|track|events|scene"),
    GW_OPTION_OUTPUT,
    GW_OPTION_THREADS,
    GW_OPTION_SEED,
    {0},
};

static const gw_tool TOOL = {
    .name = "rigidsim",
    .summary = "simulate rigid bodies, joints, particles and vehicles",
    .operands = "[WORLD]",
    .most_operands = 1,
    .description =
        "Reads a world file and runs it for exactly the time given. The table final is each moving body's "
        "place "
        "and motion at the end, and track the same in every frame. The table events has a row when a touch "
        "begins or ends or a joint breaks, with all that the body then touches. The table scene is an "
        "animation.",
    .options = OPTIONS,
    .example = "rigidsim -d 3 samples/worlds/skittles.world\n"
               "rigidsim -d 3 -t events -b ball samples/worlds/skittles.world",
};

typedef struct {
    gw_film film;
    uint32_t *wheel_tracks; /* the first of each vehicle */
} filming;

static bool film_frame(void *context, const gw_world_file *file, gw_error *error) {
    filming *const job = context;
    bool is_filmed =
        gw_film_bodies(&job->film, &file->world, error) && gw_film_fixtures(&job->film, &file->world, error);
    for (size_t i = 0; i < file->drivers.count && is_filmed; i++)
        is_filmed = gw_film_wheels(&job->film, &file->world, &file->drivers.items[i].vehicle,
                                   &job->wheel_tracks[i], error);
    return is_filmed;
}

static bool put_scene(gw_writer *out, gw_playback *playback, gw_error *error) {
    GW_DEFER(gw_scene_free) gw_scene scene = {0};
    GW_SCOPED uint32_t *wheel_tracks = NULL;
    if (!GW_NEW(wheel_tracks, playback->file.drivers.count, error))
        return false;
    for (size_t i = 0; i < playback->file.drivers.count; i++)
        wheel_tracks[i] = GW_UNSET;
    filming job = {{.scene = &scene}, wheel_tracks};
    const bool is_filmed =
        gw_play_world(playback, film_frame, &job, error) && gw_film_stage(&job.film, error);
    gw_film_free(&job.film);
    if (is_filmed)
        gw_scene_write(&scene, out);
    return is_filmed;
}

static bool read_playback(const gw_call *call, gw_playback *playback, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    gw_world_file *const file = &playback->file;
    const char *const body = gw_option_text(call, 'b');
    const char *const other = gw_option_text(call, 'w');
    if (!gw_option_number(call, 'd', 0, LONGEST, &playback->duration, error) ||
        !gw_open_input(call, gw_operand(call, 0), &reader, error) ||
        !gw_read_world(file, &reader, call->seed, error) ||
        !gw_option_number(call, 'i', SHORTEST, LONGEST, &file->frame, error))
        return false;
    file->step = fmin(file->step, file->frame);
    file->world.threads = call->threads;
    return (!body || gw_find_bodies(file, body, &playback->bodies, error)) &&
           (!other || gw_find_bodies(file, other, &playback->others, error));
}

static void playback_free(gw_playback *playback) {
    gw_world_file_free(&playback->file);
}

static bool run(gw_call *call, gw_error *error) {
    const table_kind table = (table_kind)gw_option_choice(call, 't');
    GW_DEFER(playback_free) gw_playback playback = {0};
    bool has_met = false;
    if (!gw_option_text(call, 'd'))
        return GW_FAIL(error, "say how long to run, as in -d 5");
    if (gw_option_text(call, 'w') && table != EVENTS)
        return GW_FAIL(error, "-w picks events; use it with -t events");
    if (gw_option_text(call, 'b') && table == SCENE)
        return GW_FAIL(error, "a scene shows every body; leave out -b");
    if (!read_playback(call, &playback, error))
        return false;
    if (table != EVENTS)
        return (table == SCENE   ? put_scene
                : table == TRACK ? gw_put_body_tracks
                                 : gw_put_final_states)(&call->out, &playback, error);
    if (!gw_put_body_events(&call->out, &playback, &has_met, error))
        return false;
    call->status = playback.others.count && !has_met ? GW_NO : GW_YES;
    return true;
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
