#include "route/spot.h"

#include "base/number.h"
#include "base/spelling.h"
#include "base/writer.h"

#include <string.h>
#include <strings.h>
#include <utf8proc.h>

enum { SUGGESTIONS = 3 };

typedef struct {
    uint32_t floor;
    const gw_landmark *mark;
    int slips;
} candidate;

/* A name without its letter case, and with accents and Hangul syllables taken apart, since systems differ in
   how they store those, and one wrong letter of a syllable is a small slip.
   Its count is -1 if it is too long or not UTF-8. */
static gw_spelling spell(const char *name) {
    gw_spelling word;
    const utf8proc_ssize_t count =
        utf8proc_decompose((const utf8proc_uint8_t *)name, 0, word.letters, GW_SPELLING_ROOM,
                           UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD);
    word.count = count < 0 || count > GW_SPELLING_ROOM ? -1 : (int)count;
    return word;
}

/* Levenshtein's distance, in halves; a name of which the typed text is a part counts as one slip. */
static int count_slips(const gw_spelling *typed, const gw_spelling *name) {
    if (typed->count <= 0 || name->count < 0)
        return 2 * GW_SPELLING_ROOM;
    const size_t size = (size_t)typed->count * sizeof *typed->letters;
    for (int start = 0; start + typed->count <= name->count; start++)
        if (memcmp(typed->letters, name->letters + start, size) == 0)
            return typed->count != name->count;
    return 2 * gw_count_edits(typed, name);
}

/* The nearest names on those floors, best first. With `typed` NULL, only the same bytes are near. */
static void find_nearest(const gw_graphs *floors, gw_range among, const char *text, const gw_spelling *typed,
                         candidate best[SUGGESTIONS]) {
    for (int i = 0; i < SUGGESTIONS; i++)
        best[i] = (candidate){.slips = INT32_MAX};
    for (uint32_t floor = among.first; floor < among.end; floor++)
        for (size_t i = 0; i < floors->items[floor].grid.landmarks.count; i++) {
            candidate one = {floor, &floors->items[floor].grid.landmarks.items[i], 0};
            if (typed) {
                const gw_spelling name = spell(one.mark->name);
                one.slips = count_slips(typed, &name);
            } else if (strcmp(one.mark->name, text) != 0) {
                continue;
            }
            for (int place = 0; place < SUGGESTIONS; place++)
                if (one.slips < best[place].slips) {
                    const candidate moved = best[place];
                    best[place] = one;
                    one = moved;
                }
        }
}

static bool suggest(const gw_graphs *floors, const char *text, const candidate best[SUGGESTIONS],
                    gw_error *error) {
    if (!best[0].mark)
        return GW_FAIL(error, "'%.60s' is not a point, and no places are marked there; write x,y", text);
    GW_DEFER(gw_writer_free) gw_writer names = {0};
    for (int i = 0;
         i < SUGGESTIONS && best[i].mark && best[i].slips <= 2 * best[0].slips + (best[0].slips ? 2 : 0); i++)
        gw_put_format(&names, "%s'%s%s%s'", i ? " or " : "",
                      floors->count > 1 ? floors->items[best[i].floor].grid.name : "",
                      floors->count > 1 ? ":" : "", best[i].mark->name);
    if (best[0].slips == 0)
        return GW_FAIL(error, "more than one place is named '%.60s'; write %s", text, gw_writer_text(&names));
    return GW_FAIL(error, "there is no place '%.60s'; did you mean %s?", text, gw_writer_text(&names));
}

static bool find_place(const gw_graphs *floors, gw_range among, bool is_world, const char *text,
                       gw_spot *spot, gw_error *error) {
    candidate best[SUGGESTIONS];
    find_nearest(floors, among, text, NULL, best);
    if (!best[0].mark) {
        const gw_spelling typed = spell(text);
        find_nearest(floors, among, text, &typed, best);
    }
    if (best[0].slips || !best[1].slips)
        return suggest(floors, text, best, error);
    const gw_landmark *const mark = best[0].mark;
    const gw_xy middle = {(mark->a.x + mark->b.x) / 2, (mark->a.y + mark->b.y) / 2};
    *spot = (gw_spot){.floor = best[0].floor, .point = gw_snap(middle), .mark = mark};
    spot->typed = is_world ? gw_grid_to_world(&floors->items[spot->floor].grid, middle) : middle;
    return true;
}

const char *gw_scan_point(const char *text, gw_xy *point) {
    const char *const comma = gw_scan_number(text, &point->x);
    return comma && *comma == ',' ? gw_scan_number(comma + 1 + (comma[1] == ' '), &point->y) : NULL;
}

static bool is_point(const char *text, gw_xy *point) {
    const char *const end = gw_scan_point(text, point);
    return end && !*end;
}

bool gw_floor_is_implied(const gw_graphs *floors, gw_error *error) {
    return floors->count == 1 ||
           GW_FAIL(error, "say on which floor each point is, as in %s:x,y", floors->items[0].grid.name);
}

bool gw_find_spot(const gw_graphs *floors, bool is_world, const char *text, gw_spot *spot, gw_error *error) {
    gw_range among = {0, (uint32_t)floors->count};
    gw_xy typed = {0};
    uint32_t floor = 0;
    if (strcasecmp(text, "exit") == 0) {
        *spot = (gw_spot){.is_any_exit = true};
        return true;
    }
    /* A colon may also be part of a place's name. */
    const char *const colon = strchr(text, ':');
    if (colon && gw_find_floor(floors, text, (size_t)(colon - text), &floor, error)) {
        among = (gw_range){floor, floor + 1};
        text = colon + 1;
    } else if (colon && is_point(colon + 1, &typed)) {
        return false;
    }
    if (!is_point(text, &typed))
        return find_place(floors, among, is_world, text, spot, error);
    *spot = gw_spot_at(floors, among.first, is_world, typed);
    return among.end - among.first == 1 || gw_floor_is_implied(floors, error);
}
