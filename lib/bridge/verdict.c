#include "bridge/verdict.h"

#include "base/table.h"
#include "base/units.h"

static const char *outcome_name(const gw_load_test *test) {
    return (const char *const[]){"passes", "fails", "not rated"}[test->outcome];
}

static const char *member_name(const gw_load_test *test, uint32_t member) {
    return member == GW_NOBODY ? "-" : test->bridge->structure.members.items[member].name;
}

/* Three figures or more, then the unit. */
static void put_amount(gw_writer *writer, double value, const char *unit) {
    int decimals = 0;
    for (double size = fabs(value); size < 100 && decimals < 6; decimals++)
        size *= 10;
    gw_put_trimmed(writer, value, decimals);
    gw_put_format(writer, "%s%s", *unit ? " " : "", unit);
}

/* Rounded towards failure where it would otherwise print as exactly 1. */
static void put_ratio(gw_writer *writer, double ratio) {
    gw_put_fixed(writer, ratio > 1 ? GW_MAX(ratio, 1.001) : ratio < 1 ? GW_MIN(ratio, 0.999) : 1, 3);
}

void gw_put_placing(gw_writer *writer, const gw_load_test *test, const gw_placing *placing) {
    if (!placing) {
        gw_put(writer, "-");
        return;
    }
    const gw_stand *const first = &placing->worst.lanes[0];
    if (placing->worst.lane_count)
        gw_put_format(writer, "%d lane%s, ", placing->worst.lane_count,
                      placing->worst.lane_count > 1 ? "s" : "");
    if (!placing->worst.lane_count || !first->heading) {
        gw_put(writer, "spread load on the adverse parts");
        return;
    }
    const char *const trains[] = {test->settings.traffic.train_count > 1 ? "truck" : "vehicle", "tandem",
                                  "two trucks"};
    gw_put_format(writer, "%s heading %s, front axle at ", trains[first->train],
                  first->heading > 0 ? "forwards" : "backwards");
    gw_put_trimmed(writer, first->front, 3);
    gw_put_format(writer, " %s", test->bridge->length_unit);
}

static void put_cause(gw_writer *writer, const gw_load_test *test, gw_cause cause) {
    gw_put_format(writer, "under %s", test->loadings.items[cause.loading].name);
    if (cause.placing) {
        gw_put(writer, ": ");
        gw_put_placing(writer, test, cause.placing);
    }
}

static void put_heading(gw_writer *writer, const char *check, bool fails) {
    gw_put_format(writer, "%-12s%-7s", check, fails ? "FAILS" : "ok");
}

static void put_members(gw_writer *writer, const gw_load_test *test) {
    const gw_member_result *const worst = &test->members[test->governing];
    put_heading(writer, "members", test->failing_count > 0);
    if (test->failing_count)
        gw_put_format(writer, "%zu of %zu overloaded; ", test->failing_count,
                      test->bridge->structure.members.count);
    gw_put_format(writer, "%s governs, at ", member_name(test, test->governing));
    put_ratio(writer, worst->use.most);
    gw_put_format(writer, " of its capacity in %s\n%19s", gw_check_name(worst->use.check), "");
    put_cause(writer, test, worst->cause);
    gw_put_char(writer, '\n');
    if (test->rated == GW_NOBODY || test->gives_way)
        return;
    put_heading(writer, "rating", test->rating < 1);
    gw_put(writer, "the members carry ");
    put_ratio(writer, test->rating);
    gw_put_format(writer, " times this traffic, set by %s\n", member_name(test, test->rated));
}

static void put_buckling(gw_writer *writer, const gw_load_test *test) {
    put_heading(writer, "buckling", test->gives_way || test->buckling.factor < GW_BUCKLING_MARGIN);
    if (test->gives_way) {
        gw_put(writer, test->how.cause);
    } else if (isfinite(test->buckling.factor)) {
        gw_put(writer, "at ");
        put_amount(writer, test->buckling.factor, "times the load; it needs ");
        gw_put_fixed(writer, GW_BUCKLING_MARGIN, 2);
    } else {
        gw_put(writer, "no multiple of the load buckles the whole");
    }
    gw_put_char(writer, '\n');
}

