/* How -J K/N cuts a batch, in every tool. */
#ifndef GW_BASE_SLICE_H
#define GW_BASE_SLICE_H

/* Items `first` to `end` - 1, counted from 0. */
typedef struct {
    long first, end;
} gw_slice;

/* The slice-th (from 1) of so many runs, whose lengths differ by one at most. */
static inline gw_slice gw_slice_of(long count, int slice, int slices) {
    return (gw_slice){count * (slice - 1) / slices, count * slice / slices};
}

#endif
