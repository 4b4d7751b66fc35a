#include "common/building.h"

#include "route/graphfile.h"

static bool add_hazards(const gw_call *call, gw_hazards *hazards, gw_given option, gw_error *error) {
    if (option.letter == 'X')
        return GW_READ_INPUT(call, option.value, gw_hazards_read, hazards, error);
    return option.letter != 'x' || gw_hazard_add(hazards, option.value, error);
}

bool gw_read_hazards(const gw_call *call, gw_hazards *hazards, gw_error *error) {
    hazards->is_world = gw_option_text(call, 'w') != NULL;
    for (size_t i = 0; i < call->given.count; i++)
        if (!add_hazards(call, hazards, call->given.items[i], error))
            return false;
    return true;
}

bool gw_read_building(const gw_call *call, const char *path, gw_graphs *floors, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    if (!gw_open_input(call, path, &reader, error) || !gw_graphs_read(floors, &reader, error))
        return false;
    return gw_floors_check(floors, error) || gw_error_locate(error, reader.name, 0);
}

bool gw_read_floors(const gw_call *call, const char *path, gw_graphs *floors, gw_error *error) {
    if (!gw_read_building(call, path, floors, error))
        return false;
    GW_DEFER(gw_hazards_free) gw_hazards hazards = {.floors = floors};
    return gw_read_hazards(call, &hazards, error) && gw_hazards_apply(&hazards, call->threads, error);
}
