#include "base/number.h"
#include "common/progress.h"
#include "common/sceneinput.h"
#include "render/framing.h"
#include "scene/scenefile.h"
#include "scene2png/reel.h"

enum { FULL, DRAFT };

static const gw_option OPTIONS[] = {
    {.letter = 'W', .argument = "WIDTH", .help = "the picture's width in pixels (default: 1280)"},
    {.letter = 'H', .argument = "HEIGHT", .help = "its height (default: 720)"},
    {.letter = 'f',
     .argument = "FRAME",
     .help = "a frame from 0 (default), a time as 2.5s, last, a range as 0-59, or all"},
    {.letter = 'r', .argument = "RATE", .help = "frames a second (default: 30)"},
    {.letter = 'F',
     .argument = "FORMAT",
     .choices = "png|y4m",
     .help = "the format, if -o or a range of frames does not give it"},
    {.letter = 'c', .argument = "CAMERA", .help = "look through that camera (default: the first)"},
    {.letter = 'v',
     .argument = "VIEW",
     .help = "frame the subject from auto, front, back, left, right, top, or AZIMUTH,ELEVATION in degrees"},
    {.letter = 'e',
     .argument = "EFFECT",
     .repeats = true,
     .help = "switch on fog, shafts, focus, occlusion, fade, rain or ship, as a line of the scene would: "
             "'fog distance 40'"},
    {.letter = 'x',
     .argument = "EFFECT",
     .repeats = true,
     .help = "switch off one of those, or all of them, or shadows"},
    {.letter = 'q',
     .argument = "QUALITY",
     .choices = "full|draft",
     .help = "a draft has no shadows and no anti-aliasing"},
    {.letter = 'p',
     .argument = "PREPASS",
     .choices = GW_PREPASS_NAMES,
     .help = "what enters the depth pre-pass"},
    GW_OPTION_UP,
    GW_OPTION_OUTPUT,
    GW_OPTION_THREADS,
    GW_OPTION_SLICE,
    GW_OPTION_SEED,
    {0}};

static const gw_tool TOOL = {
    .name = "scene2png",
    .summary = "render a 3D scene as PNG pictures or as video",
    .operands = "[SCENE]",
    .most_operands = 1,
    .description =
        "Renders a scene or an OBJ file with no GPU or display, and with the same pixels on every machine. "
        "With no camera in the scene it frames the subject.\n"
        "One frame is a PNG. Several are numbered PNG files if -o holds %d or %04d, and otherwise a Y4M "
        "stream, which ffmpeg reads. The frames are the batch that -J slices.",
    .options = OPTIONS,
    .example = "scene2png -W 640 -H 360 -f 1s -o windmill.png samples/scenes/windmill.scene",
};

static bool read_settings(const gw_call *call, gw_render_settings *settings, gw_error *error) {
    *settings = gw_default_render_settings();
    settings->threads = call->threads;
    settings->seed = call->seed;
    settings->has_antialiasing = settings->has_shadows = gw_option_choice(call, 'q') != DRAFT;
    settings->prepass = (gw_prepass)gw_option_choice(call, 'p');
    return gw_option_count(call, 'W', GW_RENDER_SIDE_LIMIT, &settings->width, error) &&
           gw_option_count(call, 'H', GW_RENDER_SIDE_LIMIT, &settings->height, error);
}

/* In the order typed. */
static bool switch_effects(const gw_call *call, gw_scene *scene, gw_render_settings *settings,
                           gw_error *error) {
    for (const gw_given *given = call->given.items; given < call->given.items + call->given.count; given++) {
        if (given->letter == 'e' && !gw_scene_read_effect(scene, given->value, error))
            return gw_error_locate(error, "-e", 0);
        if (given->letter != 'x')
            continue;
        const int off = gw_find_choice(GW_SCENE_EFFECT_NAMES "|all|shadows", given->value);
        if (off < 0)
            return GW_FAIL(error, "-x takes fog, shafts, focus, occlusion, fade, rain, ship, all or shadows");
        for (int effect = 0; effect < GW_EFFECT_COUNT; effect++)
            scene->staging.is_on[effect] &= off != effect && off != GW_EFFECT_COUNT;
        settings->has_shadows &= off <= GW_EFFECT_COUNT;
    }
    return true;
}

static bool read_viewpoint(const char *text, gw_viewpoint *from, gw_error *error) {
    static const gw_viewpoint NAMED[] = {{-90, 0}, {90, 0}, {180, 0}, {0, 0}, {-90, 90}};
    const int named = gw_find_choice("front|back|left|right|top", text);
    if (named >= 0) {
        *from = NAMED[named];
        return true;
    }
    const char *const comma = gw_scan_number(text, &from->azimuth);
    return (comma && *comma == ',' && gw_parse_number(comma + 1, &from->elevation) &&
            fabs(from->azimuth) <= 360 && fabs(from->elevation) <= 90) ||
           GW_FAIL(error, "-v takes auto, front, back, left, right, top, or degrees round (to 360) and up "
                          "(to 90), as -60,20");
}

/* A camera, or else GW_UNSET and the view of every frame. */
static bool choose_view(const gw_call *call, const gw_scene *scene, double aspect, uint32_t *camera,
                        gw_vantage *view, gw_error *error) {
    const char *const name = gw_option_text(call, 'c');
    const char *const way = gw_option_text(call, 'v');
    const bool is_aimed = way && gw_find_choice("auto", way) < 0;
    gw_viewpoint from = {0};
    if (name && way)
        return GW_FAIL(error, "give a camera with -c or a view with -v, not both");
    return (way || gw_find_camera(scene, name, camera, error)) &&
           (!is_aimed || read_viewpoint(way, &from, error)) &&
           (*camera != GW_UNSET || gw_frame_scene(scene, is_aimed ? &from : NULL, aspect, view, error));
}

static bool film(gw_call *call, const gw_scene *scene, gw_render_settings settings, const gw_reel *reel,
                 gw_error *error) {
    const int width = settings.width;
    const int height = settings.height;
    GW_DEFER(gw_renderer_free) gw_renderer *renderer = NULL;
    GW_DEFER(gw_progress_end) gw_progress progress = {0};
    GW_SCOPED uint8_t *pixels = NULL;
    uint32_t camera = GW_UNSET;
    gw_vantage view = {0};
    bool ok = choose_view(call, scene, (double)width / height, &camera, &view, error) &&
              gw_renderer_new(&renderer, scene, settings, error) &&
              GW_NEW_TABLE(pixels, 3 * (size_t)width * (size_t)height, error);
    const gw_batch batch = gw_call_batch(call, &progress);
    progress.unit = "frames";
    ok = ok && gw_start_reel(call, reel, width, height, error);
    for (long frame = reel->first; ok && frame <= reel->last; frame++) {
        const double time = gw_reel_time(reel, frame);
        ok = (camera == GW_UNSET || gw_camera_vantage(scene, camera, time, &view, error)) &&
             gw_render(renderer, time, view, pixels, error) &&
             gw_put_frame(call, reel, frame, width, height, pixels, error);
        if (batch.progress)
            batch.progress(batch.watcher, frame - reel->first + 1, reel->last - reel->first + 1);
    }
    return ok;
}

static bool run(gw_call *call, gw_error *error) {
    GW_DEFER(gw_scene_free) gw_scene scene = {0};
    gw_render_settings settings;
    gw_reel reel;
    return read_settings(call, &settings, error) && gw_read_scene_input(call, &scene, error) &&
           switch_effects(call, &scene, &settings, error) &&
           gw_plan_reel(call, gw_scene_duration(&scene), &reel, error) &&
           film(call, &scene, settings, &reel, error);
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
