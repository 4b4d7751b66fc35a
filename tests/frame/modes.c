#include "support/frames.h"

static const gw_profile SQUARE_BAR = {.area = 0.01,
                                      .torsion = 1.4e-5,
                                      .inertia_y = 1e-4 / 12,
                                      .inertia_z = 1e-4 / 12,
                                      .elasticity = 200e9,
                                      .rigidity = 77e9,
                                      .density = 7850};

static double buckling_ratio(unsigned foot, unsigned head, double coefficient, int pieces) {
    GW_DEFER(rig_free) rig test = {0};
    add_node(&test, 0, 0, 0, foot);
    add_member(&test, 0, add_node(&test, 5, 0, 0, head), GW_BEAM, SQUARE_BAR);
    add_load(&test, (gw_load){.target = 1, .value = {-coefficient * 200e9 * 1e-4 / 12 / 25, 0, 0}});
    solve(&test, (gw_analysis_options){.pieces = pieces});
    double tensions[8];
    bool is_stable[2];
    gw_element_tensions(&test.analysis, &test.response, 0, tensions);
    cr_assert(gw_find_buckling(&test.modes, &test.analysis, tensions, 2, 1e-9, &test.error));
    cr_assert_eq(test.modes.count, 2);
    assert_near(test.modes.values[0], test.modes.values[1], 1e-9);
    for (int over = 0; over < 2; over++)
        cr_assert(gw_is_stable(&test.analysis, tensions, test.modes.values[0] * (over ? 1.001 : 0.999),
                               &is_stable[over], &test.error));
    cr_assert(is_stable[0] && !is_stable[1]);
    return test.modes.values[0];
}

/* Euler's loads, and the known errors of 1, 2, 4 and 8 cubic elements. */
Test(modes, columns_buckle_at_eulers_loads) {
    const struct {
        unsigned foot, head;
        double coefficient, ratios[4];
    } columns[] = {{PINNED, ROLLER, GW_PI * GW_PI, {1.21585, 1.00752, 1.00051, 1.00003}},
                   {FIXED, 0, GW_PI * GW_PI / 4, {1.00752, 1.00051, 1.00003, 1}},
                   {FIXED, ROLLER, 4.493409 * 4.493409, {1.48583, 1.02566, 1.00205, 1.00014}},
                   {FIXED, FIXED - 1, 4 * GW_PI * GW_PI, {0, 1.01321, 1.00752, 1.00051}}};
    for (size_t i = 0; i < GW_COUNT(columns); i++)
        for (int k = columns[i].ratios[0] == 0; k < 4; k++)
            assert_near(buckling_ratio(columns[i].foot, columns[i].head, columns[i].coefficient, 1 << k),
                        columns[i].ratios[k], 6e-6);
}

Test(modes, a_simple_beam_has_its_textbook_frequencies) {
    GW_DEFER(rig_free) rig test = {0};
    add_node(&test, 0, 0, 0, PINNED | 1U << GW_RX);
    const gw_profile deck = {.area = 100,
                             .torsion = 1,
                             .inertia_y = 0.05,
                             .inertia_z = 500,
                             .elasticity = 200e9,
                             .rigidity = 77e9,
                             .density = 50};
    add_member(&test, 0, add_node(&test, 20, 0, 0, ROLLER), GW_BEAM, deck);
    solve(&test, (gw_analysis_options){.pieces = 16, .mass = GW_NO_ROTARY_INERTIA});
    cr_assert(gw_find_frequencies(&test.modes, &test.analysis, 3, &test.error));
    const double expected[] = {5.553609, 22.214780, 49.986571};
    for (size_t i = 0; i < GW_COUNT(expected); i++)
        assert_near(test.modes.values[i], expected[i], 6e-7);
    gw_lanes shift[3];
    cr_assert(gw_show_mode(&test.analysis, &test.modes, 0, &test.response, &test.error));
    gw_shift_at(&test.analysis, &test.response, 0, 3, shift);
    assert_near(shift[2][0], sin(GW_PI * 3 / 20), 1e-5);
}

Test(modes, a_floating_beam_has_six_rigid_modes_and_then_pairs) {
    GW_DEFER(rig_free) rig test = {0};
    add_node(&test, 0, 0, 0, 0);
    add_member(&test, 0, add_node(&test, 3, 0, 4, 0), GW_BEAM, SQUARE_BAR);
    cr_assert_not(try_solving(
        &test, (gw_analysis_options){.pieces = 30, .may_float = true, .mass = GW_NO_ROTARY_INERTIA}));
    cr_assert(gw_find_frequencies(&test.modes, &test.analysis, 8, &test.error), "%s", test.error.cause);
    const double first = 4.730040745 * 4.730040745 / (2 * GW_PI * 25) * sqrt(200e9 * 1e-4 / 12 / 78.5);
    for (size_t i = 0; i < 8; i++)
        assert_near(test.modes.values[i], i < 6 ? 0 : first, 1e-4);
}

