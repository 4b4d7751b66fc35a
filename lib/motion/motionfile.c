#include "motion/motionwords.h"

#include <string.h>
#include <strings.h>

static bool read_bone(gw_motion_reading *job, gw_error *error) {
    gw_skeleton *const skeleton = &job->motion->skeleton;
    gw_bone bone = {.parent = GW_UNSET, .radius = NAN};
    const char *parent = NULL;
    const gw_motion_word known[] = {{"parent", .name = &parent},
                                    {"at", .vector = &bone.offset},
                                    {"radius", .number = &bone.radius, .most = GW_MOTION_NUMBER_LIMIT}};
    return gw_read_motion_words(job, 2, known, GW_COUNT(known), error) &&
           (!parent || gw_find_bone(skeleton, parent, &bone.parent, error)) &&
           gw_skeleton_add(skeleton, job->words.items[1], bone, error);
}

static bool read_hit_box(gw_motion_reading *job, gw_error *error) {
    gw_skeleton *const skeleton = &job->motion->skeleton;
    gw_hit_box box = {0};
    const char *bone = NULL;
    const gw_motion_word known[] = {
        {"bone", .name = &bone, .is_needed = true},
        {"at", .vector = &box.at},
        {"size", .vector = &box.size, .most = GW_MOTION_NUMBER_LIMIT, .is_needed = true}};
    if (skeleton->boxes.count == GW_BONE_LIMIT)
        return GW_FAIL(error, "a skeleton may have %d hit boxes at most", GW_BONE_LIMIT);
    if (!gw_read_motion_words(job, 2, known, GW_COUNT(known), error) ||
        !gw_find_bone(skeleton, bone, &box.bone, error))
        return false;
    for (size_t i = 0; i < skeleton->boxes.count; i++)
        if (strcmp(skeleton->boxes.items[i].name, job->words.items[1]) == 0)
            return GW_FAIL(error, "there is already a hit box named '%.60s'", job->words.items[1]);
    return GW_RESERVE(skeleton->boxes, skeleton->boxes.count + 1, error) &&
           (box.name = gw_copy_text(job->words.items[1], error)) && GW_PUSH(skeleton->boxes, error, box);
}

static bool read_clip(gw_motion_reading *job, gw_error *error) {
    bool is_smooth = false;
    const gw_motion_word known[] = {{"smooth", .is_given = &is_smooth}};
    if (!gw_read_motion_words(job, 2, known, GW_COUNT(known), error) ||
        !gw_motion_add_clip(job->motion, job->words.items[1], &job->clip, error))
        return false;
    job->clip->is_smooth = is_smooth;
    job->time = NAN;
    return true;
}

static bool read_key(gw_motion_reading *job, gw_error *error) {
    const double last = job->time;
    const gw_motion_word known[] = {{"key", .number = &job->time, .most = GW_MOTION_NUMBER_LIMIT}};
    if (!job->clip)
        return GW_FAIL(error, "'key' belongs under a 'clip' line, before the clip is played");
    if (!gw_read_motion_words(job, 0, known, GW_COUNT(known), error))
        return false;
    if (job->time < last + 1e-9)
        return GW_FAIL(error, "a clip's keys must rise in time, but %g follows %g", job->time, last);
    job->clip->length = job->time;
    return true;
}

static bool read_pose(gw_motion_reading *job, gw_error *error) {
    gw_vec3 shift = {0};
    gw_vec3 turn = {0};
    uint32_t bone = 0;
    const gw_motion_word known[] = {{"shift", .vector = &shift},
                                    {"roll", .number = &turn.x},
                                    {"pitch", .number = &turn.y},
                                    {"yaw", .number = &turn.z}};
    if (!job->clip || isnan(job->time))
        return GW_FAIL(error, "'pose' belongs under a clip's 'key' line, as in 'key 0'");
    if (!gw_read_motion_words(job, 2, known, GW_COUNT(known), error) ||
        !gw_find_bone(&job->motion->skeleton, job->words.items[1], &bone, error))
        return false;
    turn = gw_vec3_scale(turn, GW_DEGREE);
    return gw_clip_add_key(job->clip, bone,
                           (gw_bone_key){job->time, {shift.x, shift.y, shift.z, turn.x, turn.y, turn.z}},
                           error);
}

static bool read_target(gw_motion_reading *job, gw_error *error) {
    gw_vec3 at = {0};
    const gw_motion_word known[] = {{"at", .vector = &at, .is_needed = true}};
    return gw_read_motion_words(job, 2, known, GW_COUNT(known), error) &&
           (strcasecmp(job->words.items[1], "none") != 0 ||
            GW_FAIL(error, "'none' stands for no target; choose another name")) &&
           gw_motion_add_target(job->motion, job->words.items[1], at, error);
}