static void put_uplift(gw_writer *writer, const gw_load_test *test) {
    const gw_support_result *const support = &test->supports.items[test->bearing.support];
    put_heading(writer, "uplift", test->bearing.force < 0);
    gw_put_format(writer, "bearing %s %s ", test->bridge->structure.nodes.items[support->node].name,
                  test->bearing.force < 0 ? "lifts with" : "keeps");
    put_amount(writer, fabs(test->bearing.force), test->bridge->force_unit);
    gw_put_format(writer, " under %s\n",
                  test->loadings.items[support->reactions.causes[GW_UZ][0].loading].name);
    if (test->bearing.force < 0)
        gw_put_format(writer, "%19sif it is tied down, add 'anchored' to its support\n", "");
}

static void put_deflection(gw_writer *writer, const gw_load_test *test) {
    const bool is_customary = gw_is_customary(test->bridge->units);
    const double scale = test->bridge->units.metres / (is_customary ? GW_INCH : 0.001);
    put_heading(writer, "deflection", test->deflection.value > test->deflection.limit);
    put_amount(writer, test->deflection.value * scale, is_customary ? "in at " : "mm at ");
    put_amount(writer, test->deflection.station, test->bridge->length_unit);
    if (isfinite(test->deflection.limit)) {
        gw_put(writer, "; span/");
        gw_put_trimmed(writer, test->bridge->deflection_limit, 0);
        gw_put(writer, " allows ");
        put_amount(writer, test->deflection.limit * scale, is_customary ? "in" : "mm");
    }
    gw_put_char(writer, '\n');
}

static void put_factor(gw_writer *writer, double most, double least, const char *load) {
    gw_put_trimmed(writer, most, 2);
    gw_put(writer, " or ");
    gw_put_trimmed(writer, least, 2);
    gw_put_format(writer, " x %s, ", load);
}

/* Returns how many of the loadings that covers. */
static size_t put_traffic(gw_writer *writer, const gw_load_test *test) {
    const gw_traffic *const traffic = &test->settings.traffic;
    const gw_test_loading *const loadings = test->loadings.items;
    size_t count = 0;
    while (count < test->loadings.count && loadings[count].traffic > 0 && loadings[count].dead > 0)
        count++;
    if (traffic->is_design_load) {
        gw_put_format(writer, "%s: ", loadings[0].name);
        put_factor(writer, loadings[0].dead, loadings[1].dead, "structure and deck");
        put_factor(writer, loadings[0].surfacing, loadings[1].surfacing, "surfacing");
        gw_put_trimmed(writer, loadings[0].traffic, 2);
        gw_put_format(writer, " x %s", traffic->name);
    } else {
        gw_put_format(writer, "dead load and %s with no load factors, which is not a code check",
                      traffic->name);
    }
    gw_put_format(writer, "\n%12s%s", "",
                  traffic->is_alone      ? "one vehicle, in any lane"
                  : traffic->train_count ? "every arrangement of lanes"
                                         : "on the adverse parts of the deck");
    if (traffic->presence[0] != 1)
        gw_put(writer, ", with multiple presence");
    if (traffic->allowance > 0)
        gw_put_format(writer, ", axles raised by %d %%", (int)(100 * traffic->allowance + 0.5));
    if (traffic->train_count)
        gw_put(writer, (const char *const[]){", both ways", ", forwards only",
                                             ", backwards only"}[test->settings.headings]);
    return count;
}

