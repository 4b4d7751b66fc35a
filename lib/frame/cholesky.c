#include "frame/cholesky.h"

#include <string.h>

enum { PANEL = 32, COLUMNS_AT_ONCE = 4 };

/* A front in the making: the lower triangle by columns, with room for whole vectors past every edge. */
typedef struct {
    double *values;
    size_t size, stride;
} dense;

typedef struct {
    gw_cholesky *factor;
    const gw_sparse *matrix, *other;
    double multiple; /* of the other, if there is one */
    double *front;
    uint32_t *places;       /* for each place in a vector: its row in the current front */
    uint32_t *child_places; /* the same for the rows of one remainder */
    GW_LIST(double) stack;  /* the lower triangles of the remainders that wait */
    GW_LIST(const gw_front *) waiting;
} factoring;

static void factoring_free(factoring *job) {
    free(job->front);
    free(job->places);
    free(job->child_places);
    free(job->stack.items);
    free(job->waiting.items);
}

static size_t stride_for(size_t size) {
    /* An odd number of cache lines, so that the columns do not all compete for the same sets. */
    return ((size + 2 * (size_t)GW_LANES - 1) / GW_LANES | 1) * GW_LANES;
}

static inline gw_lanes *lanes_at(dense front, size_t row, size_t column) {
    return (gw_lanes *)(front.values + column * front.stride + row);
}

/* Blocks are numbered as they are stored: the nodes', and then the links'. */
static inline double entry_of(const factoring *job, size_t block, uint32_t row, uint32_t column) {
    const double own = job->matrix->nodes[block].at[row][column];
    return job->other ? own + job->multiple * job->other->nodes[block].at[row][column] : own;
}

/* `sum` is room for it, in case there are two matrices. */
static inline const gw_block *block_of(const factoring *job, size_t block, gw_block *sum) {
    for (uint32_t row = 0; job->other && row < GW_FREEDOMS; row++)
#pragma GCC unroll 6
        for (uint32_t column = 0; column < GW_FREEDOMS; column++)
            sum->at[row][column] = entry_of(job, block, row, column);
    return job->other ? sum : &job->matrix->nodes[block];
}

/* Adds the entries of a block whose columns are those of the node being eliminated. */
static void add_block(const factoring *job, dense front, size_t number, uint32_t node, uint32_t other,
                      bool is_transposed) {
    enum { ALL = (1 << GW_FREEDOMS) - 1 };
    const uint8_t *const unknowns = job->matrix->shape->unknowns;
    if (!unknowns[other])
        return;
    gw_block sum;
    const gw_block *const block = block_of(job, number, &sum);
    double *const first =
        front.values + job->places[other * GW_FREEDOMS + (uint32_t)__builtin_ctz(unknowns[other])];
    for (unsigned columns = unknowns[node]; columns; columns &= columns - 1) {
        const uint32_t column = (uint32_t)__builtin_ctz(columns);
        double *to = first + job->places[node * GW_FREEDOMS + column] * front.stride;
        if (unknowns[other] == ALL) {
#pragma GCC unroll 6
            for (int row = 0; row < GW_FREEDOMS; row++)
                to[row] += is_transposed ? block->at[column][row] : block->at[row][column];
            continue;
        }
        for (unsigned rows = unknowns[other]; rows; rows &= rows - 1)
            *to++ += is_transposed ? block->at[column][__builtin_ctz(rows)]
                                   : block->at[__builtin_ctz(rows)][column];
    }
}

static void add_entries(const factoring *job, dense front, const gw_front *own) {
    const gw_fronts *const plan = job->factor->plan;
    for (uint32_t at = own->first_node; at < own->node_end; at++) {
        const uint32_t node = plan->order[at];
        add_block(job, front, node, node, node, true);
        for (uint32_t i = plan->first_link[node]; i < plan->first_link[node + 1]; i++) {
            const uint32_t link = plan->node_links[i];
            const uint32_t other = gw_across(plan->shape, link, node);
            if (plan->position[other] > at)
                add_block(job, front, plan->shape->node_count + link, node, other,
                          plan->shape->links[link].nodes[0] == node);
        }
    }
}

static void add_remainder(factoring *job, dense front) {
    const gw_front *const child = job->waiting.items[--job->waiting.count];
    const size_t size = child->size - child->pivots;
    const uint32_t *const rows = job->factor->plan->rows.items + child->first_row + child->pivots;
    uint32_t *const places = job->child_places;
    for (size_t i = 0; i < size; i++)
        places[i] = job->places[rows[i]];
    job->stack.count -= size * (size + 1) / 2;
    const double *from = job->stack.items + job->stack.count;
    for (size_t column = 0; column < size; column++) {
        double *const to = front.values + places[column] * front.stride;
        for (size_t row = column; row < size; row++)
            to[places[row]] += *from++;
    }
}

/* Takes from one column what the columns from `first` up to it contribute. */
static inline void update_column(dense front, size_t first, size_t column) {
    for (size_t row = column / GW_LANES * GW_LANES; row < front.size; row += GW_LANES) {
        gw_lanes sum = *lanes_at(front, row, column);
        for (size_t k = first; k < column; k++)
            sum -= *lanes_at(front, row, k) * front.values[k * front.stride + column];
        *lanes_at(front, row, column) = sum;
    }
}

