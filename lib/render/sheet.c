/* Pictures at a lower resolution, and work on their rows. */
#include "base/threads.h"
#include "render/effectparts.h"

enum { BAND = 24 }; /* rows in a task */

gw_pixel_sheet gw_sheet_over(const gw_shot *shot, float *values, int shrink) {
    return (gw_pixel_sheet){values, (shot->width + shrink - 1) / shrink, (shot->height + shrink - 1) / shrink,
                            shrink};
}

/* The two squares whose middles lie on either side of a position, and how far it is towards the second. */
typedef struct {
    int low, high;
    float part;
} between;

static between locate(double position, int shrink, int count) {
    const double at = position / shrink - 0.5;
    const int low = gw_floor_within(at, 0, count - 1);
    return (between){low, GW_MIN(low + 1, count - 1), gw_float_within((float)(at - low), 0, 1)};
}

static float mix(float from, float to, float part) {
    return from + (to - from) * part;
}

float gw_sheet_at(const gw_pixel_sheet *sheet, double column, double row) {
    const between x = locate(column, sheet->shrink, sheet->width);
    const between y = locate(row, sheet->shrink, sheet->height);
    const float *const above = gw_sheet_row(sheet, y.low);
    const float *const below = gw_sheet_row(sheet, y.high);
    return mix(mix(above[x.low], above[x.high], x.part), mix(below[x.low], below[x.high], x.part), y.part);
}

static void double_line(float *from, float *to, ptrdiff_t count) {
    from[-1] = from[0];
    from[count] = from[count - 1];
    GW_SIDE_BY_SIDE for (ptrdiff_t x = 0; x < count; x++) {
        to[2 * x] = mix(from[x], from[x - 1], 0.25F);
        to[2 * x + 1] = mix(from[x], from[x + 1], 0.25F);
    }
}

GW_FOR_EACH_WIDTH void gw_stretch_sheet(const gw_pixel_sheet *sheet, int row, float *const lines[2]) {
    const between y = locate(row + 0.5, sheet->shrink, sheet->height);
    const float *const above = gw_sheet_row(sheet, y.low);
    const float *const below = gw_sheet_row(sheet, y.high);
    const int width = sheet->width;
    float *const first = lines[sheet->shrink == 2];
    GW_SIDE_BY_SIDE for (int x = 0; x < width; x++) first[x] = mix(above[x], below[x], y.part);
    if (sheet->shrink == 4)
        double_line(lines[0], lines[1], width);
    double_line(lines[1], lines[0], width * sheet->shrink / 2);
}

typedef struct {
    int width, rows;
    gw_row_work *work;
    const void *context;
} row_job;

static bool work_band(void *context, size_t band, int worker, gw_error *error) {
    (void)worker;
    const row_job *const job = context;
    const size_t length = (size_t)job->width + 2 * GW_LINE_MARGIN;
    GW_SCOPED float *scratch = NULL;
    if (!GW_NEW(scratch, GW_SCRATCH_LINES * length, error))
        return false;
    float *lines[GW_SCRATCH_LINES];
    for (size_t i = 0; i < GW_SCRATCH_LINES; i++)
        lines[i] = scratch + i * length + GW_LINE_MARGIN;
    for (int row = (int)band * BAND; row < GW_MIN(((int)band + 1) * BAND, job->rows); row++)
        job->work(job->context, row, lines);
    return true;
}

bool gw_work_rows(const gw_shot *shot, int rows, gw_row_work *work, const void *context, gw_error *error) {
    row_job job = {shot->width, rows, work, context};
    return gw_run_tasks(shot->threads, (size_t)(rows + BAND - 1) / BAND, work_band, &job, error);
}
