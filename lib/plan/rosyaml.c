#include "base/path.h"
#include "base/yamlfile.h"
#include "plan/ros.h"

#include "base/number.h"
#include "base/options.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MOST_MEBIBYTES = 1 };

typedef struct {
    yaml_document_t document;
    const char *name;
} description;

/* Whether `key:` stands in the text, bare or quoted. */
static bool mentions_key(const char *text, const char *key) {
    for (const char *at = text; (at = strstr(at, key)) != NULL;) {
        const bool starts_word = at == text || strchr("\n\r\t {,\"'\xbf", at[-1]);
        at += strlen(key);
        if (starts_word && at[strspn(at, "\"' \t")] == ':')
            return true;
    }
    return false;
}

bool gw_is_ros_map(const gw_reader *reader) {
    const char *const text = gw_reader_bytes(reader);
    const bool is_document = text[0] == '<' || gw_reader_starts_with(reader, "%PDF");
    return !is_document && (mentions_key(text, "image") || mentions_key(text, "free_thresh"));
}

static bool bad_value(const description *file, const yaml_node_t *node, const char *key, const char *wanted,
                      gw_error *error) {
    return GW_FAIL_AT(error, file->name, gw_yaml_line(node), "%s must be %s", key, wanted);
}

/* An absent key is a failure if it is `needed`, and otherwise NULL. */
static bool find(description *file, const char *key, bool needed, const yaml_node_t **value,
                 gw_error *error) {
    const yaml_node_t *const root = yaml_document_get_root_node(&file->document);
    *value = NULL;
    if (!root || root->type != YAML_MAPPING_NODE)
        return GW_FAIL_AT(error, file->name, 0,
                          "a ROS map is lines of 'key: value', with a space after the colon");
    for (const yaml_node_pair_t *pair = root->data.mapping.pairs.start; pair < root->data.mapping.pairs.top;
         pair++) {
        const yaml_node_t *const name = yaml_document_get_node(&file->document, pair->key);
        if (strcmp(gw_yaml_scalar(name), key) != 0)
            continue;
        if (*value)
            return bad_value(file, name, key, "given only once", error);
        *value = yaml_document_get_node(&file->document, pair->value);
    }
    return *value || !needed ||
           GW_FAIL_AT(
               error, file->name, 0,
               "there is no '%s'; a ROS map needs image, resolution, origin, negate, occupied_thresh and "
               "free_thresh",
               key);
}

static bool read_number(description *file, const char *key, double least, double most, double *value,
                        gw_error *error) {
    const yaml_node_t *node = NULL;
    char wanted[80];
    (void)snprintf(wanted, sizeof wanted, "a number from %g to %g, with a decimal point", least, most);
    return find(file, key, true, &node, error) &&
           ((gw_parse_number(gw_yaml_scalar(node), value) && *value >= least && *value <= most) ||
            bad_value(file, node, key, wanted, error));
}

static bool read_origin(description *file, gw_frame *frame, gw_error *error) {
    const yaml_node_t *node = NULL;
    if (!find(file, "origin", true, &node, error))
        return false;
    double pose[3];
    bool valid = node->type == YAML_SEQUENCE_NODE &&
                 node->data.sequence.items.top - node->data.sequence.items.start == GW_COUNT(pose);
    for (size_t i = 0; valid && i < GW_COUNT(pose); i++) {
        const yaml_node_t *const item =
            yaml_document_get_node(&file->document, node->data.sequence.items.start[i]);
        valid = gw_parse_number(gw_yaml_scalar(item), &pose[i]) && fabs(pose[i]) <= 1e9;
    }
    if (!valid)
        return bad_value(file, node, "origin", "three numbers, [x, y, yaw], within 1e9", error);
    /* Adding zero turns -0 into 0. */
    frame->origin = (gw_xy){pose[0] + 0.0, pose[1] + 0.0};
    gw_frame_turn(frame, pose[2] + 0.0);
    return true;
}

static bool read_rule(description *file, gw_ros_rule *rule, gw_error *error) {
    const yaml_node_t *mode = NULL;
    const yaml_node_t *negate = NULL;
    if (!find(file, "mode", false, &mode, error) || !find(file, "negate", true, &negate, error) ||
        !read_number(file, "occupied_thresh", 0, 1, &rule->occupied_threshold, error) ||
        !read_number(file, "free_thresh", 0, 1, &rule->free_threshold, error))
        return false;
    const int mode_choice = mode ? gw_find_choice("trinary|scale|raw", gw_yaml_scalar(mode)) : GW_ROS_TRINARY;
    if (mode_choice < 0)
        return bad_value(file, mode, "mode", "trinary, scale or raw", error);
    rule->mode = (gw_ros_mode)mode_choice;
    const int truth = gw_find_choice("0|1|false|true|no|yes|off|on|n|y", gw_yaml_scalar(negate));
    rule->negate = truth % 2 == 1;
    return truth >= 0 || bad_value(file, negate, "negate", "0 or 1", error);
}

static bool read_image_path(description *file, const gw_reader *reader, gw_ros_map *map, gw_error *error) {
    const yaml_node_t *node = NULL;
    if (!find(file, "image", true, &node, error))
        return false;
    const char *const path = gw_yaml_scalar(node);
    GW_SCOPED char *whole = gw_path_beside(reader->name, path, error);
    if (!whole)
        return false;
    const int size = snprintf(map->image, sizeof map->image, "%s", whole);
    return (path[0] && strcmp(path, "-") != 0 && (size_t)size < sizeof map->image) ||
           bad_value(file, node, "image", "the path of a file", error);
}

bool gw_ros_map_read(gw_ros_map *map, gw_reader *reader, gw_error *error) {
    *map = (gw_ros_map){0};
    description file = {.name = reader->name};
    GW_DEFER(yaml_parser_delete) yaml_parser_t parser = {0};
    if (!gw_yaml_open(&parser, reader, "a ROS map's description", MOST_MEBIBYTES, error) ||
        !gw_yaml_load(&parser, &file.document, file.name, "write 'key: value' lines, with spaces and no tabs",
                      error))
        return false;
    const bool read = read_image_path(&file, reader, map, error) &&
                      read_number(&file, "resolution", 1e-9, 1e6, &map->frame.metres_per_pixel, error) &&
                      read_origin(&file, &map->frame, error) && read_rule(&file, &map->rule, error);
    yaml_document_delete(&file.document);
    return read && gw_reader_take(reader, NULL, gw_reader_buffered(reader), error);
}
