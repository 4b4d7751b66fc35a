#include "common/output.h"
#include "common/script.h"
#include "common/season.h"
#include "farm/encyclopedia.h"
#include "farm/farmer.h"
#include "farmsim/friends.h"

#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#define TABLES "farm|log|history|market|rules|encyclopedia|ranking"
enum { FARM, LOG, HISTORY, MARKET, RULES, ENCYCLOPEDIA, RANKING };

static const gw_option OPTIONS[] = {
    {.letter = 'w', .argument = "WEATHER", .is_input = true, .help = "weathercat's table"},
    {.letter = 'd', .argument = "DAYS", .help = "play so many days, from the farm's date"},
    {.letter = 'a',
     .argument = "ACTIONS",
     .is_input = true,
     .help = "carry out the lines of this file that fall on those days"},
    {.letter = 'x',
     .argument = "SCRIPT_CLASS",
     .help = "let this Java class, or .class file, work the farm each morning"},
    GW_OPTION_CLASS_PATH,
    {.letter = 'r',
     .argument = "RULES",
     .is_input = true,
     .help = "play by these rules from now on, as -t rules prints them (default: the farm's own)"},
    {.letter = 'L', .argument = "FILE", .help = "also write the log to FILE"},
    {.letter = 'F', .argument = "FRIEND", .help = "deliver what FARM has sent into this farm file"},
    {.letter = 'S', .argument = "SEED", .help = "seed for anything random (default: the farm's own)"},
    GW_OPTION_TABLE(TABLES),
    GW_OPTION_OUTPUT,
    GW_OPTION_THREADS,
    {0},
};

static const gw_tool TOOL = {
    .name = "farmsim",
    .summary = "play Friendly Farm: a farm and dated actions in, the later farm out",
    .operands = "[FARM...]",
    .most_operands = INT_MAX,
    .description =
        "Prints the farm after so many days, the log of what happened, a row for each day, or the market's "
        "prices. -o may name the farm that is read.\n"
        "An action is a line such as '2001-05-01 plant maize A1:C2', or '2001-06-01..2001-08-31:7 water' for "
        "every seventh day. An impossible one is reported and changes nothing; the game goes on, and the "
        "exit "
        "status is 1.\n"
        "A script implements groundwork.Farmer, and acts under the same rules. What it prints goes to "
        "standard error.",
    .options = OPTIONS,
    .example = "farmsim -w samples/weather/sample.tsv -d 180 -a samples/farms/season.actions "
               "samples/farms/starter.farm",
};

static void change_rules(gw_call *call, gw_farm *farm, const gw_farm_rules *rules) {
    const gw_farm_rules usual = gw_farm_usual_rules();
    const char *const changed = gw_farm_rules_differ(&farm->rules, rules);
    if (changed && gw_farm_rules_differ(&farm->rules, &usual))
        gw_remark(call, gw_option_text(call, 'r'),
                  "these rules replace the farm's own, which differ in %s; leave out -r to keep those",
                  changed);
    farm->rules = *rules;
}

static bool read_farm(gw_call *call, const gw_farm_rules *rules, gw_farm *farm, gw_error *error) {
    if (!GW_READ_INPUT(call, gw_operand(call, 0), gw_farm_read, farm, error))
        return false;
    if (gw_option_text(call, 'S'))
        farm->seed = call->seed & INT64_MAX;
    if (gw_option_text(call, 'r'))
        change_rules(call, farm, rules);
    return true;
}

static void report_refusal(void *context, const gw_error *reason) {
    gw_call *const call = context;
    gw_error message;
    gw_error_set(&message, gw_option_text(call, reason->line ? 'a' : 'x'), reason->line, "%s", reason->cause);
    gw_report(call, &message);
    call->status = gw_worse(call->status, GW_NO);
}

