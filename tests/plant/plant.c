#include "plant/plantscene.h"
#include "scene/scenefile.h"
#include "support/frames.h"
#include "support/text.h"

/* Beds on the sample weather. */
typedef struct {
    gw_weather weather;
    gw_bed_list beds;
    gw_bed_history history;
    gw_error error;
} garden;

static void garden_free(garden *test) {
    gw_weather_free(&test->weather);
    gw_bed_history_free(&test->history);
    free(test->beds.items);
}

/* With that rain on every day, unless it is negative. */
static bool try_planting(garden *test, const char *table, double rain) {
    const gw_bed_order usual = {
        .words = {[GW_BED_CROP] = "tomato", [GW_BED_DATE] = "2001-05-01", [GW_BED_DAYS] = "120"}, .seed = 1};
    GW_DEFER(gw_reader_close) gw_reader days = {0};
    GW_DEFER(gw_reader_close) gw_reader rows = reader_of_text(table);
    test->weather = GW_NO_WEATHER;
    cr_assert(gw_reader_open(&days, "samples/weather/sample.tsv", &test->error));
    cr_assert(gw_weather_read(&test->weather, &days, GW_UNKNOWN_SITE, &test->error));
    for (int i = 0; rain >= 0 && i < test->weather.count; i++)
        test->weather.columns[GW_RAIN][i] = rain;
    return gw_bed_list_read(&test->beds, &rows, &usual, &test->weather, &test->error);
}

/* Runs the last bed. */
static const gw_bed *grow(garden *test, const char *table, double rain) {
    GW_DEFER(gw_climate_free) gw_climate climate = {0};
    cr_assert(try_planting(test, table, rain), "%s", test->error.cause);
    const gw_bed *const bed = &test->beds.items[test->beds.count - 1];
    cr_assert(gw_climate_prepare(&test->weather, &climate, &test->error));
    cr_assert(gw_bed_run(&test->history, bed, &test->weather, &climate, &test->error));
    return bed;
}

Test(bed, rain_falls_in_the_papers_classes) {
    const double cases[][2] = {{0, 0.2},  {9.99, 0.2},  {10, 0.4}, {19.99, 0.4}, {20, 0.7},
                               {30, 0.9}, {39.99, 0.9}, {40, 1},   {900, 1}};
    for (size_t i = 0; i < GW_COUNT(cases); i++)
        cr_assert_eq(gw_rain_factor(cases[i][0]), cases[i][1]);
}

Test(bed, a_week_is_read_as_a_mean_or_a_total) {
    GW_DEFER(garden_free) garden mean = {0};
    GW_DEFER(garden_free) garden total = {0};
    grow(&mean, "field\na\n", 3);
    grow(&total, "field,factor\na,total\n", 3);
    for (int day = 1; day <= 120; day++) {
        cr_assert_eq(mean.history.days[day].factor, 0.2);
        cr_assert_eq(total.history.days[day].factor, 0.7);
    }
}

Test(bed, drought_and_hunger_slow_growth) {
    GW_DEFER(garden_free) garden dry = {0};
    GW_DEFER(garden_free) garden poor = {0};
    grow(&dry, "field,factor,soil,moisture\na,stress,loam,0.75\n", 0);
    assert_near(dry.history.days[1].moisture, 0.15 + 0.75 * (0.31 - 0.15), 1e-12);
    cr_assert(dry.history.days[1].factor > 0.9 && dry.history.days[120].factor < 0.1);
    grow(&poor, "field;nutrition\na;0,25\n", 40);
    cr_assert_eq(poor.history.days[1].factor, 0.5);
    cr_assert(poor.history.days[120].factor < 0.5);
}

Test(bed, faults_are_named) {
    const char *const cases[][2] = {
        {"field\na\na\n", "two fields"},           {"field,sol\na,clay\n", "no column 'sol'"},
        {"field,days\na,1.5\n", "whole number"},   {"field,plant\na,2004-12-01\n", "need weather"},
        {"field,moisture\na,30\n", "from 0 to 1"}, {"field,crop\na,oak\n", "no species"}};
    for (size_t i = 0; i < GW_COUNT(cases); i++) {
        GW_DEFER(garden_free) garden test = {0};
        cr_assert_not(try_planting(&test, cases[i][0], -1));
        assert_contains(test.error.cause, cases[i][1]);
    }
}

Test(plant, steady_rain_gives_the_curve_times_factor_and_vigour) {
    GW_DEFER(garden_free) garden test = {0};
    gw_plant plant;
    gw_plant_sow(&plant, grow(&test, "field\na\n", 20), 0);
    for (int day = 1; day <= 120; day++) {
        gw_plant_grow(&plant, &test.history, day);
        for (const gw_shoot *shoot = plant.shoots; shoot < plant.shoots + plant.count; shoot++) {
            const double left = 1 - fmin(fmax(day - shoot->born, 0), 40) / 40;
            const double greatest = 0.9 * pow(0.75, shoot->generation);
            assert_near(shoot->length, greatest * (1 - left * left) * 0.7 * plant.vigour, 1e-12);
        }
    }
    cr_assert_eq(plant.branches, 1 + 3 + 9 + 27);
}

