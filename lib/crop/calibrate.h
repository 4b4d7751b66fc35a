/* Fitting a crop's parameters to observed seasons. docs/reference/crop-varieties.md has the method. */
#ifndef GW_CROP_CALIBRATE_H
#define GW_CROP_CALIBRATE_H

#include "base/memory.h"
#include "crop/season.h"

/* Dates as day numbers; then dry yield and biomass in kg/ha, and the largest leaf area index. */
typedef enum {
    GW_SEEN_EMERGENCE,
    GW_SEEN_FLOWERING,
    GW_SEEN_MATURITY,
    GW_SEEN_YIELD,
    GW_SEEN_BIOMASS,
    GW_SEEN_LEAF_AREA,
    GW_SEEN_COUNT
} gw_seen;

static inline bool gw_seen_is_date(gw_seen quantity) {
    return quantity <= GW_SEEN_MATURITY;
}

/* Its column in a table of observations. */
const char *gw_seen_name(gw_seen quantity);

typedef struct {
    const gw_climate *climate;  /* borrowed */
    gw_parameters parameters;   /* the crop to start from, on this trial's soil */
    gw_season_request request;  /* its `parameters` are not read */
    double seen[GW_SEEN_COUNT]; /* NaN where not observed */
    size_t group;               /* from 0, with none skipped: those of a group are left out together */
    long line;                  /* for messages */
} gw_trial;

enum { GW_FIT_LIMIT = 12, GW_FOLD_LIMIT = 10 };

/* The parameters to fit. The value of a table is its largest y. */
typedef struct {
    size_t count;
    struct gw_fitted {
        gw_parameter which;
        double least, most;
        double steps; /* in a unit: values are rounded to these */
    } items[GW_FIT_LIMIT];
} gw_fit;

/* From "TSUM1,AMAXTB,SPAN=25:45". Without bounds a parameter keeps to those plausible for the crop. */
bool gw_fit_parse(const char *text, const gw_parameters *crop, gw_fit *fit, gw_error *error);

/* Gives each of the fit's parameters its value. */
bool gw_fit_apply(const gw_fit *fit, const double *values, gw_parameters *parameters, gw_error *error);

/* With the crop as given, as fitted to all trials, and as fitted without the trial's own group. */
typedef enum { GW_BEFORE, GW_AFTER, GW_LEFT_OUT, GW_FIT_STAGES } gw_fit_stage;

typedef struct {
    double values[GW_SEEN_COUNT]; /* a date that was not reached is extrapolated from the last day */
    gw_season_status status;
    int end; /* the last day */
} gw_prediction;

typedef struct {
    double values[GW_FIT_LIMIT];
    gw_parameters crop;
    size_t folds;                              /* 0 with a single group: nothing can be left out */
    gw_prediction *predictions[GW_FIT_STAGES]; /* one for each trial */
} gw_calibration;

/* The same trials (one or more) and seed give the same bits on any number of threads. A trial at fault is
   named by its line in `file`. */
bool gw_calibrate(const gw_trial *trials, size_t count, const char *file, const gw_fit *fit, uint64_t seed,
                  int threads, gw_calibration *calibration, gw_error *error);
void gw_calibration_free(gw_calibration *calibration);

/* The fitted crop as a crop file, under comments that give what changed and the errors. */
void gw_put_calibrated_crop(gw_writer *writer, const gw_trial *trials, size_t count, const gw_fit *fit,
                            const gw_calibration *calibration);

/* The errors as a `summary` table. */
void gw_put_calibration_summary(gw_writer *writer, const gw_trial *trials, size_t count, const gw_fit *fit,
                                const gw_calibration *calibration);

/* A row for each observation, beside what was simulated. */
void gw_put_calibration_seasons(gw_writer *writer, const gw_trial *trials, size_t count,
                                const gw_calibration *calibration);

#endif
