#include "frame/eigen.h"

#include "base/random.h"

#include <string.h>

/* Of the largest value: what is less is rounding. */
static const double NEGLIGIBLE = 1e-12;

typedef struct {
    gw_lanes rows[GW_LANES]; /* rows[i][j] joins lane i of one block and lane j of another */
} square;

typedef struct {
    const gw_cholesky *factor;
    const gw_sparse *matrix;
    size_t length; /* of a block */
    gw_lanes **blocks;
    size_t count, limit;       /* of blocks whose images are known */
    square *diagonal, *beside; /* the projected matrix; beside[k] joins block k + 1 to block k */
    gw_lanes *scratch;
    gw_random random;
    size_t dimension; /* lanes so far that are not empty */
    double scale;
    double *projected, *values;
} lanczos;

static void lanczos_free(lanczos *job) {
    for (size_t i = 0; job->blocks && i <= job->limit; i++)
        free(job->blocks[i]);
    free(job->blocks);
    free(job->diagonal);
    free(job->scratch);
    free(job->projected);
    free(job->values);
}

GW_FOR_EACH_WIDTH static void project(const gw_lanes *basis, const gw_lanes *block, size_t length,
                                      square *parts) {
    square sums = {0};
    for (size_t row = 0; row < length; row++)
#pragma GCC unroll 8
        for (int lane = 0; lane < GW_LANES; lane++)
            sums.rows[lane] += basis[row][lane] * block[row];
    *parts = sums;
}

GW_FOR_EACH_WIDTH static void subtract(const gw_lanes *basis, const square *parts, size_t length,
                                       gw_lanes *block) {
    const square factors = *parts;
    for (size_t row = 0; row < length; row++) {
        gw_lanes sum = block[row];
#pragma GCC unroll 8
        for (int lane = 0; lane < GW_LANES; lane++)
            sum -= basis[row][lane] * factors.rows[lane];
        block[row] = sum;
    }
}

static void clear_of_basis(const lanczos *job, size_t first, size_t end, gw_lanes *block) {
    for (size_t k = first; k < end; k++) {
        square parts;
        project(job->blocks[k], block, job->length, &parts);
        subtract(job->blocks[k], &parts, job->length, block);
    }
}

/* One lane's products with all the lanes. */
GW_FOR_EACH_WIDTH static void products_with(const gw_lanes *block, size_t length, int lane,
                                            gw_lanes *products) {
    gw_lanes sums[2] = {0};
    for (size_t row = 0; row < length; row += 2) {
        sums[0] += block[row][lane] * block[row];
        sums[1] += block[row + 1][lane] * block[row + 1];
    }
    *products = sums[0] + sums[1];
}

/* Takes shares of one lane from the others, and in the same pass finds the next lane's products. */
GW_FOR_EACH_WIDTH static void take_lane(gw_lanes *block, size_t length, int lane, gw_lanes *shares) {
    const gw_lanes factors = *shares;
    gw_lanes sums[2] = {0};
    for (size_t row = 0; row < length; row += 2)
#pragma GCC unroll 2
        for (size_t i = 0; i < 2; i++) {
            const double taken = block[row + i][lane];
            const double next = block[row + i][lane + 1] - taken * factors[lane + 1];
            block[row + i] -= taken * factors;
            sums[i] += next * block[row + i];
        }
    *shares = sums[0] + sums[1];
}

GW_FOR_EACH_WIDTH static void scale_lanes(gw_lanes *block, size_t length, const gw_lanes *scales) {
    const gw_lanes factors = *scales;
    for (size_t row = 0; row < length; row++)
        block[row] *= factors;
}

/* Gram and Schmidt's method across the lanes. One shorter than `least` is emptied; returns those, as bits. */
static unsigned orthonormalise(gw_lanes *block, size_t length, double least) {
    unsigned empty = 0;
    gw_lanes scales = {0};
    gw_lanes shares;
    for (int lane = 0; lane < GW_LANES; lane++) {
        if (lane == 0 || empty >> (lane - 1) & 1)
            products_with(block, length, lane, &shares);
        const double squared = shares[lane];
        if (squared <= least * least) {
            empty |= 1U << lane;
            continue;
        }
        scales[lane] = 1 / sqrt(squared);
        for (int other = 0; other < GW_LANES; other++)
            shares[other] = other > lane ? shares[other] / squared : 0;
        if (lane + 1 < GW_LANES)
            take_lane(block, length, lane, &shares);
    }
    scale_lanes(block, length, &scales);
    return empty;
}