static bool read_stand(gw_motion_reading *job, gw_error *error) {
    double yaw = 0;
    const gw_motion_word known[] = {{"at", .vector = &job->motion->at}, {"yaw", .number = &yaw}};
    if (job->motion->script.count)
        return GW_FAIL(error, "'stand' says where the figure starts; put it before the first action");
    const bool is_read = gw_read_motion_words(job, 1, known, GW_COUNT(known), error);
    job->motion->heading = yaw * GW_DEGREE;
    return is_read;
}

static bool read_rate(gw_motion_reading *job, gw_error *error) {
    double rate = 1;
    const gw_motion_word known[] = {{"rate", .number = &rate, .least = 1e-3, .most = 1e5}};
    const bool is_read = gw_read_motion_words(job, 0, known, GW_COUNT(known), error);
    job->motion->interval = 1 / rate;
    return is_read;
}

static bool read_camera(gw_motion_reading *job, gw_error *error) {
    gw_motion *const motion = job->motion;
    const gw_motion_word known[] = {{"at", .vector = &motion->camera.at, .is_needed = true},
                                    {"look", .vector = &motion->camera.look, .is_needed = true},
                                    {"fov", .number = &motion->camera.fov, .least = 1, .most = 170}};
    motion->camera.fov = 35;
    return gw_read_motion_words(job, 1, known, GW_COUNT(known), error) &&
           (gw_vec3_distance(motion->camera.at, motion->camera.look) > 0 ||
            GW_FAIL(error, "a camera cannot look at its own place"));
}

static const struct {
    const char *keyword;
    gw_motion_line *read;
} LINES[] = {
    {"pose", read_pose},
    {"key", read_key},
    {"clip", read_clip},
    {"bone", read_bone},
    {"hitbox", read_hit_box},
    {"target", read_target},
    {"stand", read_stand},
    {"rate", read_rate},
    {"play", gw_read_play_line},
    {"throw", gw_read_throw_line},
    {"struggle", gw_read_struggle_line},
    {"plane", gw_read_obstacle_line},
    {"box", gw_read_obstacle_line},
    {"sphere", gw_read_obstacle_line},
    {"cylinder", gw_read_obstacle_line},
    {"move", gw_read_move_line},
    {"camera", read_camera},
    {"chain", gw_read_chain_line},
    {"swing", gw_read_swing_line},
};

static bool read_line(gw_motion_reading *job, gw_error *error) {
    const gw_fields *const words = &job->words;
    for (size_t i = 0; i < GW_COUNT(LINES); i++)
        if (gw_record_is(words, LINES[i].keyword))
            return LINES[i].read(job, error);
    /* Files joined with cat repeat their first line. */
    if (gw_record_is(words, "groundwork") && words->count == 3 &&
        strcasecmp(words->items[1], "motion") == 0 && strcmp(words->items[2], "1") == 0)
        return true;
    GW_DEFER(gw_writer_free) gw_writer known = {0};
    for (size_t i = 0; i < GW_COUNT(LINES); i++)
        gw_put_format(&known, " %s", LINES[i].keyword);
    return GW_FAIL(error, "no line starts with '%.40s'; use one of:%s", words->items[0],
                   gw_writer_text(&known));
}

static bool is_bvh(const gw_reader *reader) {
    const char *const start =
        gw_reader_bytes(reader) + (gw_reader_starts_with(reader, "\xef\xbb\xbf") ? 3 : 0);
    return strncasecmp(start + strspn(start, " \t\r\n"), "HIERARCHY", strlen("HIERARCHY")) == 0;
}

static void reading_free(gw_motion_reading *job) {
    free(job->words.items);
}

bool gw_read_motion(gw_motion *motion, gw_reader *reader, gw_bvh_frame frame, gw_error *error) {
    GW_DEFER(reading_free) gw_motion_reading job = {.motion = motion, .time = NAN};
    if (!gw_reader_peek(reader, 1024, error))
        return false;
    if (is_bvh(reader))
        return gw_read_bvh(motion, reader, frame, error);
    if (!gw_record_header(reader, "motion", "a BVH file, or one that starts 'groundwork motion 1'", error))
        return false;
    gw_step step = GW_MORE;
    while ((step = gw_record_next(reader, &job.words, error)) == GW_MORE)
        if (!read_line(&job, error))
            return gw_error_locate(error, reader->name, reader->line);
    return step == GW_END;
}
