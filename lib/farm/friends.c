#include "farm/friends.h"

#include "base/record.h"
#include "farm/game.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { MOST_FRIENDS = 1000 };

static const char *gift_name(int gift) {
    if (gift < GW_FARM_ITEMS)
        return gw_farm_item_name(gift);
    return gift == GW_GIFT_GOLD ? "gold" : "tending";
}

int gw_farm_find_gift(const char *name) {
    for (int gift = GW_FARM_ITEMS; gift < GW_GIFTS; gift++)
        if (!strcasecmp(name, gift_name(gift)))
            return gift;
    return gw_farm_item_find(name);
}

static int64_t *stock_of(gw_farm *farm, int gift) {
    return gift == GW_GIFT_GOLD ? &farm->gold : &farm->inventory[gift];
}

gw_farm_friend *gw_farm_find_friend(const gw_farm *farm, const char *name) {
    for (size_t i = 0; i < farm->friends.count; i++)
        if (!strcasecmp(farm->friends.items[i].name, name))
            return &farm->friends.items[i];
    return NULL;
}

static bool befriend(gw_farm *farm, const char *name, gw_farm_friend **friend, gw_error *error) {
    gw_farm_friend stranger = {0};
    if ((*friend = gw_farm_find_friend(farm, name)))
        return true;
    if (!*name || strlen(name) >= sizeof stranger.name)
        return GW_FAIL(error, "name the friend's farm, as on the name line of its file");
    if (!strcasecmp(name, farm->name))
        return GW_FAIL(error, "%s is this farm's own name; friends need different names", name);
    if (farm->friends.count >= MOST_FRIENDS)
        return GW_FAIL(error, "a farm has at most %d friends", MOST_FRIENDS);
    (void)snprintf(stranger.name, sizeof stranger.name, "%s", name);
    if (!GW_PUSH(farm->friends, error, stranger))
        return false;
    *friend = &farm->friends.items[farm->friends.count - 1];
    return true;
}

static bool send_gift(gw_farm *farm, const char *name, int gift, int64_t count, gw_error *error) {
    gw_farm_friend *friend = NULL;
    if (!befriend(farm, name, &friend, error))
        return false;
    if (friend->sent[gift] + count > GW_FARM_MOST)
        return GW_FAIL(error, "no friend may be sent more than %" PRId64 " in all", GW_FARM_MOST);
    friend->sent[gift] += count;
    gw_farm_note(farm, GW_FARM_NONE, "send", "%" PRId64 " %s to %s, for farmsim -F to deliver", count,
                 gift_name(gift), name);
    return true;
}

bool gw_farm_give(gw_game *game, const gw_farm_action *action, gw_error *error) {
    const int gift = gw_farm_find_gift(action->item);
    const double count = isnan(action->amount) ? 1 : action->amount;
    if (gift < 0 || gift == GW_GIFT_TENDING || action->has_tiles || count < 1 || count != floor(count))
        return GW_FAIL(error, "name a friend, then gold, a seed or a supply, and how many: give ann gold 50");
    int64_t *const stock = stock_of(game->farm, gift);
    if (count > (double)*stock)
        return GW_FAIL(error, "the farm has only %" PRId64 " %s to give", *stock, gift_name(gift));
    if (!send_gift(game->farm, action->target, gift, (int64_t)count, error))
        return false;
    *stock -= (int64_t)count;
    return true;
}

bool gw_farm_tend(gw_game *game, const gw_farm_action *action, gw_error *error) {
    if (*action->item || action->has_tiles || !isnan(action->amount))
        return GW_FAIL(error, "name only the friend, whose whole garden is tended: tend ann");
    return send_gift(game->farm, action->target, GW_GIFT_TENDING, 1, error);
}

static bool tend_garden(gw_farm *farm, const gw_farm_rules *rules, gw_error *error) {
    for (int i = 0; i < gw_farm_tiles(farm); i++) {
        gw_farm_tile *const tile = &farm->tiles[i];
        if (tile->plant.crop == GW_FARM_NONE)
            continue;
        tile->plant.ailments[GW_WEED] = GW_FARM_NONE;
        const size_t count = tile->waterings.count;
        if ((!count || tile->waterings.items[count - 1].date != farm->date) &&
            !gw_farm_water(farm, i, rules->water_mm, error))
            return false;
    }
    return true;
}

bool gw_farm_deliver(const gw_farm *from, gw_farm *to, const gw_farm_rules *rules, gw_error *error) {
    const gw_farm_friend *const receiver = gw_farm_find_friend(from, to->name);
    gw_farm_friend *sender = NULL;
    if (!receiver)
        return GW_FAIL(error, "%s has sent nothing to a farm named %s; play give or tend first", from->name,
                       to->name);
    if (!befriend(to, from->name, &sender, error))
        return false;
    for (int gift = 0; gift < GW_GIFTS; gift++)
        if (sender->received[gift] > receiver->sent[gift])
            return GW_FAIL(error,
                           "%s has had more from %s than was sent; the giver's file is an old one, or two "
                           "farms share that name",
                           to->name, from->name);
    for (int gift = 0; gift < GW_GIFTS; gift++) {
        int64_t due = receiver->sent[gift] - sender->received[gift];
        if (gift != GW_GIFT_TENDING) {
            due = GW_MIN(due, GW_FARM_MOST - *stock_of(to, gift));
            *stock_of(to, gift) += due;
        } else if (due && !tend_garden(to, rules, error))
            return false;
        sender->received[gift] += due;
        if (due)
            gw_farm_note(to, GW_FARM_NONE, "receive", "%" PRId64 " %s from %s", due, gift_name(gift),
                         from->name);
    }
    return true;
}

bool gw_farm_read_friend(gw_farm *farm, const gw_fields *words, gw_error *error) {
    double totals[2];
    if (words->count != 5)
        return GW_FAIL(error,
                       "expected friend NAME GIFT SENT RECEIVED, with quotes round a name that has spaces");
    const int gift = gw_farm_find_gift(words->items[2]);
    if (gift < 0)
        return GW_FAIL(error, "'%.40s' is no gift; expected gold, tending, a crop or a supply",
                       words->items[2]);
    if (!gw_record_numbers(words, 3, 2, totals, error))
        return false;
    for (int i = 0; i < 2; i++)
        if (totals[i] < 0 || totals[i] > (double)GW_FARM_MOST || totals[i] != floor(totals[i]))
            return GW_FAIL(error, "gifts are counted in whole numbers from 0 to %" PRId64, GW_FARM_MOST);
    gw_farm_friend *friend = NULL;
    if (!befriend(farm, words->items[1], &friend, error))
        return false;
    /* Correcting a mistyped name may leave two lines for one gift. */
    gw_farm_add(&friend->sent[gift], (int64_t)totals[0]);
    gw_farm_add(&friend->received[gift], (int64_t)totals[1]);
    return true;
}

void gw_farm_write_friends(const gw_farm *farm, gw_writer *writer) {
    for (size_t i = 0; i < farm->friends.count; i++) {
        const gw_farm_friend *const friend = &farm->friends.items[i];
        for (int gift = 0; gift < GW_GIFTS; gift++) {
            if (!friend->sent[gift] && !friend->received[gift])
                continue;
            gw_put(writer, "friend ");
            gw_put_field(writer, friend->name, ' ');
            gw_put_format(writer, " %s %" PRId64 " %" PRId64 "\n", gift_name(gift), friend->sent[gift],
                          friend->received[gift]);
        }
    }
}
