/* What the stages that read an architect's drawing share. drawing.c runs them in the order of this header.
   Lengths are in the sheet's pixels, and nearly every limit is a share of the width of a door. */
#ifndef GW_PLAN_SHEET_H
#define GW_PLAN_SHEET_H

#include "grid/pieces.h"
#include "grid/xy.h"
#include "image/image.h"

#include <math.h>

/* A thin circular stroke. It runs from the direction `start` through `span` radians, clockwise on the page.
 */
typedef struct {
    gw_xy centre;
    double radius, start, span;
    double pen; /* the stroke's width */
} gw_ink_curve;

typedef GW_LIST(gw_ink_curve) gw_curves;

typedef struct {
    gw_xy hinge;
    gw_xy shut, open; /* unit vectors: along the doorway, and along the leaf as it is drawn */
    gw_xy inward;     /* square to the doorway, on the side of the swing */
    double width, pen;
    double depth;  /* of the sills behind the doorway */
    bool is_clear; /* no line is drawn across the doorway */
    bool is_ajar;
    bool is_paired; /* one leaf of a double door */
} gw_swing;

/* How the walls stand out from the furniture and the other lines. */
typedef enum { GW_THICK_WALLS, GW_OUTLINED_WALLS, GW_ONE_PEN } gw_wall_style;

enum { GW_HALO = 3 }; /* pixels around a stroke in which blur and JPEG ripples lie */

/* In door widths. */
static const double GW_THICKEST_HOLLOW = 0.55;

typedef struct {
    gw_image greys;
    int threads;
    gw_stencil ink;   /* whatever is darker than the paper or floor around it */
    gw_stencil toned; /* the ink that is dark enough for the filling of a wall */
    gw_stencil dark;  /* the ink that is about as dark as the walls */
    gw_stencil drawn; /* the ink without letters, dashes and specks */
    GW_LIST(gw_swing) doors;
    double door;     /* the usual width of a door */
    double pen;      /* the usual width of a swing's stroke */
    double letter;   /* the usual size of a letter; 0 without words */
    int wall_grey;   /* the lightest grey that is surely wall */
    double thinnest; /* the least width of a solid wall */
    gw_wall_style style;
    /* Each of these holds the one before: */
    gw_stencil runs;           /* solid walls longer than a door's leaf */
    gw_stencil firm;           /* with short ones and columns, where no sliding door is cut */
    gw_stencil solid;          /* with hatched and grey walls */
    gw_stencil bands;          /* with hollow walls and glazing */
    gw_stencil walls;          /* all that is shut */
    GW_LIST(gw_opening) spans; /* thin lines from one wall to another */
    GW_LIST(gw_opening) openings;
} gw_sheet;

/* drawingink.c. Sets ink, toned and dark. An even tone wider than `widest` is floor, unless it is the walls'.
 */
bool gw_find_ink(gw_sheet *sheet, double widest, gw_error *error);

/* drawingarcs.c */
bool gw_find_arcs(gw_curves *arcs, const gw_stencil *ink, gw_error *error);

/* drawingdoors.c. Sets the doors, their width and their pen; no doors unless some are beyond doubt. */
bool gw_find_doors(gw_sheet *sheet, const gw_curves *arcs, gw_error *error);
/* Once the walls are known: adds the doors whose arcs are too overwritten to trace, from their sills. */
bool gw_find_hidden_doors(gw_sheet *sheet, gw_error *error);

/* drawingtext.c. Makes the stencil of the letters, and gives their usual size: 0 if there are no words. */
bool gw_find_lettering(gw_stencil *letters, double *size, const gw_stencil *ink, gw_error *error);

/* drawingwalls.c. Sets the walls, through the next four files. */
bool gw_find_walls(gw_sheet *sheet, gw_error *error);

/* drawingcolumns.c */
bool gw_find_columns(gw_stencil *columns, const gw_stencil *letters, const gw_sheet *sheet, gw_error *error);
/* A dense letter blurs into a compact shape too, but a mottled one. Narrows the choice to one kind. */
typedef enum { GW_EVEN, GW_MOTTLED } gw_ink_grain;
void gw_choose_by_texture(gw_pieces *pieces, const gw_sheet *sheet, gw_ink_grain texture);

/* drawingsolid.c. Sets the style, runs, firm and solid. */
bool gw_find_solid_walls(gw_sheet *sheet, const gw_stencil *columns, gw_error *error);
/* Keeps what lies in a straight run, which may go on through doorways, with its ragged edges. */
bool gw_keep_runs(gw_stencil *mask, const gw_sheet *sheet, double length, gw_error *error);

/* drawinghollow.c. Sets the bands, and makes the stencil of those that are one plain oblong. */
bool gw_find_hollow_walls(gw_sheet *sheet, gw_stencil *oblongs, gw_error *error);

/* drawingspans.c. Lists the spans between these walls, and paints them. */
bool gw_find_spans(gw_sheet *sheet, const gw_stencil *walls, gw_stencil *painted, gw_error *error);

/* drawingcuts.c. Opens the doors and closes the cracks. */
bool gw_cut_doorways(gw_sheet *sheet, gw_error *error);
/* Adds the doorways, as if they were walled up. */
void gw_shut_doorways(gw_stencil *mask, const gw_sheet *sheet);
/* Adds the floor that the leaf sweeps, with the leaf and the arc. */
void gw_paint_swing(gw_stencil *mask, const gw_swing *door);
/* Lists a doorway where it is narrowest, if it is open. Both leaves of a double door give the same one. */
bool gw_list_opening(gw_sheet *sheet, gw_xy middle, gw_xy along, double width, gw_error *error);

/* drawingsliding.c */
bool gw_cut_sliding_doors(gw_sheet *sheet, gw_error *error);

/* drawingbare.c. Instead of all the stages after the doors, if there are none. */
bool gw_read_without_doors(gw_grid *floor, gw_sheet *sheet, gw_error *error);

/* drawing.c. Gives the floor the sheet's walls and openings, at the image's own size. */
bool gw_hand_over(gw_grid *floor, const gw_sheet *sheet, gw_error *error);

/* The share of a straight line, from `first` to `last` along it, that has a set pixel within `slack`. */
static inline double gw_ink_cover(const gw_stencil *mask, gw_xy from, gw_xy along, double first, double last,
                                  int slack) {
    const int count = GW_MIN(GW_MAX((int)(last - first), 1), 48);
    int covered = 0;
    for (int i = 0; i < count; i++) {
        const gw_xy at = gw_moved(from, along, first + (last - first) * (i + 0.5) / count);
        int aside = -slack;
        while (aside <= slack && !gw_stencil_has(mask, gw_moved(at, gw_square_to(along), aside)))
            aside++;
        covered += aside <= slack;
    }
    return (double)covered / count;
}

#endif
