/* Grids, Moving AI maps and the descriptions of ROS maps. */
#include "fuzz/harness/target.h"

#include "grid/gridfile.h"
#include "plan/ros.h"

static bool read_grids(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_grids_free) gw_grids grids = {0};
    if (!gw_grids_read(&grids, &trial->reader, error))
        return false;
    for (size_t i = 0; i < grids.count; i++)
        gw_put_pbm_grid(&trial->saved, &grids.items[i]);
    return true;
}

static bool read_ros_map(fuzz_trial *trial, gw_error *error) {
    gw_ros_map map;
    return !gw_is_ros_map(&trial->reader) || gw_ros_map_read(&map, &trial->reader, error);
}

const char fuzz_name[] = "plans/map.yaml";
fuzz_parser *const fuzz_parsers[] = {read_grids, read_ros_map, NULL};
