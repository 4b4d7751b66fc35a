/* Linked into a tool with --wrap=__cpu_indicator_init, it hides the wider vector paths from gcc's choice:
   those above x86-64-vLEVEL. An emulated processor would do the same, sixty times slower. */
#include <stdbool.h>

#if defined(__x86_64__) && __GNUC__ >= 12
extern unsigned features[3] __asm__("__cpu_features2");
int find_features(void) __asm__("__real___cpu_indicator_init");

static bool has_level(int level) {
    return level == 3 ? __builtin_cpu_supports("x86-64-v3") : __builtin_cpu_supports("x86-64-v4");
}

/* A level's bit depends on the version of gcc, so each is tried. */
int __wrap___cpu_indicator_init(void) {
    const int status = find_features();
    for (int level = LEVEL + 1; level <= 4; level++) {
        for (unsigned bit = 0; bit < 8 * sizeof features && has_level(level); bit++) {
            const unsigned kept = features[bit / 32];
            features[bit / 32] &= ~(1U << bit % 32);
            if (has_level(level))
                features[bit / 32] = kept;
        }
        if (has_level(level))
            __builtin_trap();
    }
    return status;
}
#endif
