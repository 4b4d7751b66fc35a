#include "challenge/crossing.h"

#include "bridge/loadtest.h"
#include "support/frames.h"
#include "support/text.h"

static const char GIRDER[] = "groundwork bridge 1\nunits SI\n"
                             "material heavy steel345 E 200GPa density 5000kg/m3\n"
                             "section deck area 1m2 Iy 0.05m4 Iz 0.05m4 J 0.05m4\n"
                             "node A 0m 0m\nnode B 20m 0m\nsupport A pinned rx\nsupport B roller\n"
                             "beam AB A B deck heavy\ntrack A B\nvehicle axle axles 200kN\n";

typedef struct {
    gw_bridge bridge;
    gw_crossing_settings settings;
    gw_crossing crossing;
    gw_error error;
} outing;

static void outing_free(outing *job) {
    gw_crossing_free(&job->crossing);
    gw_bridge_free(&job->bridge);
}

static void start(outing *job, gw_reader *reader, const char *vehicle) {
    gw_traffic traffic;
    cr_assert(gw_bridge_read(&job->bridge, reader, &job->error) &&
                  gw_bridge_traffic(&job->bridge, vehicle, &traffic, &job->error),
              "%s", job->error.cause);
    job->settings = gw_default_crossing(&traffic);
    gw_reader_close(reader);
}

static void start_girder(outing *job, const char *units) {
    char text[sizeof GIRDER];
    memcpy(text, GIRDER, sizeof text);
    memcpy(strstr(text, "SI"), units, 2);
    gw_reader reader = reader_of_text(text);
    start(job, &reader, "axle");
}

static void start_truss(outing *job) {
    gw_reader reader = {0};
    cr_assert(gw_reader_open(&reader, "samples/bridges/truss.bridge", &job->error));
    start(job, &reader, "hl93-truck");
}

static gw_crossing_outcome cross(outing *job) {
    gw_crossing_free(&job->crossing);
    cr_assert(gw_run_crossing(&job->crossing, &job->bridge, &job->settings, &job->error), "%s",
              job->error.cause);
    return job->crossing.outcome;
}

static void test_statically(const outing *job, gw_load_test *test) {
    gw_error error;
    const gw_test_settings settings = {
        .traffic = job->settings.traffic, .headings = GW_FORWARDS, .threads = 1};
    cr_assert(gw_run_load_test(test, &job->bridge, &settings, &error), "%s", error.cause);
}

/* From the modal series; the problem is Olsson's (J. Sound Vib. 145(2), 1991). */
Test(crossing, a_bare_force_is_amplified_as_the_series_says) {
    const double cases[][2] = {{13.884, 1.0602}, {55.536, 1.2576}, {137.063, 1.7317}, {222.144, 1.5481}};
    GW_DEFER(outing_free) outing job = {0};
    start_girder(&job, "SI");
    job.settings.is_massless = true;
    job.settings.damping = 0;
    for (size_t i = 0; i < GW_COUNT(cases); i++) {
        job.settings.speed = cases[i][0];
        cr_assert_eq(cross(&job), GW_CROSSED);
        assert_near(job.crossing.amplification / cases[i][1], 1, 2e-3);
        assert_near(job.crossing.static_deflection / (2e5 * 8000 / 48e10), 1, 1e-4);
        assert_near(job.crossing.frequency / 5.553604, 1, 1e-4);
    }
}

Test(crossing, the_units_of_the_file_do_not_matter) {
    GW_DEFER(outing_free) outing metric = {0};
    GW_DEFER(outing_free) outing customary = {0};
    start_girder(&metric, "SI");
    start_girder(&customary, "US");
    metric.settings.speed = customary.settings.speed = 60;
    cr_assert(cross(&metric) == GW_CROSSED && cross(&customary) == GW_CROSSED);
    assert_near(customary.crossing.deflection / metric.crossing.deflection, 1, 1e-5);
}

Test(crossing, a_slow_crossing_gives_the_static_envelope) {
    GW_DEFER(outing_free) outing job = {0};
    GW_DEFER(gw_load_test_free) gw_load_test test = {0};
    start_truss(&job);
    test_statically(&job, &test);
    job.settings.speed = 1;
    cr_assert(cross(&job) == GW_CROSSED && job.crossing.energy_error < 1e-3);
    for (size_t i = 0; i < 2 * job.bridge.structure.members.count; i++) {
        const double *const range = test.members[i / 2].forces.range.at[GW_AXIAL];
        cr_assert_leq(fabs(job.crossing.envelope[i / 2].at[GW_AXIAL][i % 2] - range[i % 2]),
                      0.01 * fmax(-range[0], range[1]));
    }
}

