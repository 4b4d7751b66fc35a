#include "base/units.h"
#include "common/tool.h"
#include "motion/performer.h"

static const gw_option OPTIONS[] = {
    {.letter = 'd', .argument = "SECONDS", .help = "how long to run (default: to the script's end)"},
    {.letter = 'i',
     .argument = "SECONDS",
     .help = "the time between frames (default: the file's own, or 1/60)"},
    {.letter = 's',
     .argument = "LENGTH",
     .help = "a BVH file's unit, as 1cm or 1in (default: the one that makes it the size of a person)"},
    {.letter = 'u', .argument = "AXIS", .help = "which way is up in a BVH file", .choices = "auto|y|z"},
    GW_OPTION_TABLE("bones|hitboxes|figure|events|summary|scene|chain|trail"),
    GW_OPTION_OUTPUT,
    GW_OPTION_THREADS,
    GW_OPTION_SEED,
    {0},
};

static gw_motion_table *const TABLES[] = {gw_put_bone_positions, gw_put_hit_boxes,      gw_put_motion_figure,
                                          gw_put_motion_events,  gw_put_motion_summary, gw_put_motion_scene,
                                          gw_put_chain_bones,    gw_put_chain_trails};

static const gw_tool TOOL = {
    .name = "motionsim",
    .summary = "play a skeleton's clips, with chains, throws, struggles and flips",
    .operands = "[FILE...]",
    .most_operands = -1,
    .description =
        "Reads motion files and BVH files, in order, as one: a rig, its clips, obstacles, and a script of "
        "actions. With no script, every clip plays once. The tables bones and hitboxes give their places in "
        "every frame, figure gives the clip and the logical position, and scene is an animation. "
        "The table chain gives a chain's bones, trail its sheet, and events its blows.\n"
        "The exit status is 1 if an action finds no ceiling to hang from, or a target is too near to hook.",
    .options = OPTIONS,
    .example = "motionsim samples/motion/wave.bvh\n"
               "motionsim -t events samples/motion/figure.motion samples/motion/throw.motion",
};

static bool read_file(gw_call *call, const char *path, gw_bvh_frame frame, gw_motion *motion,
                      gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    const gw_bvh_frame last = motion->bvh;
    if (!gw_open_input(call, path, &reader, error) || !gw_read_motion(motion, &reader, frame, error))
        return false;
    if (frame.unit == 0 && (motion->bvh.unit != last.unit || motion->bvh.up != last.up))
        gw_remark(call, reader.name,
                  "by its skeleton, taking a unit of %g m with %c up; -s and -u say otherwise",
                  motion->bvh.unit, motion->bvh.up);
    return true;
}

static bool read_files(gw_call *call, gw_motion *motion, gw_error *error) {
    const char *const unit = gw_option_text(call, 's');
    gw_bvh_frame frame = {.up = "\0yz"[gw_option_choice(call, 'u')]};
    if (unit && !gw_parse_metres(unit, &frame.unit, error))
        return false;
    if (unit && (frame.unit < 1e-6 || frame.unit > 1e3))
        return GW_FAIL(error, "-s must be from 0.000001 to 1000 m");
    for (int i = 0; i < GW_MAX(call->operand_count, 1); i++)
        if (!read_file(call, gw_operand(call, i), frame, motion, error))
            return false;
    return gw_finish_motion(motion, error);
}

static bool run(gw_call *call, gw_error *error) {
    GW_DEFER(gw_motion_free) gw_motion motion = {0};
    GW_DEFER(gw_performer_free) gw_performer performer = {.motion = &motion, .random = {call->seed}};
    if (!read_files(call, &motion, error))
        return false;
    performer.interval = motion.interval;
    performer.duration = gw_motion_length(&motion);
    if (!gw_option_number(call, 'd', 0, 1e6, &performer.duration, error) ||
        !gw_option_number(call, 'i', 1e-5, 1e3, &performer.interval, error) ||
        !gw_performer_start(&performer, error) ||
        !TABLES[gw_option_choice(call, 't')](&call->out, &performer, error))
        return false;
    if (performer.failure.what) {
        gw_remark(call, "", "the event '%s' came at %g s; -t events lists them all", performer.failure.what,
                  performer.failure.time);
        call->status = GW_NO;
    }
    return true;
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