static void put_applied(gw_writer *writer, const gw_load_test *test) {
    enum { NAMES_SHOWN = 6 };
    gw_put(writer, "applied     ");
    const size_t first = test->has_traffic ? put_traffic(writer, test) : 0;
    if (!test->has_traffic)
        gw_put(writer, "no traffic, and no check of uplift or deflection, as there is no deck");
    for (size_t i = first; i < GW_MIN(test->loadings.count, first + NAMES_SHOWN); i++)
        gw_put_format(writer, "%s%s", i > first ? ", " : "\n            the file's own loads: ",
                      test->loadings.items[i].name);
    if (test->loadings.count > first + NAMES_SHOWN)
        gw_put_format(writer, " and %zu more", test->loadings.count - first - NAMES_SHOWN);
    gw_put_format(writer, "\n%12s%s analysis%s", "",
                  test->settings.analysis.is_second_order ? "second-order" : "first-order",
                  test->analysis.has_cables ? " with cables that can go slack" : "");
    if (test->governing != GW_NOBODY)
        gw_put_format(writer, "; resistance factors; the %s column curve",
                      (const char *const[]){"AISC", "Bridge Designer", "EN 1993 b"}[test->settings.curve]);
    gw_put_char(writer, '\n');
}

void gw_put_verdict(gw_writer *writer, const gw_load_test *test) {
    const gw_bridge *const bridge = test->bridge;
    gw_put_format(writer, "%s: %s", bridge->title ? bridge->title : "the structure", outcome_name(test));
    if (test->outcome == GW_NOT_RATED)
        gw_put_format(writer, ", as %zu of its %zu members have no strength or section modulus",
                      test->unrated_count, bridge->structure.members.count);
    else if (test->has_traffic)
        gw_put_format(writer, " under %s", test->settings.traffic.name);
    gw_put_char(writer, '\n');
    if (test->governing != GW_NOBODY) {
        put_members(writer, test);
        put_buckling(writer, test);
        if (isfinite(test->bearing.force))
            put_uplift(writer, test);
        if (test->deflection.span > 0)
            put_deflection(writer, test);
    }
    if (!bridge->is_frame3dd) {
        gw_put(writer, "mass        ");
        put_amount(writer, test->mass, "kg of members; cost ");
        put_amount(writer, test->cost, "");
        gw_put_char(writer, '\n');
    }
    put_applied(writer, test);
    gw_put(
        writer,
        test->governing == GW_NOBODY
            ? "not checked strength and stability; the other tables give forces, displacements and buckling\n"
            : "not checked connections, fatigue, local buckling, the deck slab, foundations, vibration, and\n"
              "            wind, braking, heat or earthquake unless the file gives them as loads\n");
    if (test->governing != GW_NOBODY && bridge->deck.tracks.count == 2)
        gw_put(writer,
               "            floor beams under the wheels: add a track between the two to load them\n");
    if (test->governing != GW_NOBODY && test->analysis.is_plane)
        gw_put(
            writer,
            "            toppling and buckling out of its plane, in which its nodes are taken to be held\n");
}

static void put_if_finite(gw_writer *writer, const char *quantity, double value, int decimals,
                          const char *unit) {
    if (isfinite(value))
        gw_put_summary_number(writer, quantity, value, decimals, unit);
}

static void put_governing(gw_writer *writer, const gw_load_test *test) {
    const gw_member_result *const worst = &test->members[test->governing];
    GW_DEFER(gw_writer_free) gw_writer position = {0};
    gw_put_placing(&position, test, worst->cause.placing);
    gw_put_summary_number(writer, "members_failing", (double)test->failing_count, 0, "");
    gw_put_summary_number(writer, "utilisation_max", worst->use.most, 4, "");
    gw_put_summary_text(writer, "governing_member", member_name(test, test->governing));
    gw_put_summary_text(writer, "governing_check", gw_check_name(worst->use.check));
    gw_put_summary_text(writer, "governing_loading", test->loadings.items[worst->cause.loading].name);
    gw_put_summary_text(writer, "governing_position", gw_writer_text(&position));
    put_if_finite(writer, "rating_factor", test->gives_way ? INFINITY : test->rating, 4, "");
    put_if_finite(writer, "buckling_factor", test->buckling.factor, 2, "");
}

