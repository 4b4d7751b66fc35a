#include "bridge/cases.h"

#include "base/slice.h"
#include "base/threads.h"

typedef struct {
    gw_analysis own; /* where loads do not add up, since each case then changes the stiffness */
    gw_response response;
    gw_writer out;
} seat;

/* One round gives each seat one task. */
typedef struct {
    const gw_situations *list;
    gw_case_reader *read;
    void *context;
    seat *seats;
    size_t seat_count;
    size_t first, end, at_once;
} solving;

static void solving_free(solving *job) {
    for (size_t i = 0; job->seats && i < job->seat_count; i++) {
        gw_response_free(&job->seats[i].response);
        gw_analysis_close(&job->seats[i].own);
        gw_writer_free(&job->seats[i].out);
    }
    free(job->seats);
}

void gw_slice_cases(const gw_study *study, size_t count, size_t range[2]) {
    const gw_slice own = gw_slice_of((long)count, study->slice, study->slices);
    range[0] = (size_t)own.first;
    range[1] = (size_t)own.end;
}

bool gw_blame_case(const gw_situations *list, size_t which, gw_error *error) {
    const gw_error cause = *error;
    return list->count > 1 && GW_FAIL(error, "in case %s, %.370s", list->items[which].name, cause.cause);
}

/* After a failure in some lane, finds the first case that fails by itself. */
static bool respond(const solving *job, const gw_solved *solved, gw_response *response, gw_error *error) {
    gw_load_case loads[GW_LANES];
    for (int lane = 0; lane < solved->count; lane++)
        loads[lane] = solved->cases[lane].loads;
    if (gw_respond(solved->analysis, loads, solved->count, response, error))
        return true;
    for (int lane = 0; lane < solved->count && response->is_mechanism; lane++)
        if (!gw_respond(solved->analysis, &loads[lane], 1, response, error))
            return gw_blame_case(job->list, solved->first + (size_t)lane, error);
    return false;
}

/* Each case starts afresh, so that its result does not depend on which came before. */
static bool equilibrate(const solving *job, const gw_solved *solved, seat *place, gw_error *error) {
    const gw_analysis *const model = &job->seats[0].own;
    if (!place->own.structure ? !gw_analysis_open(&place->own, model->structure, model->options, error)
                              : place->response.displacements && !gw_analysis_refresh(&place->own, error))
        return false;
    return gw_equilibrate(&place->own, &solved->cases->loads, &place->response, error) ||
           gw_blame_case(job->list, solved->first, error);
}

static bool solve_some(void *context, size_t task, int worker, gw_error *error) {
    (void)worker;
    const solving *const job = context;
    seat *const place = &job->seats[task];
    const size_t first = job->first + task * job->at_once;
    const gw_solved solved = {.analysis = job->at_once > 1 ? &job->seats[0].own : &place->own,
                              .response = &place->response,
                              .cases = job->list->items + first,
                              .first = (uint32_t)first,
                              .count = (int)GW_MIN(job->end - first, job->at_once),
                              .seat = (int)task,
                              .out = &place->out};
    return (job->at_once > 1 ? respond(job, &solved, &place->response, error)
                             : equilibrate(job, &solved, place, error)) &&
           (!job->read || job->read(job->context, &solved, error)) && gw_writer_flush(&place->out, error);
}

bool gw_solve_cases(const gw_study *study, const gw_situations *list, gw_case_reader *read, void *context,
                    gw_writer *out, gw_error *error) {
    size_t range[2];
    gw_slice_cases(study, list->count, range);
    GW_DEFER(solving_free)
    solving job = {list, read, context, NULL, (size_t)study->threads, range[0], range[1], GW_LANES};
    if (!GW_NEW(job.seats, job.seat_count, error) ||
        !gw_analysis_open(&job.seats[0].own, &study->bridge.structure, gw_static_options(&study->bridge),
                          error))
        return false;
    job.at_once = gw_is_nonlinear(&job.seats[0].own) ? 1 : GW_LANES;
    for (; job.first < job.end; job.first += job.seat_count * job.at_once) {
        const size_t tasks = GW_MIN((job.end - job.first + job.at_once - 1) / job.at_once, job.seat_count);
        if (!gw_run_tasks(study->threads, tasks, solve_some, &job, error))
            return false;
        for (seat *place = job.seats; place < job.seats + tasks; place++) {
            if (place->out.size)
                gw_put_bytes(out, place->out.bytes, place->out.size);
            place->out.size = 0;
        }
    }
    return true;
}