Test(modes, there_are_no_more_modes_than_masses) {
    GW_DEFER(rig_free) rig test = {0};
    gw_profile light = plain_profile();
    light.density = 0;
    add_node(&test, 0, 0, 0, FIXED);
    add_member(&test, 0, add_node(&test, 10, 0, 0, 0), GW_BEAM, light);
    test.structure.nodes.items[1].mass[GW_UX] = 4;
    solve(&test, (gw_analysis_options){.pieces = 20});
    cr_assert(gw_find_frequencies(&test.modes, &test.analysis, 10, &test.error), "%s", test.error.cause);
    cr_assert_eq(test.modes.count, 1);
    assert_near(test.modes.values[0], 5 / (2 * GW_PI), 1e-10);
}

Test(modes, dense_matrices_are_diagonalised) {
    enum { SIZE = 19 };
    gw_random random = {4};
    double matrix[SIZE][SIZE];
    double vectors[SIZE][SIZE];
    double values[2][SIZE];
    for (int row = 0; row < SIZE; row++)
        for (int column = 0; column <= row; column++)
            vectors[row][column] = vectors[column][row] = matrix[row][column] = matrix[column][row] =
                row % 6 ? gw_random_unit(&random) - 0.5 : 0;
    gw_diagonalise(&vectors[0][0], SIZE, values[0], values[1]);
    for (int entry = 0; entry < SIZE * SIZE; entry++) {
        double sum = 0;
        for (int k = 0; k < SIZE; k++)
            sum += vectors[k][entry / SIZE] * values[0][k] * vectors[k][entry % SIZE];
        assert_near(sum, matrix[entry / SIZE][entry % SIZE], 1e-13);
        cr_assert_geq(values[0][entry % SIZE], values[0][SIZE - 1]);
    }
}

/* Like spans have close frequencies. The least is that of one simple span, as each swings against the next.
 */
Test(modes, close_frequencies_are_told_apart) {
    enum { SPANS = 600 };
    GW_DEFER(rig_free) rig test = {0};
    gw_profile profile = SQUARE_BAR;
    profile.inertia_z *= 100;
    add_node(&test, 0, 0, 0, PINNED | 1U << GW_RX);
    for (uint32_t span = 1; span <= SPANS; span++)
        add_member(&test, span - 1, add_node(&test, 5.0 * span, 0, 0, PINNED | 1U << GW_RX), GW_BEAM,
                   profile);
    solve(&test, (gw_analysis_options){.pieces = 2, .mass = GW_NO_ROTARY_INERTIA});
    cr_assert(gw_find_frequencies(&test.modes, &test.analysis, 2, &test.error), "%s", test.error.cause);
    /* Two cubic elements are 0.395 % too high. */
    assert_near(test.modes.values[0] / (GW_PI / 50 * sqrt(200e9 * 1e-4 / 12 / 78.5)), 1.00395, 1e-5);
    cr_assert(test.modes.values[1] > test.modes.values[0] * (1 + 1e-6));
}

/* So many nodes that the search goes in short rounds. The longest column's load comes twice, once for each
 * axis. */
Test(modes, a_large_mesh_buckles_at_its_longest_columns) {
    enum { COLUMNS = 300, PIECES = 8 };
    const double euler = GW_PI * GW_PI * 200e9 * 1e-4 / 12;
    GW_DEFER(rig_free) rig test = {0};
    for (uint32_t i = 0; i < COLUMNS; i++) {
        add_node(&test, 0, i, 0, PINNED | 1U << GW_RX);
        add_member(&test, 2 * i, add_node(&test, 4 + 1.0 / (i + 1), i, 0, ROLLER), GW_BEAM, SQUARE_BAR);
        add_load(&test, (gw_load){.target = 2 * i + 1, .value = {-euler, 0, 0}});
    }
    solve(&test, (gw_analysis_options){.pieces = PIECES});
    static double tensions[COLUMNS * PIECES];
    gw_element_tensions(&test.analysis, &test.response, 0, tensions);
    cr_assert(gw_find_buckling(&test.modes, &test.analysis, tensions, 3, 1e-9, &test.error));
    cr_assert_eq(test.modes.count, 3);
    for (size_t i = 0; i < 3; i++)
        assert_near(test.modes.values[i], 1.00003 / (i < 2 ? 5 * 5 : 4.5 * 4.5), 6e-6);
}
