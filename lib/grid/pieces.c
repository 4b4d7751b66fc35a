#include "grid/pieces.h"

#include "base/sets.h"

#include <limits.h>
#include <math.h>

static void join_rows(gw_piece_run *runs, uint32_t above, uint32_t row, uint32_t end, int slack) {
    for (uint32_t here = row; above < row && here < end;) {
        if (runs[above].first < runs[here].end + slack && runs[here].first < runs[above].end + slack) {
            const uint32_t a = GW_ROOT_OF(runs, piece, above);
            const uint32_t b = GW_ROOT_OF(runs, piece, here);
            runs[GW_MAX(a, b)].piece = GW_MIN(a, b);
        }
        if (runs[above].end < runs[here].end)
            above++;
        else
            here++;
    }
}

static void measure(gw_piece *piece, const gw_piece_run *run) {
    const int low[4] = {run->first, run->y, run->first + run->y, run->first - run->y};
    const int more = run->end - 1 - run->first;
    piece->area += more + 1;
    for (int axis = 0; axis < 4; axis++) {
        piece->low[axis] = GW_MIN(piece->low[axis], low[axis]);
        piece->high[axis] = GW_MAX(piece->high[axis], low[axis] + (axis == 1 ? 0 : more));
    }
}

static bool number_pieces(gw_pieces *pieces, gw_error *error) {
    const gw_piece empty = {.low = {INT_MAX, INT_MAX, INT_MAX, INT_MAX}, .high = {0, 0, 0, INT_MIN}};
    for (size_t i = 0; i < pieces->runs.count; i++) {
        gw_piece_run *const run = &pieces->runs.items[i];
        const bool is_new = run->piece == i;
        run->piece = is_new ? (uint32_t)pieces->list.count : pieces->runs.items[run->piece].piece;
        if (is_new && !GW_PUSH(pieces->list, error, empty))
            return false;
        measure(&pieces->list.items[run->piece], run);
    }
    return true;
}

bool gw_pieces_find(gw_pieces *pieces, const gw_stencil *mask, gw_joining joining, gw_error *error) {
    pieces->runs.count = pieces->list.count = 0;
    uint32_t above = 0;
    for (int y = 0; y < mask->height; y++) {
        const uint64_t *const row = gw_bitmap_row(mask, y);
        const uint32_t start = (uint32_t)pieces->runs.count;
        for (int x = gw_row_next(row, mask->width, 0, true); x < mask->width;) {
            const gw_piece_run run = {y, x, gw_row_next(row, mask->width, x, false),
                                      (uint32_t)pieces->runs.count};
            if (!GW_PUSH(pieces->runs, error, run))
                return false;
            x = gw_row_next(row, mask->width, run.end, true);
        }
        join_rows(pieces->runs.items, above, start, (uint32_t)pieces->runs.count, joining == GW_BY_CORNERS);
        above = start;
    }
    return number_pieces(pieces, error);
}

void gw_pieces_free(gw_pieces *pieces) {
    free(pieces->list.items);
    free(pieces->runs.items);
    *pieces = (gw_pieces){0};
}

double gw_piece_size(const gw_piece *piece) {
    double size = 0;
    for (int axis = 0; axis < 4; axis++)
        size = fmax(size, (piece->high[axis] - piece->low[axis]) * (axis < 2 ? 1 : sqrt(0.5)) + 1);
    return size;
}

gw_xy gw_piece_middle(const gw_piece *piece) {
    return (gw_xy){(piece->low[0] + piece->high[0] + 1) / 2.0, (piece->low[1] + piece->high[1] + 1) / 2.0};
}

bool gw_piece_meets_edge(const gw_piece *piece, const gw_stencil *mask) {
    return piece->low[0] == 0 || piece->low[1] == 0 || piece->high[0] == mask->width - 1 ||
           piece->high[1] == mask->height - 1;
}

gw_piece *gw_piece_at(const gw_pieces *pieces, gw_xy at) {
    const int x = (int)floor(at.x);
    const int y = (int)floor(at.y);
    for (size_t low = 0, high = pieces->runs.count; low < high;) {
        const size_t middle = (low + high) / 2;
        const gw_piece_run *const run = &pieces->runs.items[middle];
        if (run->y < y || (run->y == y && run->end <= x))
            low = middle + 1;
        else if (run->y > y || run->first > x)
            high = middle;
        else
            return &pieces->list.items[run->piece];
    }
    return NULL;
}

void gw_pieces_overlap(gw_pieces *pieces, const gw_stencil *other) {
    for (size_t i = 0; i < pieces->list.count; i++)
        pieces->list.items[i].overlap = 0;
    for (size_t i = 0; i < pieces->runs.count; i++) {
        const gw_piece_run run = pieces->runs.items[i];
        const uint64_t *const row = gw_bitmap_row(other, run.y);
        for (int x = gw_row_next(row, run.end, run.first, true); x < run.end;) {
            const int end = GW_MIN(gw_row_next(row, run.end, x, false), run.end);
            pieces->list.items[run.piece].overlap += end - x;
            x = gw_row_next(row, run.end, end, true);
        }
    }
}

void gw_pieces_paint(const gw_pieces *pieces, gw_stencil *mask, bool set) {
    for (size_t i = 0; i < pieces->runs.count; i++) {
        const gw_piece_run run = pieces->runs.items[i];
        if (pieces->list.items[run.piece].chosen)
            gw_bitmap_fill(mask, run.first, run.end, run.y, set);
    }
}
