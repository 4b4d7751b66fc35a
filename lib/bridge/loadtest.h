/* The load test: every member, support and span of a bridge under each loading. In the model's own units.

   The loadings are the code's combinations for a design load (HL-93: Strength I, with the greatest and least
   factors on dead load), or dead load and the vehicle with no factors for any other traffic; then the file's
   own combinations; then, with the dead load, each case that is in none. Envelopes are over all of those,
   with their factors, and over every position of the traffic, the empty bridge included. */
#ifndef GW_BRIDGE_LOADTEST_H
#define GW_BRIDGE_LOADTEST_H

#include "bridge/capacity.h"
#include "bridge/worst.h"

typedef struct {
    gw_traffic traffic; /* ignored without a deck */
    gw_headings headings;
    gw_analysis_options analysis;
    gw_column_curve curve;
    int threads;
    bool wants_forces_only; /* no buckling, deflection or cuts, so the outcome means nothing */
    bool wants_cuts;        /* live_moment and live_shear */
    bool is_linearised;     /* about the dead load, even with cables: quick, for the first rounds of sizing */
    double most_slender;    /* sizing keeps KL/r below this, except in rods and cables; 0 for no limit */
    bool is_hasty;          /* sizing stops at the first sections that pass */
} gw_test_settings;

typedef struct {
    char name[GW_NAME_ROOM];
    gw_load_case loads;     /* all but the traffic, factored */
    double dead, surfacing; /* the factors on those cases, unless it is one of the file's combinations */
    double traffic;         /* its factor */
} gw_test_loading;

/* Where the traffic stands; gw_load_worst, with the test's `live`, turns it into loads. */
typedef struct {
    gw_gauge gauge;
    gw_worst worst; /* its value is 0 when there is no traffic on the bridge */
} gw_placing;

typedef GW_LIST(gw_placing) gw_placings;

typedef struct {
    uint32_t loading;
    const gw_placing *placing; /* NULL without traffic */
} gw_cause;

typedef struct {
    gw_force_range range;
    gw_cause causes[GW_EFFECTS][2];
} gw_force_envelope;

typedef struct {
    gw_force_envelope forces; /* anywhere along it */
    gw_capacity capacity;
    gw_utilisation use; /* each check at its own worst loading */
    gw_cause cause;     /* of use.most */
    double rating;      /* the multiple of the traffic that it can take */
} gw_member_result;

typedef struct {
    uint32_t node;
    gw_force_envelope reactions; /* by gw_freedom */
    bool may_lift;               /* it is a bearing, which cannot hold the bridge down */
} gw_support_result;

typedef enum { GW_PASSES, GW_FAILS, GW_NOT_RATED } gw_test_outcome;

/* The least buckling factor that passes: the margin that the column curve keeps on a slender member. */
#define GW_BUCKLING_MARGIN (1 / (0.9 * 0.877))

#define GW_NOBODY UINT32_MAX

/* Strain energy in stretching, in twisting, and in bending about y and z. */
typedef struct {
    double of[4];
} gw_energy;

/* It stays where it was filled, and the bridge outlives it. */
typedef struct {
    const gw_bridge *bridge;
    gw_test_settings settings;
    GW_LIST(gw_test_loading) loadings;
    gw_member_result *members;
    GW_LIST(gw_support_result) supports;

    gw_test_outcome outcome;
    size_t unrated_count, failing_count; /* of members */
    uint32_t governing;                  /* the most used member, or GW_NOBODY */
    double rating;  /* the multiple of the traffic that the members can take; infinite without traffic */
    uint32_t rated; /* the member that sets it, or GW_NOBODY */
    bool gives_way; /* a loading finds no equilibrium, so the envelopes are incomplete */
    gw_error how;   /* it does so */
    struct {
        double factor; /* on all of a loading; infinite if nothing buckles */
        gw_cause cause;
        gw_energy *energies; /* of each member in that mode; NULL if it passes */
    } buckling;
    struct {
        double force;     /* the least upward reaction of a bearing; infinite if there is none */
        uint32_t support; /* in `supports` */
    } bearing;
    struct {
        double value, limit, span, station; /* where it is the largest share of its limit; 0 without a deck */
        gw_energy *energies;                /* of each member under that load; NULL if it passes */
    } deflection;
    double live_moment, live_shear; /* of the whole bridge: one lane, no load factors, largest magnitude */
    double mass, cost;              /* kilograms of members; the cost includes the deck and joints */

    bool has_traffic;
    gw_analysis analysis;   /* at the dead load's stiffness */
    gw_influence influence; /* these two only with traffic */
    gw_live_load live;
    gw_placings *placings; /* for each member and then each support; the causes point into them */
    GW_LIST(struct { gw_placing *placing; }) moved; /* or at these, which are found with slack cables */
} gw_load_test;

/* Fails for a mechanism; a bridge that is too weak is an outcome. Frame3DD input is tested under each case by
   itself, and is not rated. */
bool gw_run_load_test(gw_load_test *test, const gw_bridge *bridge, const gw_test_settings *settings,
                      gw_error *error);
void gw_load_test_free(gw_load_test *test);

/* All the loads of a cause, factored, into an empty case. Free its loads.items. */
bool gw_load_cause(gw_load_case *loads, const gw_load_test *test, gw_cause cause, gw_error *error);

#endif
