#include "base/table.h"
#include "bridge/study.h"
#include "challenge/crossing.h"

const char *gw_crossing_outcome_name(gw_crossing_outcome outcome) {
    return (const char *const[]){"crossed", "collapsed", "stuck"}[outcome];
}

static void put_figure(gw_writer *writer, const char *quantity, double value, int decimals,
                       const char *unit) {
    if (isfinite(value))
        gw_put_summary_number(writer, quantity, value, decimals, unit);
    else
        gw_put_summary_text(writer, quantity, "-");
}

void gw_put_crossing_summary(gw_writer *writer, const gw_crossing *crossing, double score) {
    const bool is_rated = crossing->peak_member != UINT32_MAX;
    gw_put_summary_header(writer);
    gw_put_summary_text(writer, "outcome", gw_crossing_outcome_name(crossing->outcome));
    put_figure(writer, "score", score, 0, "");
    gw_put_summary_text(writer, "cause", *crossing->cause.cause ? crossing->cause.cause : "-");
    put_figure(writer, "time", crossing->time, 3, "s");
    put_figure(writer, "failures", (double)crossing->failure_count, 0, "");
    put_figure(writer, "utilisation", is_rated ? crossing->peak_utilisation : NAN, 4, "");
    gw_put_summary_text(writer, "governing_member",
                        is_rated ? crossing->bridge->structure.members.items[crossing->peak_member].name
                                 : "-");
    gw_put_summary_text(writer, "governing_check", is_rated ? gw_check_name(crossing->peak_check) : "-");
    put_figure(writer, "governing_time", is_rated ? crossing->peak_time : NAN, 3, "s");
    put_figure(writer, "deflection", 1000 * crossing->deflection, 4, "mm");
    put_figure(writer, "static_deflection", 1000 * crossing->static_deflection, 4, "mm");
    put_figure(writer, "amplification", crossing->amplification, 4, "");
    put_figure(writer, "frequency", crossing->frequency, 3, "Hz");
    put_figure(writer, "energy_error", 100 * crossing->energy_error, 4, "%");
    put_figure(writer, "step", 1000 * crossing->step, 4, "ms");
}

static void put_cell(gw_writer *writer, double value, int decimals) {
    gw_put_char(writer, '\t');
    if (isfinite(value))
        gw_put_trimmed(writer, value, decimals);
    else
        gw_put_char(writer, '-');
}

void gw_put_crossing_history(gw_writer *writer, const gw_crossing *crossing) {
    const size_t width = crossing->history.columns.count;
    for (size_t i = 0; i < width; i++) {
        gw_put_field(writer, crossing->history.columns.items[i].name, '\t');
        gw_put_char(writer, i + 1 < width ? '\t' : '\n');
    }
    for (size_t first = 0; first < crossing->history.values.count; first += width) {
        const double *const row = crossing->history.values.items + first;
        gw_put_trimmed(writer, row[0], 7);
        for (size_t i = 1; i < width; i++)
            put_cell(writer, row[i], 5);
        gw_put_char(writer, '\n');
    }
}

void gw_put_crossing_events(gw_writer *writer, const gw_crossing *crossing) {
    static const char *const kinds[] = {"failure", "fall", "impact", "splash"};
    gw_put(writer, "time_s\tevent\twhat\tcheck\tx_m\ty_m\tz_m\tenergy_kj\tcount\n");
    for (size_t i = 0; i < crossing->cues.count; i++) {
        const gw_cue *const cue = &crossing->cues.items[i];
        gw_put_trimmed(writer, cue->time, 4);
        gw_put_format(writer, "\t%s\t", kinds[cue->kind]);
        gw_put_field(writer, cue->what, '\t');
        gw_put_format(writer, "\t%s", cue->kind == GW_MEMBER_FAILED ? gw_check_name(cue->check) : "-");
        for (int axis = 0; axis < 3; axis++)
            put_cell(writer, gw_component(cue->at, axis), 2);
        put_cell(writer, cue->energy / 1000, 3);
        gw_put_format(writer, "\t%d\n", cue->count);
    }
}

void gw_put_crossing_envelope(gw_writer *writer, const gw_crossing *crossing) {
    const gw_structure *const structure = &crossing->bridge->structure;
    gw_put(writer, "member");
    for (int effect = 0; effect < GW_EFFECTS; effect++)
        gw_put_format(writer, "\t%s_min\t%s_max", GW_EFFECT_NAMES[effect], GW_EFFECT_NAMES[effect]);
    gw_put_char(writer, '\n');
    for (size_t member = 0; crossing->envelope && member < structure->members.count; member++) {
        gw_put_field(writer, structure->members.items[member].name, '\t');
        for (int i = 0; i < 2 * GW_EFFECTS; i++)
            put_cell(writer, crossing->envelope[member].at[i / 2][i % 2], 4);
        gw_put_char(writer, '\n');
    }
}
