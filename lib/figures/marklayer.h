/* What is marked on a floor: openings, outlines, places, exits, stairs and lifts. */
#ifndef GW_FIGURES_MARKLAYER_H
#define GW_FIGURES_MARKLAYER_H

#include "draw/callouts.h"
#include "figures/plankey.h"
#include "figures/planpanel.h"

typedef struct {
    gw_key_kind kind;
    const char *name; /* "" for none; borrowed */
    gw_site a, b;
} gw_pin;

typedef GW_LIST(gw_pin) gw_pins;

/* Lists what those layers show of the panel's field or, without one, of its grid; lowest first. */
bool gw_list_pins(gw_pins *pins, const gw_plan_panel *panel, unsigned layers, gw_error *error);

/* Draws them, and keeps labels off them. */
bool gw_draw_pins(const gw_pins *pins, const gw_plan_view *view, gw_callouts *labels, gw_canvas *canvas,
                  gw_error *error);

/* Names them as far as there is room, exits first, except where a route's end has done so. */
bool gw_label_pins(const gw_pins *pins, const gw_plan_panel *panel, gw_callouts *labels, gw_canvas *canvas,
                   gw_error *error);

#endif