Test(crossing, it_collapses_at_the_load_tests_rating) {
    GW_DEFER(outing_free) outing job = {0};
    GW_DEFER(gw_load_test_free) gw_load_test test = {0};
    start_truss(&job);
    test_statically(&job, &test);
    job.settings.speed = 3;
    job.settings.wants_aftermath = true;
    job.settings.weight_factor = 0.98 * test.rating;
    cr_assert(cross(&job) == GW_CROSSED && job.crossing.cues.count == 0);
    job.settings.weight_factor = 1.02 * test.rating;
    cr_assert(cross(&job) == GW_COLLAPSED && job.crossing.peak_member == test.rated);
    cr_assert_lt(job.crossing.energy_error, 0.01);
    const gw_cue *const cues = job.crossing.cues.items;
    bool is_vehicle_wet = false;
    bool is_any_merged = false;
    for (size_t i = 1; i < job.crossing.cues.count; i++) {
        cr_assert_geq(cues[i].time, cues[i - 1].time);
        is_vehicle_wet |= cues[i].kind == GW_SPLASH && !strcmp(cues[i].what, "vehicle");
        is_any_merged |= cues[i].count > 1;
    }
    cr_assert(cues->kind == GW_MEMBER_FAILED && is_vehicle_wet && is_any_merged);
}

/* A floor beam that the deck holds must not tip over sideways before it reaches its capacity. */
Test(crossing, floor_beams_keep_their_strength) {
    GW_DEFER(outing_free) outing job = {0};
    GW_DEFER(gw_load_test_free) gw_load_test test = {0};
    gw_reader reader =
        reader_of_text("groundwork bridge 1\nunits SI\nnode A 0 -4 0\nnode B 0 0 0\nnode C 0 4 0\n"
                       "node D 5 0 0\nsupport A pinned ry\nsupport C x z ry\nsupport D pinned\n"
                       "beam AB A B i800x250x14x14 steel345 unbraced 0\n"
                       "beam BC B C i800x250x14x14 steel345 unbraced 0\n"
                       "bar BD B D round10 steel345\ntrack B D\nvehicle axle axles 100\n");
    start(&job, &reader, "axle");
    job.bridge.structure.members.items[2].profile.elasticity *= 1e-6;
    job.bridge.parts.items[2].length_factor[0] = job.bridge.parts.items[2].length_factor[1] = 1e-3;
    test_statically(&job, &test);
    job.settings.speed = 1;
    job.settings.weight_factor = 0.9 * test.members[0].rating;
    cr_assert_eq(cross(&job), GW_CROSSED, "%s", job.crossing.cause.cause);
    assert_near(job.crossing.peak_utilisation, 0.9, 0.02);
}

Test(crossing, a_mechanism_falls_freely) {
    GW_DEFER(outing_free) outing job = {0};
    start_truss(&job);
    job.bridge.structure.members.items[10].is_removed = true;
    job.settings.wants_aftermath = true;
    cr_assert(cross(&job) == GW_COLLAPSED && job.crossing.time == 0);
    assert_contains(job.crossing.cause.cause, "mechanism");
    const gw_cue *const splash = &job.crossing.cues.items[1];
    cr_assert_eq(splash->kind, GW_SPLASH);
    assert_near(splash->time, sqrt(2 * (-splash->at.z - 0.1) / GW_STANDARD_GRAVITY), 0.02);
}

Test(crossing, a_bridge_too_weak_for_its_own_weight_collapses) {
    GW_DEFER(outing_free) outing job = {0};
    start_truss(&job);
    job.bridge.cases.items[GW_DEAD_CASE].loads.gravity.z *= 60;
    cr_assert(cross(&job) == GW_COLLAPSED && job.crossing.peak_time == 0);
    assert_contains(job.crossing.cause.cause, "own weight");
}

static void note_box(void *context, double time, int vehicle, const gw_vehicle_box *box) {
    (void)time;
    ((gw_vehicle_box *)context)[vehicle] = *box;
}

Test(crossing, a_convoy_pulls_away_as_its_engines_allow) {
    const gw_ground_point ground[] = {{0, 0}, {0, -5}, {24, -5}, {24, 0}, {40, 0}, {40, 5}};
    gw_vehicle_box boxes[2];
    GW_DEFER(outing_free) outing job = {0};
    start_truss(&job);
    job.settings = (gw_crossing_settings){.traffic = job.settings.traffic,
                                          .weight_factor = 1,
                                          .vehicle_count = 2,
                                          .gap = 4,
                                          .engine_force = 65e3,
                                          .ground = ground,
                                          .ground_count = 4,
                                          .water = -INFINITY,
                                          .start = -5,
                                          .goal = 30,
                                          .watch = note_box,
                                          .watch_context = boxes};
    cr_assert_eq(cross(&job), GW_CROSSED);
    assert_near(job.crossing.time / sqrt(2 * (35 + 2 * 8.6 + 4) / (0.2 * GW_STANDARD_GRAVITY)), 1, 0.01);
    assert_near(boxes[0].at.x - boxes[1].at.x, 12.6, 0.02);
    job.settings.ground_count = GW_COUNT(ground);
    job.settings.goal = 50;
    job.settings.vehicle_count = 1;
    cr_assert(cross(&job) == GW_STUCK && boxes[0].at.x < 40);
}
