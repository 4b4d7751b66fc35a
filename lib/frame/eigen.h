/* The largest eigenvalues of A x = value K x, where K is factorised: the block Lanczos method with full
   reorthogonalisation, on the lanes as its block, so that repeated values are found too. */
#ifndef GW_FRAME_EIGEN_H
#define GW_FRAME_EIGEN_H

#include "frame/cholesky.h"

typedef struct {
    size_t count;    /* fewer than asked for if there are no more positive ones */
    double *values;  /* falling */
    double *vectors; /* one after another, six values for each node */
    bool is_rough;   /* the blocks ran out, so the values may be too low, and there are no vectors */
} gw_eigenpairs;

/* `tolerance` bounds each value's relative error. With `carried`, a search that ends rough leaves its best
   GW_LANES vectors there, and one that finds them there starts from them. Free it. */
bool gw_find_eigenpairs(gw_eigenpairs *pairs, const gw_cholesky *factor, const gw_sparse *matrix,
                        size_t wanted, double tolerance, size_t most_blocks, gw_lanes **carried,
                        gw_error *error);
void gw_eigenpairs_free(gw_eigenpairs *pairs);

/* Replaces a dense symmetric matrix by its eigenvectors, one a row, in the order of the falling values.
   `spare` has room for `size` values. */
void gw_diagonalise(double *matrix, size_t size, double *values, double *spare);

#endif