static bool play(gw_call *call, gw_farm *farm, gw_writer *history, gw_error *error) {
    const char *const path = gw_option_text(call, 'w');
    const char *const orders = gw_option_text(call, 'a');
    int days = -1;
    if (!gw_option_whole(call, 'd', 0, 1000000, &days, error))
        return false;
    if (!path || days < 0)
        return GW_FAIL(error, "give the weather and a whole number of days, as -w weather.tsv -d 30");
    GW_DEFER(gw_weather_free) gw_weather weather = {.site = GW_UNKNOWN_SITE};
    GW_DEFER(gw_game_free) gw_game game = {0};
    GW_DEFER(gw_dismiss_farmer) gw_scripted_farmer farmer = {0};
    GW_SCOPED gw_farm_actions actions = {0};
    const gw_script_source script = gw_script_option(call, 'x');
    if (!gw_read_weather_input(call, path, &weather, error) ||
        (orders && !GW_READ_INPUT(call, orders, gw_farm_actions_read, &actions, error)))
        return false;
    if (!gw_game_open(&game, farm, &farm->rules, &weather, error))
        return gw_error_locate(error, path, 0);
    game.history = history;
    game.refused = report_refusal;
    game.refusal_context = call;
    if (script.name && !gw_hire_farmer(&farmer, &game, &script, error))
        return false;
    return gw_game_play(&game, days, &actions, error) || gw_error_locate(error, path, 0);
}

static bool put_log(void *context, gw_writer *writer, gw_error *error) {
    gw_writer *const log = context;
    gw_put(writer, GW_FARM_LOG_HEADER);
    gw_put(writer, gw_writer_text(log));
    return gw_writer_flush(log, error);
}

static bool is_same_file(const char *one, const char *other) {
    struct stat a;
    struct stat b;
    return one && other && stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

static bool check_files(const gw_call *call, int table, gw_error *error) {
    const char *const farm = gw_operand(call, 0);
    const char *const log = gw_option_text(call, 'L');
    if (table != RANKING && call->operand_count > 1)
        return GW_FAIL(error, "name one farm; only -t ranking takes several");
    for (int i = 0; table != FARM && i < call->operand_count; i++)
        if (gw_is_output(gw_operand(call, i)))
            return GW_FAIL(error, "that table would replace the farm; give -o another file");
    if (log && (gw_is_output(log) || is_same_file(log, farm) ||
                is_same_file(log, gw_option_text(call, 'a')) || strcmp(log, "-") == 0))
        return GW_FAIL(error, "-L needs a file of its own; -t log prints the log");
    return true;
}

static bool run(gw_call *call, gw_error *error) {
    const int table = gw_option_choice(call, 't');
    const char *const log_path = gw_option_text(call, 'L');
    const char *const rules_path = gw_option_text(call, 'r');
    gw_farm_rules rules = gw_farm_usual_rules();
    if (!check_files(call, table, error) ||
        (rules_path && !GW_READ_INPUT(call, rules_path, gw_farm_rules_read, &rules, error)))
        return false;
    if (gw_option_text(call, 'F'))
        return gw_run_delivery(call, gw_option_text(call, 'F'), &rules, error);
    if (table == RANKING)
        return gw_run_farm_ranking(call, &rules, error);
    if (table == RULES && !call->operand_count) {
        gw_farm_rules_write(&rules, &call->out);
        return true;
    }
    GW_DEFER(gw_farm_free) gw_farm farm = {0};
    GW_DEFER(gw_writer_free) gw_writer log = {0};
    if (!read_farm(call, &rules, &farm, error))
        return false;
    farm.log = table == LOG || log_path ? &log : NULL;
    if (table == HISTORY)
        gw_put(&call->out, GW_FARM_HISTORY_HEADER);
    const bool plays = table <= HISTORY || (table != RULES && (gw_asks_to_play(call)));
    if (plays && !play(call, &farm, table == HISTORY ? &call->out : NULL, error))
        return false;
    if (table == FARM)
        gw_farm_write(&farm, &call->out);
    if (table == RULES)
        gw_farm_rules_write(&farm.rules, &call->out);
    if (table == ENCYCLOPEDIA)
        gw_put_encyclopedia(&call->out, &farm);
    if (table == MARKET)
        gw_put_farm_market(&call->out, &farm, &farm.rules);
    return (table != LOG || put_log(&log, &call->out, error)) &&
           (!log_path || gw_update_file(log_path, put_log, &log, error));
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
