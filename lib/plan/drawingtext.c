/* Words: rows of small marks of about one size and unlike shapes, close together and drawn in strokes.
   Pillars, shelves and the specks of a robot's map are solid, or all alike, or scattered. */
#include "base/sets.h"
#include "plan/sheet.h"

enum {
    LEAST_SIZE = 5,
    SHORTEST_WORD = 3,
    FEWEST_LETTERS = 8,
    MOST_NEIGHBOURS = 2000,
    LONGEST_PARAGRAPH = 150
};

typedef struct {
    gw_piece *piece;
    gw_xy at;
    double size, top;
    uint32_t word; /* an earlier mark of the same word, or itself */
    int length;    /* of the word that it starts */
    bool varies;
} mark;

typedef GW_LIST(mark) marks;

static void join_words(marks *found) {
    mark *const list = found->items;
    for (size_t i = 0; i < found->count; i++)
        for (size_t j = i + 1;
             j < GW_MIN(found->count, i + MOST_NEIGHBOURS) && list[j].top < list[i].top + 2 * list[i].size;
             j++) {
            const double larger = fmax(list[i].size, list[j].size);
            if (larger < 2 * fmin(list[i].size, list[j].size) &&
                gw_apart(list[i].at, list[j].at) < 1.15 * larger) {
                const uint32_t a = GW_ROOT_OF(list, word, (uint32_t)i);
                const uint32_t b = GW_ROOT_OF(list, word, (uint32_t)j);
                list[GW_MAX(a, b)].word = GW_MIN(a, b);
            }
        }
    for (size_t i = 0; i < found->count; i++) {
        mark *const first = &list[GW_ROOT_OF(list, word, (uint32_t)i)];
        first->length++;
        first->varies |= llabs(first->piece->area - list[i].piece->area) * 6 > first->piece->area;
    }
}

/* Needs each piece's overlap with the ink's inside. Returns how many small pieces there are. */
static bool list_marks(marks *found, size_t *small, const gw_pieces *pieces, double largest,
                       gw_error *error) {
    for (size_t i = 0; i < pieces->list.count; i++) {
        gw_piece *const piece = &pieces->list.items[i];
        const double size = gw_piece_size(piece);
        if (size < LEAST_SIZE || size > largest)
            continue;
        ++*small;
        const double stroke = 2 * (double)piece->area / (double)(piece->area - piece->overlap);
        const mark new = {piece, gw_piece_middle(piece), size, piece->low[1], (uint32_t)found->count, 0,
                          false};
        if (stroke < 0.22 * size + 1.2 && !GW_PUSH(*found, error, new))
            return false;
    }
    return true;
}

/* Words have room round them; the fragments of a maze lie among its other walls. */
static bool stand_clear(bool *answer, const gw_stencil *letters, const gw_stencil *ink, double size,
                        gw_error *error) {
    GW_STENCIL others = {0};
    if (!gw_stencil_copy(&others, ink, error))
        return false;
    gw_stencil_remove(&others, letters);
    if (!gw_stencil_spread(&others, 0.6 * size, error))
        return false;
    gw_stencil_intersect(&others, letters);
    *answer = 5 * gw_stencil_count(&others) < 2 * gw_stencil_count(letters);
    return true;
}

bool gw_find_lettering(gw_stencil *letters, double *size, const gw_stencil *ink, gw_error *error) {
    GW_PIECES pieces = {0};
    GW_STENCIL inside = {0};
    GW_SCOPED marks found = {0};
    size_t small = 0;
    if (!gw_pieces_find(&pieces, ink, GW_BY_CORNERS, error) || !gw_stencil_copy(&inside, ink, error) ||
        !gw_stencil_create(letters, ink->width, ink->height, error))
        return false;
    gw_stencil_invert(&inside);
    if (!gw_stencil_spread(&inside, 1, error))
        return false;
    gw_stencil_invert(&inside);
    gw_pieces_overlap(&pieces, &inside);
    if (!list_marks(&found, &small, &pieces, GW_MAX(ink->width, ink->height) / 16.0, error))
        return false;
    join_words(&found);
    size_t count = 0;
    double sizes = 0;
    for (size_t i = 0; i < found.count; i++) {
        const mark *const first = &found.items[GW_ROOT_OF(found.items, word, (uint32_t)i)];
        if (first->length >= SHORTEST_WORD && first->length <= LONGEST_PARAGRAPH && first->varies) {
            found.items[i].piece->chosen = true;
            sizes += found.items[i].size;
            count++;
        }
    }
    gw_pieces_paint(&pieces, letters, true);
    bool are_words = count >= FEWEST_LETTERS && 2 * count >= small &&
                     2 * gw_stencil_count(letters) < gw_stencil_count(ink);
    if (are_words && !stand_clear(&are_words, letters, ink, sizes / (double)count, error))
        return false;
    *size = are_words ? sizes / (double)count : 0;
    return true;
}
