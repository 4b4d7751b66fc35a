/* The factor L of a matrix L L', and solving with it for one right-hand side in each lane. */
#ifndef GW_FRAME_CHOLESKY_H
#define GW_FRAME_CHOLESKY_H

#include "frame/fronts.h"

typedef struct {
    const gw_fronts *plan;
    double *values; /* each front's rows; a pivot is kept as its reciprocal */
    /* The weakest pivot, as a share of the diagonal entry that it began as, and its place in a vector.
       At 0 the matrix is not positive definite: the factor then stops there, and serves only
       gw_solve_upper, to find the motion that has no stiffness. */
    double weakest;
    uint32_t weakest_row;
} gw_cholesky;

/* A factor that exists is replaced. False only for lack of memory. */
bool gw_cholesky_factor(gw_cholesky *factor, const gw_fronts *plan, const gw_sparse *matrix, gw_error *error);
/* The same for `matrix` plus a multiple of `other`. */
bool gw_cholesky_factor_sum(gw_cholesky *factor, const gw_fronts *plan, const gw_sparse *matrix,
                            const gw_sparse *other, double multiple, gw_error *error);
void gw_cholesky_free(gw_cholesky *factor);

/* Multiply the vector's unknowns by the inverse of L, and of L'. One after the other, they solve. */
bool gw_solve_lower(const gw_cholesky *factor, gw_lanes *vector, gw_error *error);
bool gw_solve_upper(const gw_cholesky *factor, gw_lanes *vector, gw_error *error);

#endif
