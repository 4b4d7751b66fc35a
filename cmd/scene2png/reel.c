#include "scene2png/reel.h"

#include "base/number.h"
#include "base/slice.h"
#include "base/watch.h"
#include "common/output.h"
#include "image/pngwrite.h"
#include "image/y4m.h"

#include <math.h>
#include <strings.h>
#include <unistd.h>

enum { FRAME_LIMIT = 10000000, RATE_LIMIT = 10000 };

static bool read_rate(const char *text, gw_reel *reel, gw_error *error) {
    double frames = 0;
    int64_t seconds = 1;
    const char *const end = gw_scan_number(text, &frames);
    if (!end || (*end && (*end != '/' || !gw_parse_integer(end + 1, 1, 100000, &seconds))) ||
        frames < 0.001 * (double)seconds || frames > RATE_LIMIT * (double)seconds)
        return GW_FAIL(error, "-r takes 0.001 to %d frames a second, as 25, 12.5 or 30000/1001", RATE_LIMIT);
    const long scale = frames == floor(frames) ? 1 : 1000;
    reel->rate = lround(frames * (double)scale);
    reel->per_seconds = seconds * scale;
    return true;
}

/* A frame's number, a time as 2.5s, or `last`. Returns its end, or NULL. */
static const char *scan_frame(const char *text, const gw_reel *reel, double last, double *frame) {
    if (strncasecmp(text, "last", 4) == 0) {
        *frame = last;
        return text + 4;
    }
    const char *const end = *text == '-' ? NULL : gw_scan_number(text, frame);
    if (!end || *end != 's')
        return end && *frame == floor(*frame) ? end : NULL;
    *frame = round(*frame / gw_reel_time(reel, 1));
    return end + 1;
}

static bool read_frames(const char *text, double duration, gw_reel *reel, gw_error *error) {
    /* Keys are written to a microsecond, which must not add a frame. */
    const double final = ceil(fmax(duration - 1e-6, 0) / gw_reel_time(reel, 1));
    double first = 0;
    const char *end = scan_frame(strcasecmp(text, "all") == 0 ? "0-last" : text, reel, final, &first);
    double last = first;
    if (end && *end == '-')
        end = scan_frame(end[1] ? end + 1 : "last", reel, final, &last);
    if (!end || *end)
        return GW_FAIL(error,
                       "-f takes a frame (12), a time (2.5s), 'last', a range (0-59) or 'all', not '%.40s'",
                       text);
    if (last < first)
        return GW_FAIL(error, "-f runs backwards, from frame %.0f to %.0f", first, last);
    if (last >= FRAME_LIMIT)
        return GW_FAIL(error, "frames are numbered below %d; lower -f or -r", FRAME_LIMIT);
    reel->first = (long)first;
    reel->last = (long)last;
    return true;
}

/* Only %d and %0Nd are special, so the path is never a format. */
static bool find_mark(gw_reel *reel, gw_error *error) {
    for (const char *at = strchr(reel->path, '%'); at; at = strchr(at + 1, '%')) {
        const size_t size = strspn(at + 1, "0123456789");
        if (size > 2 || at[1 + size] != 'd')
            continue;
        if (reel->mark || strchr(at, '/'))
            return GW_FAIL(error, "-o takes the frame's number once, in the file's own name: out/%%04d.png");
        reel->mark = at;
        reel->rest = at + size + 2;
        reel->digits = (int)strtol(at + 1, NULL, 10);
    }
    return true;
}

static bool choose_format(const gw_call *call, bool is_range, gw_reel *reel, gw_error *error) {
    const char *const dot = strrchr(reel->path, '.');
    const int named = dot ? gw_find_choice("png|y4m", dot + 1) : -1;
    const bool is_given = gw_option_text(call, 'F') != NULL;
    if (!is_given && dot &&
        gw_find_choice("jpg|jpeg|gif|bmp|tif|tiff|webp|svg|pdf|mp4|mkv|mov|avi|webm", dot + 1) >= 0)
        return GW_FAIL(error, "the output is PNG or Y4M; for %s, pipe it to a converter such as ffmpeg -i -",
                       dot);
    if (is_given || named >= 0)
        reel->is_video = (is_given ? gw_option_choice(call, 'F') : named) == 1;
    else
        reel->is_video = is_range && !reel->mark;
    if (reel->is_video && reel->mark)
        return GW_FAIL(error, "numbered frames are PNG files; a Y4M stream is one file");
    return reel->is_video || reel->mark || reel->first == reel->last ||
           GW_FAIL(error, "a PNG holds one frame; number them, as in -o frame%%04d.png, or write a .y4m");
}

bool gw_plan_reel(const gw_call *call, double duration, gw_reel *reel, gw_error *error) {
    const char *const rate = gw_option_text(call, 'r');
    const char *const path = gw_option_text(call, 'o');
    const char *frames = gw_option_text(call, 'f');
    *reel = (gw_reel){.path = path ? path : ""};
    const bool is_range = frames && (strchr(frames, '-') || strcasecmp(frames, "all") == 0);
    if (!read_rate(rate ? rate : "30", reel, error) || !find_mark(reel, error) ||
        (frames && !read_frames(frames, duration, reel, error)) ||
        !choose_format(call, is_range, reel, error))
        return false;
    const bool takes_many = reel->is_video || reel->mark;
    if (!frames && takes_many && !read_frames("all", duration, reel, error))
        return false;
    if (call->slices > 1 && !takes_many)
        return GW_FAIL(error, "-J shares out frames; give a range with -f");
    const gw_slice own = gw_slice_of(reel->last - reel->first + 1, call->slice, call->slices);
    reel->last = reel->first + own.end - 1;
    reel->first += own.first;
    return reel->mark || !isatty(call->out.descriptor) ||
           GW_FAIL(error, "a picture is not for a terminal; name a file with -o");
}

/* Leaves standard output open in its place, since the tool's frame closes the output at the end. */
static bool close_output(gw_call *call, bool keep, gw_error *error) {
    const bool is_closed = gw_output_close(&call->out, keep, error);
    return gw_output_open(&call->out, NULL, error) && is_closed;
}

bool gw_start_reel(gw_call *call, const gw_reel *reel, int width, int height, gw_error *error) {
    if (reel->is_video && call->slice == 1)
        gw_put_y4m_header(&call->out, width, height, reel->rate, reel->per_seconds);
    return !reel->mark || close_output(call, false, error);
}

bool gw_put_frame(gw_call *call, const gw_reel *reel, long frame, int width, int height, const uint8_t *rgb,
                  gw_error *error) {
    if (reel->is_video) {
        gw_put_y4m_frame(&call->out, width, height, rgb);
        return gw_writer_flush(&call->out, error);
    }
    if (!reel->mark)
        return gw_write_png(&call->out, width, height, GW_PNG_SHADED, rgb, error);
    GW_DEFER(gw_writer_free) gw_writer name = {0};
    gw_put_format(&name, "%.*s%0*ld%s", (int)(reel->mark - reel->path), reel->path, reel->digits, frame,
                  reel->rest);
    const char *const path = gw_writer_text(&name);
    if (!gw_writer_flush(&name, error) || !gw_output_open(&call->out, path, error))
        return false;
    const bool is_whole = gw_write_png(&call->out, width, height, GW_PNG_SHADED, rgb, error);
    /* A slice is done only while its frames stay as they were written. */
    return close_output(call, is_whole, error) && is_whole && gw_watched(path);
}