static void randomise(lanczos *job, gw_lanes *block, unsigned lanes) {
    const gw_sparsity *const shape = job->matrix->shape;
    const double size = 1 / sqrt((double)job->length);
    for (size_t row = 0; lanes && row < job->length; row++)
        for (int lane = 0; shape->unknowns[row / GW_FREEDOMS] >> row % GW_FREEDOMS & 1 && lane < GW_LANES;
             lane++)
            if (lanes >> lane & 1)
                block[row][lane] = (gw_random_unit(&job->random) - 0.5) * size;
}

/* Makes block `count` orthonormal to itself and all before it. A lane that holds nothing new starts afresh at
   random, and stays empty only when the whole space is spanned. */
static void admit(lanczos *job, gw_lanes *block) {
    const unsigned empty = orthonormalise(block, job->length, NEGLIGIBLE * job->scale);
    randomise(job, block, empty);
    unsigned left = 0;
    for (int pass = 0; pass < (empty ? 2 : 1); pass++) {
        clear_of_basis(job, 0, job->count, block);
        left = orthonormalise(block, job->length, 1e-7);
    }
    job->dimension += GW_LANES - (size_t)__builtin_popcount(left);
}

/* The operator is inverse(L) A inverse(L'), which is symmetric and has the same values. */
static bool extend(lanczos *job, gw_error *error) {
    const size_t last = job->count++;
    if (!GW_NEW_TABLE(job->blocks[last + 1], job->length, error))
        return false;
    gw_lanes *const next = job->blocks[last + 1];
    memcpy(job->scratch, job->blocks[last], job->length * sizeof *next);
    if (!gw_solve_upper(job->factor, job->scratch, error))
        return false;
    gw_sparse_multiply(job->matrix, job->scratch, next);
    if (!gw_solve_lower(job->factor, next, error))
        return false;
    project(job->blocks[last], next, job->length, &job->diagonal[last]);
    for (int lane = 0; lane < GW_LANES; lane++)
        job->scale = GW_MAX(job->scale, fabs(job->diagonal[last].rows[lane][lane]));
    subtract(job->blocks[last], &job->diagonal[last], job->length, next);
    clear_of_basis(job, last ? last - 1 : 0, last + 1, next);
    memcpy(job->scratch, next, job->length * sizeof *next);
    admit(job, next);
    project(next, job->scratch, job->length, &job->beside[last]);
    return true;
}

static bool solve_projection(lanczos *job, gw_error *error) {
    const size_t size = job->count * GW_LANES;
    free(job->projected);
    if (!GW_NEW(job->projected, size * size, error))
        return false;
    for (size_t row = 0; row < size; row++)
        for (size_t column = row < GW_LANES ? 0 : (row / GW_LANES - 1) * GW_LANES; column <= row; column++) {
            const square *const parts = column / GW_LANES == row / GW_LANES ? job->diagonal : job->beside;
            job->projected[row * size + column] = job->projected[column * size + row] =
                parts[column / GW_LANES].rows[row % GW_LANES][column % GW_LANES];
        }
    gw_diagonalise(job->projected, size, job->values, job->values + size);
    job->scale = GW_MAX(fabs(job->values[0]), fabs(job->values[size - 1]));
    return true;
}

/* A value's error is about the square of its residual. One that stays negligible is no value at all. */
static bool has_converged(const lanczos *job, size_t wanted, double tolerance) {
    const size_t size = job->count * GW_LANES;
    for (size_t pair = 0; pair < GW_MIN(wanted, size); pair++) {
        const double *const tail = job->projected + (pair + 1) * size - GW_LANES;
        double squared = 0;
        for (int row = 0; row < GW_LANES; row++) {
            double sum = 0;
            for (int lane = 0; lane < GW_LANES; lane++)
                sum += job->beside[job->count - 1].rows[row][lane] * tail[lane];
            squared += sum * sum;
        }
        if (sqrt(squared) > GW_MAX(sqrt(tolerance) / 10 * job->values[pair], 10 * NEGLIGIBLE * job->scale))
            return false;
    }
    return wanted <= size;
}

