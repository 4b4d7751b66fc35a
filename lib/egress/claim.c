#include "egress/claim.h"

static void take(gw_claim *claim, uint32_t *entries, int first, int end) {
    const uint32_t claimant = (uint32_t)claim->field->sources.count - 1;
    for (int x = first; x < end; x++)
        entries[x] = claimant;
    claim->has_won = true;
}

/* The straight ways from a cell to the claimant and to the holder, and the holder's lead there. */
typedef struct {
    double to_claimant, to_holder, lead;
} duel;

static inline duel duel_at(const gw_source *claimant, const gw_source *holder, int x, int y) {
    const double to_claimant = gw_way_to_source(claimant, gw_cell_middle((gw_point){x, y}));
    const double to_holder = gw_way_to_source(holder, gw_cell_middle((gw_point){x, y}));
    return (duel){to_claimant, to_holder,
                  (claimant->distance + to_claimant) - (holder->distance + to_holder)};
}

/* Whether the winner at both ends of a stretch wins all along. Both distances are convex, and the loser's
   sags below its chord by no more than length^2 / (8 * its least distance from the stretch). */
static inline bool is_decided(duel first, duel last, double length) {
    const bool is_won = first.lead < 0;
    const double nearest =
        ((is_won ? first.to_holder + last.to_holder : first.to_claimant + last.to_claimant) - length) / 2;
    return is_won == (last.lead < 0) &&
           8 * nearest * GW_MIN(fabs(first.lead), fabs(last.lead)) > length * length;
}

/* The cells have one holder. */
static void contest(gw_claim *claim, uint32_t *entries, int y, gw_cell_run run) {
    const gw_source *const claimant = gw_claimant(claim);
    const gw_source *const holder = &claim->field->sources.items[entries[run.first]];
    for (int x = run.first, length = run.end - x - 1; x < run.end; x += length + 1, length = 2 * length + 1) {
        const duel first = duel_at(claimant, holder, x, y);
        length = GW_MIN(length, run.end - x - 1);
        while (length && !is_decided(first, duel_at(claimant, holder, x + length, y), length))
            length /= 4;
        if (first.lead < 0)
            take(claim, entries, x, x + length + 1);
    }
}

static void claim_run(gw_claim *claim, int y, gw_cell_run run) {
    uint32_t *const entries = gw_entry_at(claim->field, (gw_point){0, y});
    for (int x = run.first, end = 0; x < run.end; x = end) {
        end = gw_same_entries_end(entries, x, run.end);
        if (entries[x])
            contest(claim, entries, y, (gw_cell_run){x, end});
        else
            take(claim, entries, x, end);
    }
}

void gw_claim_cells(gw_claim *claim, int y, int first, int end) {
    const gw_cell_run run = {GW_MAX(first, claim->bounds.x0), GW_MIN(end, claim->bounds.x1)};
    if (y < claim->bounds.y0 || y >= claim->bounds.y1)
        return;
    if (!claim->before) {
        claim_run(claim, y, run);
        return;
    }
    const uint32_t *const before = gw_entry_at(claim->before, (gw_point){0, y});
    for (int x = run.first, next = 0; x < run.end; x = next) {
        next = gw_same_entries_end(before, x, run.end);
        if (claim->before->sources.items[before[x]].exit == claim->lost)
            claim_run(claim, y, (gw_cell_run){x, next});
    }
}

/* Over the half cell to either side, each distance changes by half a cell at most. */
bool gw_claim_is_beaten(const gw_claim *claim, gw_point cell) {
    const gw_source *holder = claim->before ? gw_source_of(claim->before, cell) : NULL;
    if (!holder || holder->exit == claim->lost)
        holder = gw_source_of(claim->field, cell);
    const gw_xy middle = gw_cell_middle(cell);
    return holder->exit != GW_NONE &&
           gw_source_distance(gw_claimant(claim), middle) > gw_source_distance(holder, middle) + 1.001;
}

/* Distance is convex along a run of one source, so its ends tell. */
static bool is_run_within(const gw_claim *claim, int y, gw_cell_run run, double distance) {
    const uint32_t *const before = gw_entry_at(claim->before, (gw_point){0, y});
    const uint32_t *const entries = gw_entry_at(claim->field, (gw_point){0, y});
    for (int x = run.first, end = 0; x < run.end; x = end) {
        end = gw_same_entries_end(before, x, run.end);
        if (claim->before->sources.items[before[x]].exit != claim->lost)
            continue;
        end = gw_same_entries_end(entries, x, end);
        const gw_source *const holder = &claim->field->sources.items[entries[x]];
        if (gw_source_distance(holder, gw_cell_middle((gw_point){x, y})) > distance ||
            gw_source_distance(holder, gw_cell_middle((gw_point){end - 1, y})) > distance)
            return false;
    }
    return true;
}

bool gw_claim_is_settled(gw_claim *claim, double distance) {
    const gw_cell_box bounds = claim->bounds;
    for (; bounds.y0 + claim->settled_rows < bounds.y1; claim->settled_rows++) {
        const int y = bounds.y0 + claim->settled_rows;
        for (gw_cell_run run = {bounds.x0, bounds.x0};
             gw_next_run(&claim->space->cells, y, &run) && run.first < bounds.x1;)
            if (!is_run_within(claim, y, (gw_cell_run){run.first, GW_MIN(run.end, bounds.x1)}, distance))
                return false;
    }
    return true;
}
