#include "base/options.h"
#include "challenge/run.h"

#include <stdio.h>

/* A long crossing has about so many rows; a short one has a row for each step. */
enum { USUAL_ROWS = 4000, PROBE_ROOM = 3 * GW_NAME_ROOM };

static bool add_column(gw_transit *trial, const char *name, gw_error *error) {
    gw_crossing *const result = trial->result;
    if (!GW_RESERVE(result->history.columns, result->history.columns.count + 1, error))
        return false;
    (void)snprintf(result->history.columns.items[result->history.columns.count++].name,
                   sizeof result->history.columns.items->name, "%.127s", name);
    return true;
}

static bool names_effect(const char *text) {
    bool is_named = false;
    for (int effect = 0; effect < GW_EFFECTS; effect++)
        is_named |= !strncmp(text, GW_EFFECT_NAMES[effect], strlen(GW_EFFECT_NAMES[effect]));
    return is_named;
}

static bool parse_probe(const gw_bridge *bridge, char *text, gw_probe *probe, gw_error *error) {
    char *const colon = strrchr(text, ':');
    const int axis = colon ? gw_find_choice("ux|uy|uz", colon + 1) : -1;
    if (axis < 0) {
        gw_gauge gauge = {0};
        if (!colon || !names_effect(colon + 1))
            return GW_FAIL(
                error,
                "'%.80s' is no gauge; give NODE:ux, uy or uz, or MEMBER:EFFECT[@POSITION], as in AB:axial",
                text);
        const bool is_known = gw_parse_gauge(bridge, text, &gauge, error);
        *probe = (gw_probe){false, gauge.target, gauge.what, gauge.position};
        return is_known;
    }
    const size_t length = (size_t)(colon - text);
    for (uint32_t node = 0; node < bridge->structure.nodes.count; node++)
        if (!strncmp(bridge->structure.nodes.items[node].name, text, length) &&
            !bridge->structure.nodes.items[node].name[length]) {
            *probe = (gw_probe){true, node, axis, 0};
            return true;
        }
    return GW_FAIL(error, "there is no node '%.*s'", (int)length, text);
}

static bool add_probe(gw_transit *trial, const char *start, size_t length, gw_error *error) {
    char text[PROBE_ROOM];
    gw_probe probe;
    (void)snprintf(text, GW_NAME_ROOM * 2 - 8, "%.*s", (int)length, start);
    if (trial->probes.count == GW_PROBE_LIMIT)
        return GW_FAIL(error, "a history may have %d gauges", GW_PROBE_LIMIT);
    if (!parse_probe(trial->bridge, text, &probe, error))
        return false;
    (void)snprintf(text + strlen(text), GW_NAME_ROOM, "_%s",
                   probe.is_node            ? "mm"
                   : probe.what < GW_TORQUE ? "kn"
                                            : "knm");
    return GW_PUSH(trial->probes, error, probe) && add_column(trial, text, error);
}

bool gw_start_history(gw_transit *trial, gw_error *error) {
    static const char *const usual[] = {"time_s",    "x_m",     "deflection_mm",
                                        "static_mm", "load_kn", "utilisation"};
    for (size_t i = 0; i < GW_COUNT(usual); i++)
        if (!add_column(trial, usual[i], error))
            return false;
    for (const char *text = trial->settings->probes; text && *text; text += strspn(text, ", ")) {
        const size_t length = strcspn(text, ", ");
        if (length && !add_probe(trial, text, length, error))
            return false;
        text += length;
    }
    return true;
}

/* NAN for what has broken away. */
static double read_probe(const gw_transit *trial, const gw_probe *probe) {
    double forces[GW_EFFECTS];
    if (trial->has_fallen || (probe->is_node ? trial->dynamics.nodes[probe->target].mass == 0
                                             : trial->structure.members.items[probe->target].is_removed))
        return NAN;
    if (probe->is_node)
        return 1000 * trial->metres * gw_component(trial->dynamics.nodes[probe->target].shift, probe->what);
    gw_dynamic_forces(&trial->dynamics, probe->target, probe->position, false, forces);
    return forces[probe->what] * trial->newtons / 1000 * (probe->what < GW_TORQUE ? 1 : trial->metres);
}

bool gw_add_history_row(gw_transit *trial, gw_error *error) {
    gw_crossing *const result = trial->result;
    double load = 0;
    for (size_t i = 0; i < trial->moving.loads.count; i++)
        load -= trial->moving.loads.items[i].value.z * trial->newtons;
    const double usual[] = {trial->time,
                            trial->drivers[0].front,
                            1000 * trial->deflection,
                            1000 * trial->static_deflection,
                            load / 1000,
                            trial->use};
    trial->next_row = trial->time + trial->duration / USUAL_ROWS;
    for (size_t i = 0; i < GW_COUNT(usual) + trial->probes.count; i++)
        if (!GW_PUSH(result->history.values, error,
                     i < GW_COUNT(usual) ? usual[i]
                                         : read_probe(trial, &trial->probes.items[i - GW_COUNT(usual)])))
            return false;
    return true;
}
