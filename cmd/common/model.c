#include "common/model.h"

#include <strings.h>

enum { PIECE_LIMIT = 256, MODE_LIMIT = 500 };

bool gw_read_elements(const gw_call *call, gw_bridge *bridge, gw_error *error) {
    const int shear = gw_option_choice(call, 's');
    bridge->analysis.has_no_shear = shear ? shear == 2 : bridge->analysis.has_no_shear;
    return gw_option_count(call, 'p', PIECE_LIMIT, &bridge->analysis.pieces, error);
}

static bool read_analysis(const gw_call *call, gw_bridge *bridge, gw_error *error) {
    gw_analysis_options *const options = &bridge->analysis;
    const int order = gw_option_choice(call, 'a');
    const int mass = gw_option_choice(call, 'M');
    int modes = 0;
    options->is_second_order = order ? order == 2 : options->is_second_order;
    options->mass = mass ? (gw_mass_kind)(mass - 1) : options->mass;
    if (!gw_read_elements(call, bridge, error) || !gw_option_count(call, 'n', MODE_LIMIT, &modes, error))
        return false;
    bridge->mode_count = modes ? (size_t)modes : bridge->mode_count;
    return true;
}

static bool read_traffic(const gw_call *call, gw_study *study, gw_error *error) {
    const char *const name = gw_option_text(call, 'v');
    study->driving.headings = (gw_headings)gw_option_choice(call, 'd');
    study->curve = (gw_column_curve)gw_option_choice(call, 'C');
    study->has_traffic = name ? strcasecmp(name, "none") != 0 : study->bridge.deck.tracks.count > 0;
    study->traffic = gw_plain_traffic("no traffic", study->bridge.units);
    return !study->has_traffic ||
           (gw_bridge_traffic(&study->bridge, name ? name : "hl93", &study->traffic, error) &&
            (study->bridge.deck.tracks.count ||
             GW_FAIL(error, "a moving load needs a deck, and this model has none; leave out -v")));
}

bool gw_take_study(const gw_call *call, gw_reader *reader, gw_study *study, gw_error *error) {
    *study = (gw_study){.only = gw_option_text(call, 'c'),
                        .threads = call->threads,
                        .slice = call->slice,
                        .slices = call->slices};
    return gw_bridge_read(&study->bridge, reader, error) && read_analysis(call, &study->bridge, error) &&
           read_traffic(call, study, error);
}

bool gw_read_study(const gw_call *call, gw_study *study, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    return gw_open_input(call, gw_operand(call, 0), &reader, error) &&
           gw_take_study(call, &reader, study, error);
}
