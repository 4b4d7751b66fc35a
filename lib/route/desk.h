/* Where queries come in and answers go out: one query, a stream of them, or a matrix. */
#ifndef GW_ROUTE_DESK_H
#define GW_ROUTE_DESK_H

#include "base/batch.h"
#include "route/query.h"
#include "route/quickrow.h"

typedef struct {
    const char *tool; /* for the messages about bad rows */
    gw_method method;
    gw_report_kind report;
    gw_link_choice links;
    bool is_world;
    gw_batch batch;
} gw_desk_options;

/* One thread's scratch space and totals. */
typedef struct {
    _Alignas(64) gw_journey journey;
    gw_turns turns; /* of a bundle's trips */
    gw_fields fields;
    uint64_t outcomes[GW_INVALID + 1], expanded, scanned;
} gw_clerk;

/* It stays where it was opened. */
typedef struct {
    gw_desk_options options;
    gw_query_format format;
    gw_reporter reporter;
    gw_quick_rows quick;
    gw_planner planner;
    size_t index_bytes;
    gw_clerk *clerks; /* for each thread */
    long index_from;  /* the number, from 0, of the first query that the index answers */
} gw_desk;

/* The floors outlive the desk. */
bool gw_desk_open(gw_desk *desk, const gw_graphs *floors, const gw_desk_options *options, gw_error *error);
void gw_desk_close(gw_desk *desk);

/* Each writes a whole report. */
bool gw_desk_answer_one(gw_desk *desk, const char *from, const char *to, gw_error *error);
bool gw_desk_answer_stream(gw_desk *desk, gw_reader *reader, gw_error *error);

/* The worst outcome so far, as an exit status. */
gw_status gw_desk_status(const gw_desk *desk);

/* The method for the query of that number. */
gw_method gw_desk_method(const gw_desk *desk, long query);

/* Builds every floor's index, once. */
bool gw_desk_add_index(gw_desk *desk, gw_error *error);

enum { GW_BUNDLE = 64 };

/* Queries that go through the router together, if they lie between two points of the only floor. */
typedef struct {
    gw_spot ends[GW_BUNDLE][2];
    bool is_invalid[GW_BUNDLE];
    gw_trip trips[GW_BUNDLE]; /* GW_INVALID for any other query */
    size_t count;
} gw_query_bundle;

bool gw_desk_route(const gw_desk *desk, gw_clerk *clerk, gw_method method, gw_query_bundle *bundle,
                   gw_error *error);

/* Then, for each query in turn: counts it, and unless its trip is GW_OK, leaves it in the clerk's journey. */
bool gw_desk_settle(const gw_desk *desk, gw_clerk *clerk, gw_method method, const gw_query_bundle *bundle,
                    size_t query, gw_error *error);

#endif
