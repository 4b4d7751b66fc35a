/* What egress prints. docs/egress.md describes the columns. */
#ifndef GW_EGRESS_TABLES_H
#define GW_EGRESS_TABLES_H

#include "egress/sheet.h"

#define GW_EGRESS_TABLES "summary|places|exits|floors|openings|cutoff|path|cells|field"

typedef enum {
    GW_EGRESS_SUMMARY,
    GW_EGRESS_PLACES,
    GW_EGRESS_EXITS,
    GW_EGRESS_FLOORS,
    GW_EGRESS_OPENINGS,
    GW_EGRESS_CUT_OFF,
    GW_EGRESS_PATH,
    GW_EGRESS_CELLS,
    GW_EGRESS_FIELD
} gw_egress_table;

/* The summary and the exits need a study that lost exits. */
bool gw_put_egress_table(const gw_egress_sheet *sheet, gw_egress_table table, gw_error *error);

void gw_put_egress_summary(const gw_egress_sheet *sheet);

/* One line for each unusable exit, and for each reason why the building fails. */
bool gw_put_egress_warnings(const gw_egress_sheet *sheet, const char *tool, gw_error *error);

#endif