Test(plant, never_shrinks_and_is_tallied_as_it_grows) {
    const char *const tables[] = {"field,factor\na,total\n", "field,crop,factor\na,sweet potato,stress\n"};
    for (size_t i = 0; i < GW_COUNT(tables); i++) {
        GW_DEFER(garden_free) garden test = {0};
        const gw_bed *const bed = grow(&test, tables[i], -1);
        for (int number = 0; number < 20; number++) {
            double heights[121] = {0};
            double births[121] = {0};
            gw_plant plant;
            gw_plant_sow(&plant, bed, number);
            gw_plant_tally(&plant, &test.history, heights, births);
            for (int day = 1; day <= 120; day++) {
                gw_plant_grow(&plant, &test.history, day);
                births[day] += births[day - 1];
                assert_near(plant.height, heights[day], 1e-12);
                cr_assert(heights[day] >= heights[day - 1] && plant.branches == births[day]);
            }
        }
    }
}

Test(plant, upright_points_keep_to_their_windows_and_sides) {
    GW_DEFER(garden_free) garden test = {0};
    const gw_bed *const bed = grow(&test, "field\na\n", -1);
    for (int number = 0; number < 200; number++) {
        gw_plant plant;
        gw_plant_sow(&plant, bed, number);
        cr_assert(plant.vigour >= 0.8 && plant.vigour <= 1);
        for (int i = 1; i < plant.count; i++)
            assert_near(plant.shoots[i].along, 0.3 + 0.2 * ((i - 1) % 3), 0.05);
        const gw_vec3 low = plant.shoots[1].direction;
        const gw_vec3 next = plant.shoots[2].direction;
        assert_near(acos(low.z) / GW_DEGREE, 47.5, 12.5);
        assert_near(acos(plant.shoots[3].direction.z) / GW_DEGREE, 12.5, 7.5);
        assert_near(fabs(atan2(gw_vec3_cross(low, next).z, low.x * next.x + low.y * next.y)) / GW_DEGREE, 180,
                    30);
    }
}

Test(plant, creepers_fork_left_and_right_on_the_ground) {
    GW_DEFER(garden_free) garden test = {0};
    gw_plant plant;
    gw_plant_sow(&plant, grow(&test, "field,crop\na,strawberry\n", -1), 3);
    cr_assert_eq(plant.count, 7);
    for (int i = 1; i < plant.count; i++) {
        const gw_vec3 ahead = plant.shoots[plant.shoots[i].parent].direction;
        const gw_vec3 own = plant.shoots[i].direction;
        cr_assert(own.z == 0 && gw_vec3_dot(ahead, own) > 0);
        cr_assert_eq(gw_vec3_cross(ahead, own).z > 0, i % 2 == 1);
    }
}

Test(plant, others_change_nothing) {
    GW_DEFER(garden_free) garden alone = {0};
    GW_DEFER(garden_free) garden among = {0};
    gw_plant a;
    gw_plant b;
    gw_plant_sow(&a, grow(&alone, "field,plants\na,5\n", -1), 4);
    gw_plant_sow(&b, grow(&among, "field,plants\nb,7\na,500\n", -1), 4);
    gw_plant_grow(&a, &alone.history, 90);
    gw_plant_grow(&b, &among.history, 90);
    cr_assert(a.height == b.height && a.x == b.x && a.y == b.y);
    for (int i = 0; i < a.count; i++)
        cr_assert_eq(gw_vec3_distance(gw_shoot_point(&a.shoots[i], 1), gw_shoot_point(&b.shoots[i], 1)), 0);
}

Test(plantscene, reads_back_with_each_species_own_organs) {
    const char *const cases[][3] = {{"field,days\na,70\n", "pinnate-leaf", "round-fruit"},
                                    {"field,crop\na b,sweetpotato\n", "heart-leaf", "cylinder"},
                                    {"field,crop,days\na,strawberry,60\n", "trifoliate-leaf", "blossom"}};
    for (size_t i = 0; i < GW_COUNT(cases); i++) {
        GW_DEFER(garden_free) garden test = {0};
        GW_DEFER(gw_plant_scene_free) gw_plant_scene view = {0};
        GW_DEFER(gw_writer_free) gw_writer text = {0};
        GW_DEFER(gw_scene_free) gw_scene again = {0};
        grow(&test, cases[i][0], -1);
        cr_assert(gw_plant_scene_add(&view, &test.history, &test.error));
        gw_scene_write(&view.scene, &text);
        GW_DEFER(gw_reader_close) gw_reader reader = reader_of_text(gw_writer_text(&text));
        cr_assert(gw_scene_read(&again, &reader, &test.error), "%s", test.error.cause);
        cr_assert_eq(again.nodes.count, view.scene.nodes.count);
        cr_assert(strstr(gw_writer_text(&text), cases[i][1]) && strstr(gw_writer_text(&text), cases[i][2]));
    }
}
