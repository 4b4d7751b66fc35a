#include "motion/bvh.h"

#include "base/number.h"
#include "base/options.h"
#include "base/writer.h"

#include <string.h>
#include <strings.h>

static const double LARGEST = 1e9;
static const char BLANKS[] = " \t\r";

typedef struct {
    gw_reader *reader;
    char *rest;    /* of the present line */
    char word[64]; /* the last that was taken */
    gw_skeleton *joints;
    gw_capture *capture;
} bvh_reading;

/* A brace is a word even with no blank beside it, and a colon ends one. */
static bool next_word(bvh_reading *job, gw_error *error) {
    while (!job->rest || !*(job->rest += strspn(job->rest, " \t\r:"))) {
        const gw_step step = gw_reader_line(job->reader, &job->rest, error);
        if (step != GW_MORE)
            return step == GW_END && GW_FAIL(error, "this BVH file is cut short before its frames");
    }
    const size_t size = GW_MAX(strcspn(job->rest, " \t\r:{}"), 1);
    if (size >= sizeof job->word)
        return GW_FAIL(error, "'%.40s...' is too long for a keyword or a number", job->rest);
    memcpy(job->word, job->rest, size);
    job->word[size] = '\0';
    job->rest += size;
    return true;
}

static bool word_is(const bvh_reading *job, const char *word) {
    return strcasecmp(job->word, word) == 0;
}

static bool expect(bvh_reading *job, const char *word, gw_error *error) {
    return next_word(job, error) &&
           (word_is(job, word) || GW_FAIL(error, "expected '%s', but found '%s'", word, job->word));
}

static bool next_number(bvh_reading *job, double *value, gw_error *error) {
    return next_word(job, error) &&
           ((gw_parse_number(job->word, value) && fabs(*value) <= LARGEST) ||
            GW_FAIL(error, "expected a number up to %g, with a decimal point, but found '%s'", LARGEST,
                    job->word));
}

static bool next_count(bvh_reading *job, int64_t most, int64_t *count, gw_error *error) {
    return next_word(job, error) &&
           (gw_parse_integer(job->word, 0, most, count) ||
            GW_FAIL(error, "expected a count from 0 to %ld, but found '%s'", (long)most, job->word));
}

/* The name is the rest of the line, up to any brace. An end site takes its parent's, and a repeat a number.
 */
static bool open_joint(bvh_reading *job, uint32_t *joint, gw_error *error) {
    GW_DEFER(gw_writer_free) gw_writer name = {0};
    const char *const start = job->rest + strspn(job->rest, BLANKS);
    size_t size = strcspn(start, "{");
    job->rest += strcspn(job->rest, "{");
    while (size && strchr(BLANKS, start[size - 1]))
        size--;
    if (word_is(job, "End"))
        gw_put_format(&name, "%s_end", job->joints->bones.items[*joint].name);
    else
        gw_put_format(&name, "%.*s%s", (int)size, start, size ? "" : "joint");
    size = name.size;
    for (int repeat = 2; gw_names_find(&job->joints->names, gw_writer_text(&name)) != GW_UNSET; repeat++) {
        name.size = size;
        gw_put_format(&name, "_%d", repeat);
    }
    const gw_bone bone = {.parent = *joint, .radius = NAN};
    *joint = (uint32_t)job->joints->bones.count;
    return gw_writer_flush(&name, error) &&
           gw_skeleton_add(job->joints, gw_writer_text(&name), bone, error) && expect(job, "{", error);
}

static bool read_offset(bvh_reading *job, uint32_t joint, gw_error *error) {
    gw_vec3 *const offset = &job->joints->bones.items[joint].offset;
    return expect(job, "OFFSET", error) && next_number(job, &offset->x, error) &&
           next_number(job, &offset->y, error) && next_number(job, &offset->z, error);
}