void gw_put_test_summary(gw_writer *writer, const gw_load_test *test) {
    const gw_units units = test->bridge->units;
    gw_put_summary_header(writer);
    gw_put_summary_text(writer, "verdict", outcome_name(test));
    gw_put_summary_number(writer, "nodes", (double)test->bridge->structure.nodes.count, 0, "");
    gw_put_summary_number(writer, "members", (double)test->bridge->structure.members.count, 0, "");
    gw_put_summary_number(writer, "loadings", (double)test->loadings.count, 0, "");
    if (test->governing != GW_NOBODY)
        put_governing(writer, test);
    if (test->has_traffic) {
        gw_put_summary_text(writer, "vehicle", test->settings.traffic.name);
        gw_put_summary_number(writer, "live_moment_max", test->live_moment * units.kilonewtons * units.metres,
                              3, "kN m");
        gw_put_summary_number(writer, "live_shear_max", test->live_shear * units.kilonewtons, 3, "kN");
        put_if_finite(writer, "bearing_min", test->bearing.force * units.kilonewtons, 3, "kN");
    }
    if (test->deflection.span > 0) {
        gw_put_summary_number(writer, "deflection", test->deflection.value * units.metres * 1000, 3, "mm");
        put_if_finite(writer, "deflection_limit", test->deflection.limit * units.metres * 1000, 3, "mm");
    }
    if (!test->bridge->is_frame3dd) {
        gw_put_summary_number(writer, "mass", test->mass, 5, "kg");
        gw_put_summary_number(writer, "cost", test->cost, 2, "");
    }
}

static void put_checks(gw_writer *writer, const gw_member_result *member) {
    if (!member->capacity.is_rated) {
        gw_put(writer, "\tnot rated\t-\t-\t-\t-\t-\t-\t-\t-\t-");
        return;
    }
    gw_put(writer, member->use.most > 1 ? "\tfails" : "\tok");
    gw_put_number_cell(writer, member->use.most, 4);
    gw_put_format(writer, "\t%s", gw_check_name(member->use.check));
    for (int check = 0; check < GW_CHECKS; check++)
        gw_put_number_cell(writer, member->use.of[check], 4);
    gw_put_number_cell(writer, member->capacity.slenderness > 0 ? member->capacity.slenderness : INFINITY, 1);
    gw_put_number_cell(writer, member->rating, 3);
}

void gw_put_member_checks(gw_writer *writer, const gw_load_test *test) {
    const gw_bridge *const bridge = test->bridge;
    gw_put(writer,
           "member\tsection\tmaterial\tstatus\tutilisation\tcheck\ttension\tcompression\tshear\tbending\t"
           "interaction\tslenderness\trating\tmass_kg\tcost\tloading\tposition\n");
    for (uint32_t i = 0; i < bridge->structure.members.count; i++) {
        const gw_member_result *const member = &test->members[i];
        const gw_part *const part = bridge->is_frame3dd ? NULL : &bridge->parts.items[i];
        gw_put_format(writer, "%s\t%s\t%s", member_name(test, i),
                      part ? bridge->sections.items[part->section].name : "-",
                      part ? bridge->stocks.items[part->stock].name : "-");
        put_checks(writer, member);
        gw_put_number_cell(writer, part ? gw_member_mass(bridge, i, NULL) : INFINITY, 1);
        gw_put_number_cell(writer, part ? gw_member_cost(bridge, i, NULL) : INFINITY, 2);
        gw_put_format(writer, "\t%s\t",
                      member->capacity.is_rated ? test->loadings.items[member->cause.loading].name : "-");
        gw_put_placing(writer, test, member->cause.placing);
        gw_put_char(writer, '\n');
    }
}
