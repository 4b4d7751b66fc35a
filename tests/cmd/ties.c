/* Preloaded, it settles ties the other way, as another C library may: the order of equal items after qsort,
   and the choice of fmin and fmax between 0 and -0. */
#include <dlfcn.h>
#include <stddef.h>

typedef int comparison(const void *, const void *);
typedef int comparison_with(const void *, const void *, void *);

void qsort_r(void *items, size_t count, size_t size, comparison_with *compare, void *context) {
    char *const bytes = items;
    for (size_t i = 0; i < count / 2 * size; i++) {
        char *const mirror = &bytes[(count - 1 - i / size) * size + i % size];
        const char kept = bytes[i];
        bytes[i] = *mirror;
        *mirror = kept;
    }
    __typeof__(qsort_r) *const real = dlsym(RTLD_NEXT, "qsort_r");
    real(items, count, size, compare, context);
}

static int call_plainly(const void *a, const void *b, void *compare) {
    return (*(comparison **)compare)(a, b);
}

void qsort(void *items, size_t count, size_t size, comparison *compare) {
    qsort_r(items, count, size, call_plainly, &compare);
}

double fmin(double a, double b) {
    return b < a || __builtin_isnan(a) ? b : a;
}

double fmax(double a, double b) {
    return b > a || __builtin_isnan(a) ? b : a;
}
