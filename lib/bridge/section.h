/* Materials and cross-sections, in a model's units. */
#ifndef GW_BRIDGE_SECTION_H
#define GW_BRIDGE_SECTION_H

#include "base/units.h"
#include "bridge/traffic.h"
#include "frame/structure.h"

#include <string.h>

enum { GW_NAME_ROOM = 64 };

typedef enum { GW_STEEL, GW_ALUMINIUM, GW_TIMBER, GW_WIRE } gw_substance;

typedef struct {
    char name[GW_NAME_ROOM];
    gw_substance substance;
    double elasticity, rigidity, density, expansion; /* expansion: for each degree of the model's scale */
    /* Stresses: yield for metals, breaking for wire, characteristic for timber. All 0 if it has no strength.
     */
    double tension, compression, bending, shear;
    double price; /* of a kilogram */
} gw_stock;

typedef enum { GW_ROUND, GW_RECTANGLE, GW_TUBE, GW_BOX, GW_I_SHAPE, GW_OWN_SHAPE } gw_section_shape;

/* Depth lies along the member's z axis, and width along its y. */
typedef struct {
    char name[GW_NAME_ROOM];
    gw_section_shape shape;
    double depth, width; /* both the diameter, if it is round */
    double web, flange;  /* thicknesses; both the wall, for a tube */
    /* Filled by gw_section_measure, unless the shape is the user's own; a modulus that is 0 is unknown. */
    double area, torsion, warping;
    double inertia[2], elastic_modulus[2], plastic_modulus[2]; /* about y, and about z */
    double shear_area[2];                                      /* along y, and along z */
    double torsion_modulus;                                    /* torque over the greatest shear stress */
} gw_section;

/* Fails if the dimensions do not make that shape. */
bool gw_section_measure(gw_section *section, gw_error *error);

bool gw_is_same_section(const gw_section *a, const gw_section *b);

gw_profile gw_profile_of(const gw_section *section, const gw_stock *stock);

/* Whether lengths are in feet or inches; temperatures are then in degrees Fahrenheit, and otherwise Celsius.
 */
static inline bool gw_is_customary(gw_units units) {
    return units.metres == GW_FOOT || units.metres == GW_INCH;
}

/* "steel345|...". */
extern const char GW_STOCK_NAMES[];

/* A built-in material; false if there is none of that name. */
bool gw_find_stock(const char *name, gw_units units, gw_stock *stock);

/* The catalogue that sizing chooses from: the sections of one shape, by rising area. False past the last.
   Their names, such as box300x200x10 (millimetres), are built-in sections in any bridge file. */
bool gw_catalogue_section(gw_section_shape shape, size_t position, gw_units units, gw_section *section);

/* The section that such a name describes, in the catalogue or not; false for any other name. */
bool gw_find_section(const char *name, gw_units units, gw_section *section);

/* "round|rect|tube|box|i", in the order of the shapes. */
extern const char GW_SHAPE_NAMES[];

/* Points at the dimensions that define a section's shape, in the order in which they are written, and
   returns their number. A box's last may be left out. */
int gw_section_dimensions(gw_section *section, double *dimensions[4]);

#endif
