#include "base/memory.h"
#include "base/path.h"
#include "base/random.h"
#include "base/sets.h"
#include "base/slice.h"
#include "base/sort.h"
#include "base/spelling.h"
#include "base/vector.h"

#include <criterion/criterion.h>

Test(sets, roots_agree_with_relabelling) {
    enum { COUNT = 60 };
    struct {
        double other;
        uint32_t link, label;
    } items[COUNT];
    gw_random random = {1};
    for (uint32_t i = 0; i < COUNT; i++)
        items[i].link = items[i].label = i;
    for (int join = 0; join < 50; join++) {
        const uint32_t a = GW_ROOT_OF(items, link, gw_random_below(&random, COUNT));
        const uint32_t b = GW_ROOT_OF(items, link, gw_random_below(&random, COUNT));
        items[a].link = b;
        for (uint32_t i = 0; i < COUNT; i++)
            items[i].label = items[i].label == a ? b : items[i].label;
    }
    for (uint32_t i = 0; i < COUNT; i++)
        cr_assert_eq(GW_ROOT_OF(items, link, i), items[i].label);
}

Test(sort, the_last_key_up_to_a_limit_is_that_of_a_scan) {
    const gw_vec3 keys[] = {{.y = 1}, {.y = 2}, {.y = 2}, {.y = 2}, {.y = 4}, {.y = 5}, {.y = 7}};
    for (size_t count = 1; count <= GW_COUNT(keys); count++)
        for (int limit = 0; limit <= 8; limit++) {
            size_t last = 0;
            while (last + 1 < count && keys[last + 1].y <= limit)
                last++;
            cr_assert_eq(GW_LAST_UP_TO(keys, y, count, limit), last);
        }
}

Test(slice, slices_tile_the_batch) {
    for (long count = 0; count < 20; count++) {
        long next = 0;
        for (int k = 1; k <= 7; k++) {
            const gw_slice slice = gw_slice_of(count, k, 7);
            cr_assert(slice.first == next && slice.end - next <= count / 7 + 1);
            next = slice.end;
        }
        cr_assert_eq(next, count);
    }
}

Test(path, a_name_is_found_beside_its_file_but_not_beside_a_pipe) {
    static const char *const CASES[][3] = {{"maps/a.yaml", "a.png", "maps/a.png"},
                                           {"a.yaml", "b\\a.png", "b/a.png"},
                                           {"maps/a.yaml", "/a.png", "/a.png"},
                                           {"/dev/shm/a.tsv", "b.tsv", "/dev/shm/b.tsv"},
                                           {"/dev/fd/63", "a.png", "a.png"},
                                           {"/dev/stdin", "a.png", "a.png"},
                                           {"a.scene", "-", "./-"}};
    for (size_t i = 0; i < GW_COUNT(CASES); i++) {
        gw_error error;
        GW_SCOPED char *path = gw_path_beside(CASES[i][0], CASES[i][1], &error);
        cr_assert_str_eq(path, CASES[i][2]);
    }
}

Test(spelling, names_match_loosely_and_edits_are_counted) {
    cr_assert(gw_is_same_name("Sweet Potato", "sweet_potato") && !gw_is_same_name("sweet", "sweetpotato"));
    const gw_spelling kitten = {{'k', 'i', 't', 't', 'e', 'n'}, 6};
    const gw_spelling sitting = {{'s', 'i', 't', 't', 'i', 'n', 'g'}, 7};
    cr_assert(gw_count_edits(&kitten, &sitting) == 3 && gw_count_edits(&sitting, &kitten) == 3);
    cr_assert_eq(gw_count_edits(&kitten, &(gw_spelling){0}), 6);
}
