#include "egress/losses.h"

#include "base/threads.h"
#include "egress/sources.h"

typedef struct {
    const gw_egress *egress;
    gw_losses *losses;
    gw_cell_box *catchments; /* as the fields */
} losing;

void gw_losses_free(gw_losses *losses) {
    for (size_t i = 0; losses->entries && i < losses->floor_count; i++)
        free(losses->entries[i]);
    for (size_t i = 0; losses->fields && i < losses->floor_count * losses->exit_count; i++)
        free(losses->fields[i].sources.items);
    free(losses->entries);
    free(losses->fields);
    *losses = (gw_losses){0};
}

static void bound_run(const gw_field *field, int y, gw_cell_run run, gw_cell_box *catchments) {
    const uint32_t *const entries = gw_entry_at(field, (gw_point){0, y});
    for (int first = run.first, end = 0; first < run.end; first = end) {
        end = gw_same_entries_end(entries, first, run.end);
        const uint32_t exit = field->sources.items[entries[first]].exit;
        if (exit != GW_NONE)
            catchments[exit] = gw_box_join(catchments[exit], (gw_cell_box){first, y, end, y + 1});
    }
}

static bool prepare_floor(void *context, size_t floor, int worker, gw_error *error) {
    (void)worker;
    const losing *const job = context;
    const gw_bitmap *const clear = &gw_egress_grid(job->egress, floor)->cells;
    const size_t exits = job->losses->exit_count;
    if (!GW_NEW_TABLE(job->losses->entries[floor], (size_t)clear->width * (size_t)clear->height, error))
        return false;
    for (size_t i = floor * exits; i < (floor + 1) * exits; i++) {
        job->catchments[i] = GW_EMPTY_BOX;
        job->losses->fields[i] = (gw_field){.width = clear->width, .entries = job->losses->entries[floor]};
    }
    for (int y = 0; y < clear->height; y++)
        for (gw_cell_run run = {0}; gw_next_run(clear, y, &run);)
            bound_run(&job->egress->floors[floor].field, y, run, job->catchments + floor * exits);
    return true;
}

static bool lose_exit(void *context, size_t exit, int worker, gw_error *error) {
    (void)worker;
    const losing *const job = context;
    const gw_egress *const egress = job->egress;
    GW_DEFER(gw_escape_free) gw_escape escape = {0};
    for (uint32_t floor = 0; floor < egress->graphs->count; floor++) {
        const size_t at = floor * egress->exits.count + exit;
        gw_claim claim = {.field = &job->losses->fields[at],
                          .before = &egress->floors[floor].field,
                          .lost = (uint32_t)exit,
                          .bounds = job->catchments[at]};
        if (claim.bounds.x0 < claim.bounds.x1 &&
            !((escape.floors ||
               gw_escape_rebuild(&escape, &egress->escape, egress->exits.items[exit].mark, error)) &&
              gw_fill_field(egress, &escape, floor, &claim, error)))
            return false;
    }
    return true;
}

bool gw_losses_build(gw_losses *losses, const gw_egress *egress, gw_error *error) {
    *losses = (gw_losses){.floor_count = egress->graphs->count, .exit_count = egress->exits.count};
    const size_t count = losses->floor_count * losses->exit_count;
    GW_SCOPED gw_cell_box *catchments = NULL;
    if (!GW_NEW(losses->entries, losses->floor_count, error) || !GW_NEW(losses->fields, count, error) ||
        !GW_NEW(catchments, count, error))
        return false;
    losing job = {egress, losses, catchments};
    return gw_run_tasks(egress->options.threads, losses->floor_count, prepare_floor, &job, error) &&
           gw_run_tasks(egress->options.threads, losses->exit_count, lose_exit, &job, error);
}
