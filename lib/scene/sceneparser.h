/* What the parts of the scene's reader share. Only they include it. */
#ifndef GW_SCENE_SCENEPARSER_H
#define GW_SCENE_SCENEPARSER_H

#include "base/names.h"
#include "base/record.h"
#include "scene/obj.h"
#include "scene/property.h"

typedef struct {
    char *name;
    gw_model_parts parts;
} gw_named_model;

typedef struct {
    gw_scene *scene;
    gw_fields words;
    size_t next; /* the first word not yet used */
    gw_names materials, meshes, nodes;
    const char *path; /* of the scene */
    gw_names model_names;
    GW_LIST(gw_named_model) models;
    GW_LIST(uint32_t) corners;
    gw_mesh *mesh; /* the block that is open, if any */
    gw_scene_track *track;
    int columns[3]; /* of that track: the terms of sceneplacing.c */
    size_t column_count;
    double last_degrees;
} gw_scene_parser;

static inline bool gw_scene_has_more(const gw_scene_parser *p) {
    return p->next < p->words.count;
}

/* In scenewords.c. Each moves past what it takes; `what` is for the message. */
bool gw_scene_take_if(gw_scene_parser *p, const char *word);
bool gw_scene_take_name(gw_scene_parser *p, const char *what, const char **name, gw_error *error);
bool gw_scene_take_known(gw_scene_parser *p, const gw_names *names, const char *what, uint32_t *number,
                         gw_error *error);
bool gw_scene_take_numbers(gw_scene_parser *p, const char *what, size_t count, double *values,
                           gw_error *error);
bool gw_scene_take_end(const gw_scene_parser *p, gw_error *error);

/* One of the list's properties that this kind has, into `owner`. */
bool gw_scene_take_property(gw_scene_parser *p, const gw_property *property, unsigned kind, void *owner,
                            gw_error *error);

/* In sceneplacing.c. The rest of a node's line; `take_other` gets each word that does not place it. */
typedef bool gw_scene_word_taker(gw_scene_parser *p, gw_scene_node *node, gw_error *error);
bool gw_scene_take_placement(gw_scene_parser *p, gw_scene_node *node, gw_scene_word_taker *take_other,
                             gw_error *error);

/* A `track` line, and one of the rows under it. */
bool gw_scene_read_track(gw_scene_parser *p, gw_error *error);
bool gw_scene_read_key(gw_scene_parser *p, gw_error *error);

#endif