/* Puts the vectors from `first` on in the lanes of the scratch block. */
static bool form_vectors(const lanczos *job, size_t first, size_t lanes, gw_error *error) {
    const size_t size = job->count * GW_LANES;
    memset(job->scratch, 0, job->length * sizeof *job->scratch);
    for (size_t k = 0; k < job->count; k++) {
        square parts = {0};
        for (size_t i = 0; i < GW_LANES * lanes; i++)
            parts.rows[i % GW_LANES][i / GW_LANES] =
                job->projected[(first + i / GW_LANES) * size + k * GW_LANES + i % GW_LANES];
        subtract(job->blocks[k], &parts, job->length, job->scratch);
    }
    return gw_solve_upper(job->factor, job->scratch, error);
}

static bool collect_values(const lanczos *job, size_t wanted, gw_eigenpairs *pairs, gw_error *error) {
    while (pairs->count < GW_MIN(wanted, job->count * GW_LANES) &&
           job->values[pairs->count] > 100 * NEGLIGIBLE * job->scale)
        pairs->count++;
    if (!GW_NEW(pairs->values, pairs->count, error))
        return false;
    memcpy(pairs->values, job->values, pairs->count * sizeof *pairs->values);
    return true;
}

static bool collect(lanczos *job, size_t wanted, gw_eigenpairs *pairs, gw_error *error) {
    free(job->blocks[job->count]);
    job->blocks[job->count] = NULL;
    if (!collect_values(job, wanted, pairs, error) ||
        !GW_NEW(pairs->vectors, pairs->count * job->length, error))
        return false;
    for (size_t first = 0; first < pairs->count; first += GW_LANES) {
        const size_t lanes = GW_MIN(pairs->count - first, GW_LANES);
        if (!form_vectors(job, first, lanes, error))
            return false;
        for (size_t i = 0; i < lanes * job->length; i++)
            pairs->vectors[first * job->length + i] = job->scratch[i % job->length][i / job->length];
    }
    return true;
}

/* The first block is random, or the image of the vectors carried over, whose room becomes the scratch. */
static bool begin(lanczos *job, gw_lanes **carried, gw_error *error) {
    if (!GW_NEW_TABLE(job->blocks[0], job->length, error))
        return false;
    if (!carried || !*carried)
        return GW_NEW_TABLE(job->scratch, job->length, error);
    job->scratch = *carried;
    *carried = NULL;
    gw_sparse_multiply(job->matrix, job->scratch, job->blocks[0]);
    return gw_solve_lower(job->factor, job->blocks[0], error);
}

bool gw_find_eigenpairs(gw_eigenpairs *pairs, const gw_cholesky *factor, const gw_sparse *matrix,
                        size_t wanted, double tolerance, size_t most_blocks, gw_lanes **carried,
                        gw_error *error) {
    *pairs = (gw_eigenpairs){0};
    GW_DEFER(lanczos_free)
    lanczos job = {.factor = factor,
                   .matrix = matrix,
                   .length = matrix->shape->node_count * GW_FREEDOMS,
                   .limit = most_blocks};
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    if (!GW_NEW(job.blocks, job.limit + 1, error) || !GW_NEW(job.diagonal, 2 * job.limit, error) ||
        !GW_NEW(job.values, 2 * job.limit * GW_LANES, error) || !begin(&job, carried, error))
        return false;
    job.beside = job.diagonal + job.limit;
    admit(&job, job.blocks[0]);
    /* The projection is solved more seldom as it grows dearer. */
    for (size_t next_look = 3 + wanted / 4; job.count < job.limit;) {
        const size_t spanned = job.dimension;
        if (!extend(&job, error))
            return false;
        const bool is_complete = job.dimension == spanned;
        if (job.count < next_look && !is_complete && job.count < job.limit)
            continue;
        if (!solve_projection(&job, error))
            return false;
        if (is_complete || has_converged(&job, wanted, tolerance))
            return collect(&job, wanted, pairs, error);
        next_look = job.count + 1 + job.count / 4;
    }
    pairs->is_rough = true;
    if (carried && !form_vectors(&job, 0, GW_LANES, error))
        return false;
    if (carried) {
        *carried = job.scratch;
        job.scratch = NULL;
    }
    return collect_values(&job, wanted, pairs, error);
}

void gw_eigenpairs_free(gw_eigenpairs *pairs) {
    free(pairs->values);
    free(pairs->vectors);
    *pairs = (gw_eigenpairs){0};
}
