/* The parameters of WOFOST 7.2 for a crop, its soil and its site, by WOFOST's names and in its units.
   docs/reference/crop-model.md says what each means. */
#ifndef GW_CROP_PARAMETERS_H
#define GW_CROP_PARAMETERS_H

#include "base/reader.h"
#include "base/writer.h"

/* clang-format off */
typedef enum {
    /* The crop's numbers. DMFRAC (dry over fresh yield, 0 if unknown), TRANSPLANTED and FLOODED (0 or 1) are
       not WOFOST's: they say how the crop is usually grown and weighed, and the model does not read them. */
    GW_TBASEM, GW_TEFFMX, GW_TSUMEM, GW_IDSL, GW_DLO, GW_DLC, GW_TSUM1, GW_TSUM2, GW_DVSI, GW_DVSEND,
    GW_VERNBASE, GW_VERNSAT, GW_VERNDVS, GW_TDWI, GW_RGRLAI, GW_SPA, GW_SPAN, GW_TBASE,
    GW_CVL, GW_CVO, GW_CVR, GW_CVS, GW_Q10, GW_RML, GW_RMO, GW_RMR, GW_RMS, GW_PERDL,
    GW_CFET, GW_DEPNR, GW_IAIRDU, GW_IOX, GW_RDI, GW_RRI, GW_RDMCR, GW_DMFRAC, GW_TRANSPLANTED, GW_FLOODED,
    /* The soil's and the site's. */
    GW_SMW, GW_SMFCF, GW_SM0, GW_CRAIRC, GW_SOPE, GW_KSUB, GW_RDMSOL,
    GW_WAV, GW_SMLIM, GW_SSI, GW_SSMAX, GW_NOTINF, GW_IFUNRN,
    /* The crop's tables: by temperature, then by development stage. */
    GW_DTSMTB, GW_VERNRTB, GW_EFFTB, GW_TMPFTB, GW_TMNFTB,
    GW_SLATB, GW_SSATB, GW_KDIFTB, GW_AMAXTB, GW_RFSETB, GW_FRTB, GW_FLTB, GW_FSTB, GW_FOTB,
    GW_RDRRTB, GW_RDRSTB,
    GW_PARAMETER_COUNT /* also: no such parameter */
} gw_parameter;
/* clang-format on */

enum {
    GW_FIRST_CURVE = GW_DTSMTB,
    GW_CURVE_COUNT = GW_PARAMETER_COUNT - GW_FIRST_CURVE,
    GW_CURVE_POINTS = 16,
    GW_PARAMETER_NAME_ROOM = 64
};

/* Which parameters to read or write. */
typedef enum { GW_CROP_PART = 1, GW_SOIL_PART = 2, GW_BOTH_PARTS = 3 } gw_parameter_part;

/* Straight lines between points of rising x, level beyond the ends. */
typedef struct {
    int count;
    struct {
        double x, y;
    } points[GW_CURVE_POINTS];
} gw_curve;

/* A plain value: copy it to vary it. Zero has nothing given. */
typedef struct {
    char crop_name[GW_PARAMETER_NAME_ROOM], soil_name[GW_PARAMETER_NAME_ROOM]; /* CRPNAM, SOLNAM; or empty */
    bool given[GW_PARAMETER_COUNT];
    double values[GW_FIRST_CURVE];   /* values[GW_TSUM1]; read one that may be left out by the call below */
    gw_curve curves[GW_CURVE_COUNT]; /* curves[GW_AMAXTB - GW_FIRST_CURVE] */
} gw_parameters;

/* In any letter case. GW_PARAMETER_COUNT if there is none. */
gw_parameter gw_parameter_find(const char *name);
const char *gw_parameter_name(gw_parameter which);
gw_parameter_part gw_parameter_part_of(gw_parameter which);

static inline bool gw_parameter_is_curve(gw_parameter which) {
    return (int)which >= GW_FIRST_CURVE;
}

/* A number as given, or else its default. For a table, its largest y. */
double gw_parameters_get(const gw_parameters *parameters, gw_parameter which);

/* Reads `NAME VALUE...` lines over what is there. Those of the other part are checked and passed over, so
   one file may serve as both. It may hold nothing of `part`: see gw_parameters_check. */
bool gw_parameters_read(gw_reader *reader, gw_parameter_part part, gw_parameters *parameters,
                        gw_error *error);

/* Replaces one part, with its name, by that of `from`. */
void gw_parameters_take(gw_parameters *parameters, const gw_parameters *from, gw_parameter_part part);

/* Sets a number, or a table from x y pairs. A value out of the parameter's range is an error. */
bool gw_parameters_set(gw_parameters *parameters, gw_parameter which, const double *values, size_t count,
                       gw_error *error);

/* Multiplies a number, or each y of a table. */
bool gw_parameters_scale(gw_parameters *parameters, gw_parameter which, double factor, gw_error *error);

/* Whether the part has all that the model needs, and its values agree with each other. Call it after the
   last change and before a season. */
bool gw_parameters_check(const gw_parameters *parameters, gw_parameter_part part, gw_error *error);

/* Writes what is given, each with its meaning as a comment, so that it reads back exactly. */
void gw_parameters_write(gw_writer *writer, const gw_parameters *parameters, gw_parameter_part part);

double gw_curve_at(const gw_curve *curve, double x);

#endif
