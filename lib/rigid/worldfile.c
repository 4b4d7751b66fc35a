#include "rigid/worldfile.h"

#include "base/number.h"
#include "base/options.h"
#include "base/record.h"
#include "rigid/collide.h"
#include "rigid/worldwords.h"

enum { USUAL_SUBSTEPS = 4, SUBSTEP_LIMIT = 1000 };

static void reading_free(gw_world_reading *job) {
    free(job->words.items);
    free(job->heights.items);
    free(job->rates.items);
    free(job->drags.items);
    free(job->terminals.items);
}

void gw_world_file_free(gw_world_file *file) {
    gw_world_free(&file->world);
    for (size_t i = 0; i < file->texts.count; i++)
        free(file->texts.items[i]);
    for (size_t i = 0; i < file->drivers.count; i++)
        free(file->drivers.items[i].orders.items);
    free(file->texts.items);
    free(file->drivers.items);
    free(file->runs.items);
    free(file->names.slots);
}

static bool read_setting(gw_world_reading *job, gw_error *error) {
    const gw_fields *const words = &job->words;
    gw_world *const world = &job->file->world;
    double values[3] = {0};
    if (gw_record_is(words, "sleep")) {
        const int choice = words->count == 2 ? gw_find_choice("off|on", words->items[1]) : -1;
        world->may_sleep = choice == 1;
        return choice >= 0 || GW_FAIL(error, "write 'sleep on' or 'sleep off'");
    }
    if (gw_record_is(words, "gravity")) {
        if (words->count != 4)
            return GW_FAIL(error, "'gravity' takes 3 numbers, as in 'gravity 0 0 -9.81'");
        const bool is_read =
            gw_record_bounded(words, 1, 3, -GW_WORLD_NUMBER_LIMIT, GW_WORLD_NUMBER_LIMIT, values, error);
        world->gravity = (gw_vec3){values[0], values[1], values[2]};
        return is_read;
    }
    if (words->count != 2)
        return GW_FAIL(error, "'%s' takes one number", words->items[0]);
    if (gw_record_is(words, "step"))
        return gw_record_bounded(words, 1, 1, GW_SHORTEST_STEP, 0.02, &job->file->frame, error);
    if (!gw_record_bounded(words, 1, 1, 1, SUBSTEP_LIMIT, values, error))
        return false;
    world->substeps = (int)values[0];
    return world->substeps == values[0] || GW_FAIL(error, "'substeps' must be a whole number");
}

#define SURFACE "at|friction|restitution"
#define SOLID SURFACE "|mass|density|velocity|spin|turn|inertia|group"
#define ENDS "from|to|length|stiffness|damping|breaks"

static const struct {
    const char *keyword;
    size_t names;                 /* that follow it */
    const char *allowed, *needed; /* NULL if it reads its own words */
    gw_world_line *read;
} LINES[] = {
    {"box", 1, "size|" SOLID, "size", gw_read_box_line},
    {"sphere", 1, "radius|" SOLID, "radius", gw_read_sphere_line},
    {"plane", 1, "normal|" SURFACE "|group", "", gw_read_plane_line},
    {"terrain", 1, "spacing|" SURFACE "|group", "spacing", gw_read_terrain_line},
    {"heights", 0, NULL, NULL, gw_read_heights_line},
    {"particles", 1, "count|size|radius|" SURFACE "|mass|density|velocity|terminal|wind", "count",
     gw_read_particles_line},
    {"joint", 3, "at|breaks", "at", gw_read_joint_line},
    {"hinge", 3, "at|axis|motor|breaks", "at|axis", gw_read_joint_line},
    {"weld", 3, "at|breaks", "at", gw_read_joint_line},
    {"rod", 3, ENDS, "", gw_read_joint_line},
    {"spring", 3, ENDS, "stiffness", gw_read_spring_line},
    {"drag", 1, "linear|quadratic|terminal|wind", "", gw_read_drag_line},
    {"push", 1, "force|torque|gravity", "", gw_read_push_line},
    {"water", 0, "level|density|drag", "level", gw_read_water_line},
    {"vehicle", 1, "size|mass|" SURFACE "|velocity|turn|engine|drag|rolling|wheel", "size|mass",
     gw_read_vehicle_line},
    {"drive", 1, "time|throttle|speed|brake|steer", "", gw_read_drive_line},
    {"gravity", 0, NULL, NULL, read_setting},
    {"sleep", 0, NULL, NULL, read_setting},
    {"step", 0, NULL, NULL, read_setting},
    {"substeps", 0, NULL, NULL, read_setting},
};