/* The same for all the columns after a panel. What falls above the diagonal is never read. */
static inline void update_rest(dense front, size_t first, size_t end) {
    for (size_t column = end; column < front.size; column += COLUMNS_AT_ONCE)
        for (size_t row = column / GW_LANES * GW_LANES; row < front.size; row += GW_LANES) {
            gw_lanes sums[COLUMNS_AT_ONCE];
#pragma GCC unroll 4
            for (size_t i = 0; i < COLUMNS_AT_ONCE; i++)
                sums[i] = *lanes_at(front, row, column + i);
            for (size_t k = first; k < end; k++) {
                const gw_lanes rows = *lanes_at(front, row, k);
#pragma GCC unroll 4
                for (size_t i = 0; i < COLUMNS_AT_ONCE; i++)
                    sums[i] -= rows * front.values[k * front.stride + column + i];
            }
#pragma GCC unroll 4
            for (size_t i = 0; i < COLUMNS_AT_ONCE; i++)
                *lanes_at(front, row, column + i) = sums[i];
        }
}

/* Returns how many pivots were positive. */
GW_FOR_EACH_WIDTH static size_t eliminate(dense front, size_t pivots) {
    for (size_t first = 0; first < pivots; first += PANEL) {
        const size_t end = GW_MIN(first + PANEL, pivots);
        for (size_t column = first; column < end; column++) {
            update_column(front, first, column);
            double *const values = front.values + column * front.stride;
            if (!(values[column] > 0))
                return column;
            const double reciprocal = 1 / sqrt(values[column]);
            for (size_t row = column / GW_LANES * GW_LANES; row < column; row++)
                values[row] = 0;
            for (size_t row = column / GW_LANES * GW_LANES; row < front.size; row += GW_LANES)
                *lanes_at(front, row, column) *= reciprocal;
        }
        update_rest(front, first, end);
    }
    return pivots;
}

/* Keeps the columns that were eliminated. A failed pivot becomes 1, and all after it stays 0. */
static void keep_factor(const factoring *job, dense front, const gw_front *own, size_t done) {
    gw_cholesky *const factor = job->factor;
    double *const values = factor->values + own->first_value;
    for (size_t row = 0; row < own->size; row++)
        for (size_t column = 0; column < GW_MIN(row, done); column++)
            values[row * own->pivots + column] = front.values[column * front.stride + row];
    for (size_t column = 0; column < GW_MIN(done + 1, own->pivots); column++) {
        const uint32_t row = factor->plan->rows.items[own->first_row + column];
        const double root = column < done ? front.values[column * front.stride + column] : 0;
        const double share =
            root > 0 ? root * root / entry_of(job, row / GW_FREEDOMS, row % GW_FREEDOMS, row % GW_FREEDOMS)
                     : 0;
        values[column * own->pivots + column] = root > 0 ? 1 / root : 1;
        if (share < factor->weakest) {
            factor->weakest = share;
            factor->weakest_row = row;
        }
    }
}

static bool factor_front(factoring *job, const gw_front *own, gw_error *error) {
    const dense front = {job->front, own->size, stride_for(own->size)};
    memset(front.values, 0, (front.size + COLUMNS_AT_ONCE) * front.stride * sizeof *front.values);
    for (uint32_t row = 0; row < own->size; row++)
        job->places[job->factor->plan->rows.items[own->first_row + row]] = row;
    add_entries(job, front, own);
    for (uint32_t child = 0; child < own->children; child++)
        add_remainder(job, front);
    keep_factor(job, front, own, eliminate(front, own->pivots));
    const size_t rest = own->size - own->pivots;
    if (!GW_RESERVE(job->stack, job->stack.count + rest * (rest + 1) / 2, error))
        return false;
    for (size_t column = own->pivots; column < own->size; column++) {
        memcpy(job->stack.items + job->stack.count, lanes_at(front, column, column),
               (own->size - column) * sizeof(double));
        job->stack.count += own->size - column;
    }
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    return !rest || GW_PUSH(job->waiting, error, own);
}

bool gw_cholesky_factor(gw_cholesky *factor, const gw_fronts *plan, const gw_sparse *matrix,
                        gw_error *error) {
    return gw_cholesky_factor_sum(factor, plan, matrix, NULL, 0, error);
}

bool gw_cholesky_factor_sum(gw_cholesky *factor, const gw_fronts *plan, const gw_sparse *matrix,
                            const gw_sparse *other, double multiple, gw_error *error) {
    if (factor->values)
        memset(factor->values, 0, plan->value_count * sizeof *factor->values);
    else if (!GW_NEW_TABLE(factor->values, plan->value_count, error))
        return false;
    factor->plan = plan;
    factor->weakest = 1;
    GW_DEFER(factoring_free)
    factoring job = {.factor = factor, .matrix = matrix, .other = other, .multiple = multiple};
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    if (!GW_RESERVE(job.waiting, 1, error) || !GW_RESERVE(job.stack, 1, error) ||
        !GW_NEW_TABLE(job.front, (plan->largest + COLUMNS_AT_ONCE) * stride_for(plan->largest), error) ||
        !GW_NEW(job.places, plan->shape->node_count * GW_FREEDOMS, error) ||
        !GW_NEW(job.child_places, plan->largest, error))
        return false;
    for (size_t i = 0; i < plan->fronts.count && factor->weakest > 0; i++)
        if (!factor_front(&job, &plan->fronts.items[i], error))
            return false;
    return true;
}

void gw_cholesky_free(gw_cholesky *factor) {
    free(factor->values);
    *factor = (gw_cholesky){0};
}
