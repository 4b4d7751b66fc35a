#include "common/progress.h"
#include "common/tool.h"
#include "jvm/launch.h"

#include <string.h>

static const gw_option OPTIONS[] = {
    {.letter = 'p', .argument = "CLASSPATH", .help = "folders and jars, with colons between (default: .)"},
    {.letter = 'f',
     .argument = "FRAMES",
     .help = "after main, run timer events for at most FRAMES frames (default: until none is left)"},
    {.letter = 'l',
     .argument = "STEPS",
     .help = "stop after STEPS instructions; 0 is no limit (default: 2e10)"},
    {.letter = 'm', .argument = "MIB", .help = "the most memory for live objects (default: 512)"},
    {.letter = 's', .argument = "MIB", .help = "the most memory for calls in progress (default: 8)"},
    GW_OPTION_OUTPUT,
    GW_OPTION_THREADS,
    GW_OPTION_SEED,
    {0}};

static const gw_tool TOOL = {
    .name = "runclass",
    .summary = "run a Java program, with no JDK",
    .operands = "CLASS [ARG...]",
    .most_operands = -1,
    .description =
        "Runs the main method of CLASS, which is a name such as Main or game.Main, a .class file or a .jar. "
        "All that follows CLASS goes to the program. It takes what javac 17 writes, and has a small core "
        "library with no threads, files, sockets or reflection.\n"
        "The exit status is that of System.exit, or 1 after an uncaught exception. It is 2 if a class is "
        "missing or damaged, or a limit ends the run.",
    .options = OPTIONS,
    .example = "javac -d classes samples/scripts/Primes.java\n"
               "runclass -p classes Primes 100 1000000",
};

static bool read_limits(const gw_call *call, gw_launch *launch, gw_error *error) {
    double frames = 1e18;
    double steps = GW_JVM_DEFAULT_STEPS;
    double heap = GW_JVM_DEFAULT_HEAP >> 20;
    double stack = GW_JVM_DEFAULT_STACK >> 20;
    if (!gw_option_number(call, 'f', 0, 1e18, &frames, error) ||
        !gw_option_number(call, 'l', 0, 1e18, &steps, error) ||
        !gw_option_number(call, 'm', 0.1, 1 << 20, &heap, error) ||
        !gw_option_number(call, 's', 0.01, 1 << 16, &stack, error))
        return false;
    launch->frames = (int64_t)frames;
    launch->settings.steps = steps > 0 ? (int64_t)GW_MAX(steps, 1) : INT64_MAX;
    launch->settings.heap = (size_t)(heap * (1 << 20));
    launch->settings.stack = (size_t)(stack * (1 << 20));
    return true;
}

static bool run(gw_call *call, gw_error *error) {
    gw_clock_stop();
    if (!call->operand_count)
        return GW_FAIL(error, "name a class to run; see runclass -h");
    GW_DEFER(gw_reader_close) gw_reader in = {0};
    gw_launch launch = {.settings = {.class_path = gw_option_text(call, 'p'),
                                     .out = &call->out,
                                     .err = &call->log,
                                     .in = &in,
                                     .seed = call->seed,
                                     .has_clock = true},
                        .program = call->operands[0],
                        .arguments = call->operands + 1,
                        .argument_count = call->operand_count - 1};
    int status = 0;
    if (!read_limits(call, &launch, error) || !gw_reader_open(&in, NULL, error) ||
        !gw_launch_run(&launch, &status, error))
        return false;
    call->status = (gw_status)(status & 0xff);
    return gw_writer_flush(&call->log, error);
}

/* Puts -- before CLASS, since the options after it are the program's. */
int main(int argc, char **argv) {
    int first = 1;
    while (first < argc && argv[first][0] == '-' && strcmp(argv[first], "--") != 0)
        first += 1 + (argv[first][1] && !argv[first][2] && gw_find_option(&TOOL, argv[first][1]));
    gw_error error;
    GW_SCOPED char **words = NULL;
    if (first >= argc || argv[first][0] == '-' || !GW_NEW(words, (size_t)argc + 2, &error))
        return gw_tool_main(&TOOL, run, argc, argv);
    for (int i = 0; i < argc; i++)
        words[i + (i >= first)] = argv[i];
    words[first] = "--";
    return gw_tool_main(&TOOL, run, argc + 1, words);
}