static bool read_line(gw_world_reading *job, gw_error *error) {
    const gw_fields *const words = &job->words;
    size_t kind = 0;
    while (kind < GW_COUNT(LINES) && !gw_record_is(words, LINES[kind].keyword))
        kind++;
    if (kind == GW_COUNT(LINES)) {
        GW_DEFER(gw_writer_free) gw_writer known = {0};
        for (size_t i = 0; i < GW_COUNT(LINES); i++)
            gw_put_format(&known, " %s", LINES[i].keyword);
        return GW_FAIL(error, "no line starts with '%.40s'; use one of:%s", words->items[0],
                       gw_writer_text(&known));
    }
    const size_t first = 1 + LINES[kind].names;
    double number = 0;
    if (words->count < first ||
        (LINES[kind].names && words->count > first && gw_parse_number(words->items[first], &number)))
        return GW_FAIL(error, "'%s' is followed by %s, and then by words such as %s", LINES[kind].keyword,
                       first > 2 ? "its name and two bodies (or 'world')" : "a name", LINES[kind].allowed);
    return (LINES[kind].read == gw_read_heights_line || gw_finish_terrain(job, error)) &&
           (!LINES[kind].allowed ||
            gw_read_world_words(&job->given, words, first, LINES[kind].allowed, LINES[kind].needed, error)) &&
           LINES[kind].read(job, error);
}

/* Contacts stiffen with the substeps' rate. Thin boxes, and light bodies under heavy ones, need them stiffer.
 */
static int substeps_for(const gw_world_file *file) {
    const double usual_width = 0.2;
    const double usual_ratio = 30;
    double width = usual_width;
    double masses[] = {INFINITY, 0};
    for (size_t i = 0; i < file->world.bodies.count; i++) {
        const gw_body *const body = &file->world.bodies.items[i];
        if (body->mass == 0 || body->group == GW_PARTICLE_GROUP)
            continue;
        width = body->shape == GW_BOX_SHAPE ? fmin(width, 2 * gw_thinnest(body)) : width;
        masses[0] = fmin(masses[0], body->mass);
        masses[1] = fmax(masses[1], body->mass);
    }
    const double need = sqrt(fmax(usual_width / width, masses[1] / masses[0] / usual_ratio));
    return (int)fmin(ceil(USUAL_SUBSTEPS * fmax(need * file->step * 60, 1) - 1e-6), GW_MOST_CHOSEN_SUBSTEPS);
}

bool gw_read_world(gw_world_file *file, gw_reader *reader, uint64_t seed, gw_error *error) {
    GW_DEFER(reading_free) gw_world_reading job = {.file = file, .random = {seed}};
    *file = (gw_world_file){.world = gw_new_world(), .frame = 1.0 / 60, .step = INFINITY};
    file->world.substeps = 0;
    if (!gw_record_header(reader, "world", "a world of bodies, which starts 'groundwork world 1'", error))
        return false;
    gw_step step = GW_MORE;
    while ((step = gw_record_next(reader, &job.words, error)) == GW_MORE)
        if (!read_line(&job, error))
            return gw_error_locate(error, reader->name, reader->line);
    if (step == GW_FAILED || !gw_finish_terrain(&job, error) || !gw_add_drivers(&job, error) ||
        !gw_add_fluids(&job, error))
        return gw_error_locate(error, reader->name, reader->line);
    file->step = fmax(fmin(file->step, file->frame), GW_SHORTEST_STEP);
    if (!file->world.substeps)
        file->world.substeps = substeps_for(file);
    return true;
}
