#include "rigid/worldwords.h"

#include "base/options.h"

#include <strings.h>

#define FAR GW_WORLD_NUMBER_LIMIT
#define HEAVY 1e15
#define WORD(name, count, least, most)                                                                       \
    { #name, offsetof(gw_world_words, name), count, least, most }

static const struct {
    const char *name;
    size_t offset, count;
    double least, most;
} WORDS[] = {
    WORD(at, 3, -FAR, FAR),
    WORD(size, 3, 0, FAR),
    WORD(mass, 1, 0, HEAVY),
    WORD(friction, 1, 0, 100),
    WORD(spin, 3, -1e4, 1e4),
    WORD(radius, 1, 1e-5, FAR),
    WORD(velocity, 3, -1e5, 1e5),
    WORD(normal, 3, -FAR, FAR),
    WORD(inertia, 3, 1e-24, 1e24),
    WORD(axis, 3, -FAR, FAR),
    WORD(from, 3, -FAR, FAR),
    WORD(to, 3, -FAR, FAR),
    WORD(wind, 3, -1e5, 1e5),
    WORD(force, 3, -HEAVY, HEAVY),
    WORD(torque, 3, -HEAVY, HEAVY),
    WORD(gravity, 3, -FAR, FAR),
    WORD(turn, 4, -FAR, FAR),
    WORD(spacing, 2, 1e-3, FAR),
    WORD(motor, 2, -HEAVY, HEAVY),
    WORD(density, 1, 1e-3, FAR),
    WORD(restitution, 1, 0, 1),
    WORD(group, 1, 0, FAR),
    WORD(count, 1, 1, GW_BODY_LIMIT),
    WORD(terminal, 1, 1e-6, 1e5),
    WORD(length, 1, 0, FAR),
    WORD(stiffness, 1, 1e-9, HEAVY),
    WORD(damping, 1, 0, HEAVY),
    WORD(breaks, 1, 1e-9, HEAVY),
    WORD(linear, 1, 0, HEAVY),
    WORD(quadratic, 1, 0, HEAVY),
    WORD(level, 1, -FAR, FAR),
    WORD(drag, 1, 0, FAR),
    WORD(engine, 1, 0, HEAVY),
    WORD(rolling, 1, 0, 1),
    WORD(wheel, 1, 1e-3, 100),
    WORD(time, 1, 0, FAR),
    WORD(throttle, 1, -1, 1),
    WORD(speed, 1, -1e3, 1e3),
    WORD(brake, 1, 0, 1),
    WORD(steer, 1, -80, 80),
};

static double *values_of(gw_world_words *given, size_t word) {
    return (double *)given + WORDS[word].offset / sizeof(double);
}

bool gw_read_world_words(gw_world_words *given, const gw_fields *words, size_t first, const char *allowed,
                         const char *needed, gw_error *error) {
    for (size_t i = 0; i < sizeof *given / sizeof(double); i++)
        ((double *)given)[i] = NAN;
    while (first < words->count) {
        const char *const name = words->items[first++];
        size_t word = 0;
        while (word < GW_COUNT(WORDS) && strcasecmp(WORDS[word].name, name) != 0)
            word++;
        if (word == GW_COUNT(WORDS) || gw_find_choice(allowed, name) < 0)
            return GW_FAIL(error, "'%.40s' has no '%.40s'; it takes %s", words->items[0], name, allowed);
        if (!isnan(*values_of(given, word)))
            return GW_FAIL(error, "'%s' is given twice; keep one", WORDS[word].name);
        if (!gw_record_bounded(words, first, WORDS[word].count, WORDS[word].least, WORDS[word].most,
                               values_of(given, word), error))
            return false;
        first += WORDS[word].count;
    }
    for (size_t word = 0; word < GW_COUNT(WORDS); word++)
        if (isnan(*values_of(given, word)) && gw_find_choice(needed, WORDS[word].name) >= 0)
            return GW_FAIL(error, "'%.40s' needs '%s'", words->items[0], WORDS[word].name);
    if (given->count > floor(given->count) || given->group > floor(given->group))
        return GW_FAIL(error, "'%s' must be a whole number", given->count > 0 ? "count" : "group");
    const gw_vec3 ways[] = {given->normal, given->axis, {given->turn[0], given->turn[1], given->turn[2]}};
    for (size_t i = 0; i < GW_COUNT(ways); i++)
        if (gw_vec3_length(ways[i]) == 0)
            return GW_FAIL(error, "0 0 0 is no direction; give one such as 0 0 1");
    return true;
}
