/* Taking names, numbers and properties from a line of a scene. */
#include "base/number.h"
#include "scene/sceneparser.h"

#include <strings.h>

bool gw_scene_take_if(gw_scene_parser *p, const char *word) {
    const bool found = gw_scene_has_more(p) && strcasecmp(p->words.items[p->next], word) == 0;
    p->next += found;
    return found;
}

bool gw_scene_take_name(gw_scene_parser *p, const char *what, const char **name, gw_error *error) {
    if (!gw_scene_has_more(p))
        return GW_FAIL(error, "the name of the %s is missing", what);
    *name = p->words.items[p->next++];
    return true;
}

bool gw_scene_take_known(gw_scene_parser *p, const gw_names *names, const char *what, uint32_t *number,
                         gw_error *error) {
    const char *name = NULL;
    return gw_scene_take_name(p, what, &name, error) &&
           ((*number = gw_names_find(names, name)) != GW_UNSET ||
            GW_FAIL(error, "there is no %s '%.60s' above this line", what, name));
}

bool gw_scene_take_numbers(gw_scene_parser *p, const char *what, size_t count, double *values,
                           gw_error *error) {
    if (p->next + count > p->words.count)
        return GW_FAIL(error, "'%s' needs %zu number%s", what, count, count == 1 ? "" : "s");
    for (size_t i = 0; i < count; i++) {
        if (!gw_field_number(p->words.items[p->next++], ' ', &values[i], error))
            return false;
        if (fabs(values[i]) > GW_SCENE_NUMBER_LIMIT)
            return GW_FAIL(error, "%g is too large; the limit is %g", values[i], GW_SCENE_NUMBER_LIMIT);
    }
    return true;
}

bool gw_scene_take_end(const gw_scene_parser *p, gw_error *error) {
    return !gw_scene_has_more(p) ||
           GW_FAIL(error, "'%.60s' does not belong on this line", p->words.items[p->next]);
}

bool gw_scene_take_property(gw_scene_parser *p, const gw_property *property, unsigned kind, void *owner,
                            gw_error *error) {
    const bool is_color = gw_scene_take_if(p, "color");
    while (property->name &&
           !(property->kinds >> kind & 1 &&
             (is_color ? strcmp(property->name, "colour") == 0 : gw_scene_take_if(p, property->name))))
        property++;
    if (!property->name) {
        p->next -= is_color;
        return gw_scene_take_end(p, error);
    }
    double values[3];
    /* One number will do for a pair. */
    const bool is_pair = property->count == 2;
    if (!gw_scene_take_numbers(p, property->name, is_pair ? 1 : property->count, values, error))
        return false;
    if (is_pair && gw_scene_has_more(p) && gw_scan_number(p->words.items[p->next], &values[1])) {
        if (!gw_scene_take_numbers(p, property->name, 1, &values[1], error))
            return false;
    } else if (is_pair) {
        values[1] = values[0];
    }
    for (size_t i = 0; i < property->count; i++)
        if (values[i] < property->least || values[i] > property->most)
            return GW_FAIL(error, "'%s' runs from %g to %g", property->name, property->least, property->most);
    memcpy((char *)owner + property->offset, values, property->count * sizeof *values);
    return true;
}
