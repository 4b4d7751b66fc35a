#include "bridgecross/challenge.h"

#include "challenge/play.h"
#include "challenge/scenario.h"
#include "common/output.h"

#include <errno.h>
#include <sys/stat.h>

typedef enum { OTHER = -1, SUMMARY, RANKING, LEVELS, BUILT } table_kind;

/* The level settles what any other option would. */
static const char LETTERS[] = "LNMPSgtoj";

typedef struct {
    const gw_call *call;
    const gw_level *level;
    const gw_feat *feat;
    gw_reward reward;
} payment;

static table_kind table_of(const gw_call *call) {
    const char *const name = gw_option_text(call, 't');
    if (name)
        return (table_kind)gw_find_choice("summary|" GW_CHALLENGE_TABLES, name);
    return call->operand_count > 1 ? RANKING : SUMMARY;
}

bool gw_is_challenge(const gw_call *call) {
    return table_of(call) >= RANKING || call->operand_count > 1 || gw_option_text(call, 'L') ||
           gw_option_text(call, 'N') || gw_option_text(call, 'M') || gw_option_text(call, 'P');
}

static bool check_options(const gw_call *call, table_kind table, gw_error *error) {
    const char *const profile = gw_option_text(call, 'P');
    if (!gw_option_text(call, 'L'))
        return GW_FAIL(error, "several bridges, -N, -M, -P and the tables " GW_CHALLENGE_TABLES
                              " are for the design challenge; name a level with -L");
    for (size_t i = 0; i < call->given.count; i++)
        if (!strchr(LETTERS, call->given.items[i].letter))
            return GW_FAIL(error, "-%c does not go with -L, since the level sets the vehicle and the rules",
                           call->given.items[i].letter);
    if (call->operand_count > (table == LEVELS ? 0 : 1) && table != RANKING)
        return GW_FAIL(error, table == LEVELS
                                  ? "-t levels takes no design"
                                  : "several designs give the table ranking; for another, name one");
    if (table == RANKING && call->operand_count == 0)
        return GW_FAIL(error, "-t ranking needs the designs as files");
    return !profile || !gw_is_output(profile) ||
           GW_FAIL_AT(error, profile, 0, "-o would replace the profile; name another file");
}

/* A profile that is not given, or does not exist yet, is a new player's. */
static bool read_player(const gw_call *call, gw_player *player, gw_error *error) {
    const char *const path = gw_option_text(call, 'P');
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    struct stat file;
    if (!path)
        return true;
    const bool is_found = stat(path, &file) == 0;
    if (!*path || strcmp(path, "-") == 0 || (is_found && !S_ISREG(file.st_mode)))
        return GW_FAIL(error, "-P takes an ordinary file, not '%.200s'", path);
    return (!is_found && errno == ENOENT) ||
           (gw_reader_open(&reader, path, error) && gw_player_read(player, &reader, error));
}

/* The profile is read afresh, since another run may have added to it meanwhile. */
static bool pay(void *context, gw_writer *writer, gw_error *error) {
    payment *const due = context;
    GW_DEFER(gw_player_free) gw_player player = {0};
    if (!read_player(due->call, &player, error) ||
        !gw_reward_feat(&player, due->level, due->feat, due->call->seed, &due->reward, error))
        return false;
    gw_put_player(writer, &player);
    return true;
}

static bool settle(payment *due, gw_error *error) {
    const char *const path = gw_option_text(due->call, 'P');
    GW_DEFER(gw_writer_free) gw_writer unkept = {0};
    struct stat file;
    if (!path)
        return pay(due, &unkept, error);
    return (!due->feat->has_crossed && stat(path, &file) == 0) || gw_update_file(path, pay, due, error);
}

/* Only the summary, which shows the reward, claims it. */
static bool play_one(gw_call *call, const gw_contest *game, gw_crossing_printer *print, gw_error *error) {
    const table_kind table = table_of(call);
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    GW_DEFER(gw_attempt_free) gw_attempt attempt = {0};
    payment due = {.call = call, .level = game->level, .feat = &attempt.feat};
    if (!gw_open_input(call, gw_operand(call, 0), &reader, error) ||
        !gw_bid_read(&attempt.design, &reader, game->level, game->player, error))
        return false;
    if (table != BUILT && !gw_play(&attempt, game, error))
        return gw_error_locate(error, reader.name, 0);
    if (attempt.design.is_refused)
        gw_report(call, &attempt.design.reason);
    call->status = (table == BUILT ? !attempt.design.is_refused : attempt.feat.has_crossed) ? GW_YES : GW_NO;
    if (table == SUMMARY) {
        if (!settle(&due, error))
            return false;
        gw_put_attempt(&call->out, &attempt, game, &due.reward);
    } else if (attempt.design.is_refused)
        return !gw_option_text(call, 'o') || GW_FAIL(error, "a refused design has no such table to write");
    else if (table == BUILT)
        gw_put_bridge(&call->out, &attempt.design.bridge);
    else
        print(call, &attempt.crossing);
    return true;
}

static bool choose_level(const gw_call *call, const gw_level_list *scenario, gw_contest *game,
                         gw_error *error) {
    const char *const name = gw_option_text(call, 'N');
    const size_t furthest = gw_furthest_level(scenario, game->player);
    size_t position = furthest;
    if (name && !gw_find_level(scenario, name, &position, error))
        return false;
    game->level = &scenario->items[position];
    if (position > furthest)
        return GW_FAIL(error, "level %s is locked; first pass %s, with a profile (-P) to keep the result",
                       game->level->name, scenario->items[furthest].name);
    return gw_level_offers(game->level, game->mode) ||
           GW_FAIL(error, "level %s has no %s line, so it does not offer %s", game->level->name,
                   game->mode == GW_TIME_ATTACK ? "'par'" : "'item'", gw_play_mode_name(game->mode));
}

bool gw_run_challenge(gw_call *call, const gw_crossing_settings *wishes, gw_crossing_printer *print,
                      gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    GW_DEFER(gw_level_list_free) gw_level_list scenario = {0};
    GW_DEFER(gw_player_free) gw_player player = {0};
    const table_kind table = table_of(call);
    gw_contest game = {
        .player = &player, .mode = (gw_play_mode)gw_option_choice(call, 'M'), .wishes = *wishes};
    if (!check_options(call, table, error) ||
        !gw_open_input(call, gw_option_text(call, 'L'), &reader, error) ||
        !gw_level_list_read(&scenario, &reader, error) || !read_player(call, &player, error))
        return false;
    if (table == LEVELS) {
        gw_put_levels(&call->out, &scenario, &player);
        return true;
    }
    if (!choose_level(call, &scenario, &game, error))
        return false;
    return table == RANKING ? gw_put_ranking(&call->out, &game, (const char *const *)call->operands,
                                             (size_t)call->operand_count, call->threads, &call->status, error)
                            : play_one(call, &game, print, error);
}