static bool read_channels(bvh_reading *job, uint32_t joint, gw_error *error) {
    static const gw_vec3 AXES[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    static const char NAMES[] = "Xposition|Yposition|Zposition|Xrotation|Yrotation|Zrotation";
    const gw_capture *const capture = job->capture;
    int64_t count = 0;
    if (joint + 1 != job->joints->bones.count ||
        (capture->channels.count && capture->channels.items[capture->channels.count - 1].bone == joint))
        return GW_FAIL(error, "a joint has one CHANNELS line, before its children");
    if (!next_count(job, 9, &count, error))
        return false;
    for (; count > 0; count--) {
        if (!next_word(job, error))
            return false;
        const int kind = gw_find_choice(NAMES, job->word);
        if (kind < 0)
            return GW_FAIL(error, "the channel '%s' is not read; export only %s", job->word, NAMES);
        if (!GW_PUSH(job->capture->channels, error, (gw_capture_channel){joint, kind >= 3, AXES[kind % 3]}))
            return false;
    }
    return true;
}

static bool read_hierarchy(bvh_reading *job, gw_error *error) {
    uint32_t joint = GW_UNSET;
    bool is_read = expect(job, "HIERARCHY", error);
    while (is_read && next_word(job, error)) {
        const bool is_inside = joint != GW_UNSET;
        if (is_inside ? word_is(job, "JOINT") || word_is(job, "End") : word_is(job, "ROOT"))
            is_read = open_joint(job, &joint, error) && read_offset(job, joint, error);
        else if (is_inside && word_is(job, "CHANNELS"))
            is_read = read_channels(job, joint, error);
        else if (is_inside && word_is(job, "}"))
            joint = job->joints->bones.items[joint].parent;
        else if (!is_inside && job->joints->bones.count && word_is(job, "MOTION"))
            return true;
        else
            return GW_FAIL(error, "expected %s, but found '%s'",
                           is_inside ? "CHANNELS, JOINT, End Site or '}'" : "ROOT or MOTION", job->word);
    }
    return false;
}

static bool read_row(const char *line, size_t count, double *values, gw_error *error) {
    size_t found = 0;
    for (const char *at = line;; found++) {
        while (*at == ' ' || *at == '\t')
            at++;
        if (!*at)
            break;
        double value = 0;
        const char *const end = gw_scan_number(at, &value);
        if (!end || (*end && *end != ' ' && *end != '\t') || fabs(value) > LARGEST)
            return GW_FAIL(error, "expected a number up to %g, with a decimal point, but found '%.*s'",
                           LARGEST, (int)GW_MIN(strcspn(at, BLANKS), 40), at);
        if (found < count)
            values[found] = value;
        at = end;
    }
    return found == count || GW_FAIL(error, "this frame has %zu numbers for %zu channels%s", found, count,
                                     found < count ? "; the file may be cut short" : "");
}

/* Whether the last number has fewer decimals than the others, which all have as many. */
static bool ends_within_number(const char *line) {
    size_t usual = 0;
    for (size_t count = 0;; count++) {
        line += strspn(line, BLANKS);
        const size_t size = strcspn(line, BLANKS);
        const size_t decimals = size - strcspn(line, ". \t");
        line += size;
        if (!*line)
            return size && count > 2 && decimals < usual;
        if (count && decimals != usual)
            return false;
        usual = decimals;
    }
}

static bool read_rows(bvh_reading *job, size_t rows, gw_error *error) {
    gw_capture *const capture = job->capture;
    const size_t width = capture->channels.count;
    char *line = NULL;
    gw_step step = GW_MORE;
    while ((step = gw_reader_line(job->reader, &line, error)) == GW_MORE) {
        if (!line[strspn(line, BLANKS)])
            continue;
        if (capture->rows++ == rows)
            return GW_FAIL(error, "there are more frames than the %zu that 'Frames:' gives; correct it",
                           rows);
        if (!GW_RESERVE(capture->values, capture->values.count + width, error) ||
            !read_row(line, width, capture->values.items + capture->values.count, error))
            return false;
        capture->values.count += width;
        if (job->reader->lacks_newline && ends_within_number(line))
            return GW_FAIL(error,
                           "this BVH file is cut short in its last number; if it is whole, end the line");
    }
    return step == GW_END &&
           (capture->rows == rows || !width ||
            GW_FAIL(error, "this BVH file is cut short: it has %zu of its %zu frames", capture->rows, rows));
}

static bool read_frames(bvh_reading *job, gw_error *error) {
    int64_t rows = 0;
    if (!expect(job, "Frames", error) || !next_count(job, GW_MOTION_FRAME_LIMIT, &rows, error) ||
        !expect(job, "Frame", error) || !expect(job, "Time", error) ||
        !next_number(job, &job->capture->interval, error))
        return false;
    if (job->rest[strspn(job->rest, BLANKS)])
        return GW_FAIL(error, "the first frame must start on a line of its own");
    if (job->capture->interval < 1e-5 && rows > 1)
        return GW_FAIL(error, "'Frame Time:' must be 0.00001 s or more");
    job->capture->interval = job->capture->interval < 1e-5 ? 1 : job->capture->interval;
    return read_rows(job, (size_t)rows, error);
}

bool gw_parse_bvh(gw_skeleton *joints, gw_capture *capture, gw_reader *reader, gw_error *error) {
    bvh_reading job = {.reader = reader, .joints = joints, .capture = capture};
    return (read_hierarchy(&job, error) && read_frames(&job, error)) ||
           gw_error_locate(error, reader->name, reader->line);
}
