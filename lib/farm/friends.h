/* Gifts and help between farms, and their ranking.

   A farm keeps running totals of what it has sent to each friend and of what it has had from each. A delivery
   hands over the difference and changes only the receiver, so it may be cut short or repeated. */
#ifndef GW_FARM_FRIENDS_H
#define GW_FARM_FRIENDS_H

#include "base/fields.h"
#include "farm/actions.h"

/* `give ann gold 50` and `tend ann`. They change only the giver. */
gw_farm_deed gw_farm_give, gw_farm_tend;

/* In any letter case; NULL and -1 if there is none. */
gw_farm_friend *gw_farm_find_friend(const gw_farm *farm, const char *name);
int gw_farm_find_gift(const char *name);

/* Hands over all that `from` has sent and `to` has not had, and notes it in the log of `to`. */
bool gw_farm_deliver(const gw_farm *from, gw_farm *to, const gw_farm_rules *rules, gw_error *error);

/* The farm file's lines `friend NAME GIFT SENT RECEIVED`. */
bool gw_farm_read_friend(gw_farm *farm, const gw_fields *words, gw_error *error);
void gw_farm_write_friends(const gw_farm *farm, gw_writer *writer);

/* Gold, with the inventory at its resale share and the warehouse at its usual prices. */
double gw_farm_worth(const gw_farm *farm, const gw_farm_rules *rules);

/* The table of farms by falling worth. Equals share a rank. */
bool gw_put_farm_ranking(gw_writer *writer, const gw_farm *farms, size_t count, const gw_farm_rules *rules,
                         gw_error *error);

#endif
