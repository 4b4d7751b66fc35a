#include "challenge/scenario.h"

#include "base/number.h"
#include "base/path.h"
#include "base/record.h"

#include <strings.h>

static bool add_level(gw_level_list *scenario, gw_reader *reader, gw_error *error) {
    if (!GW_PUSH(*scenario, error, (gw_level){0}) ||
        !gw_level_read(&scenario->items[scenario->count - 1], reader, error))
        return false;
    const char *const name = scenario->items[scenario->count - 1].name;
    for (size_t i = 0; i + 1 < scenario->count; i++)
        if (strcmp(scenario->items[i].name, name) == 0)
            return GW_FAIL(error, "an earlier level is also named %s; a profile tells levels by name", name);
    return true;
}

static bool read_line(gw_level_list *scenario, const gw_fields *words, const char *own_path,
                      gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    if (!gw_record_is(words, "level") || words->count != 2)
        return GW_FAIL(error,
                       "this line must read 'level FILE', with double quotes round a name with spaces");
    if (scenario->count == GW_LEVEL_LIST_LIMIT)
        return GW_FAIL(error, "a scenario may have %d levels at most", GW_LEVEL_LIST_LIMIT);
    GW_SCOPED char *path = gw_path_beside(own_path, words->items[1], error);
    return path && gw_reader_open(&reader, path, error) && add_level(scenario, &reader, error);
}

bool gw_level_list_read(gw_level_list *scenario, gw_reader *reader, gw_error *error) {
    GW_SCOPED gw_fields words = {0};
    gw_step more = GW_END;
    *scenario = (gw_level_list){0};
    if (!gw_reader_peek(reader, GW_LEVEL_BYTES, error))
        return false;
    if (!gw_record_has_kind(reader, "scenario"))
        return add_level(scenario, reader, error);
    if (!gw_record_header(reader, "scenario", "a scenario", error))
        return false;
    while ((more = gw_record_next(reader, &words, error)) == GW_MORE)
        if (!read_line(scenario, &words, reader->name, error))
            return gw_error_locate(error, reader->name, reader->line);
    return more == GW_END &&
           (scenario->count || GW_FAIL_AT(error, reader->name, 0, "the scenario needs a line 'level FILE'"));
}

void gw_level_list_free(gw_level_list *scenario) {
    for (size_t i = 0; i < scenario->count; i++)
        gw_level_free(&scenario->items[i]);
    free(scenario->items);
    *scenario = (gw_level_list){0};
}

size_t gw_furthest_level(const gw_level_list *scenario, const gw_player *player) {
    size_t position = 0;
    while (position + 1 < scenario->count && gw_has_passed(player, scenario->items[position].name))
        position++;
    return position;
}

bool gw_find_level(const gw_level_list *scenario, const char *name, size_t *position, gw_error *error) {
    int64_t number = 0;
    for (*position = 0; *position < scenario->count; ++*position)
        if (strcmp(scenario->items[*position].name, name) == 0)
            return true;
    if (!gw_parse_integer(name, 1, (int64_t)scenario->count, &number))
        return GW_FAIL(error, "there is no level '%.60s'; give a name, or a number from 1 to %zu", name,
                       scenario->count);
    *position = (size_t)number - 1;
    return true;
}

void gw_put_levels(gw_writer *writer, const gw_level_list *scenario, const gw_player *player) {
    const size_t furthest = gw_furthest_level(scenario, player);
    gw_put(writer, "number\tlevel\tstate\tbudget\tbest_normal\tbest_collection\tbest_time_attack\ttitle\n");
    for (size_t i = 0; i < scenario->count; i++) {
        const gw_level *const level = &scenario->items[i];
        const char *const state = gw_has_passed(player, level->name) ? "passed" : "open";
        gw_put_format(writer, "%zu\t", i + 1);
        gw_put_field(writer, level->name, '\t');
        gw_put_format(writer, "\t%s\t", i > furthest ? "locked" : state);
        gw_put_trimmed(writer, level->budget + (double)player->extra_budget, 2);
        for (gw_play_mode mode = 0; mode < GW_PLAY_MODES; mode++)
            if (gw_level_offers(level, mode))
                gw_put_format(writer, "\t%d", gw_best_score(player, level->name, mode));
            else
                gw_put(writer, "\t-");
        gw_put_char(writer, '\t');
        gw_put_field(writer, level->title ? level->title : "-", '\t');
        gw_put_char(writer, '\n');
    }
}
