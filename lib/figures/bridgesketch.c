#include "figures/bridgesketch.h"

#include <stdarg.h>
#include <stdio.h>

static const gw_colour ROADWAY = 0x145b6470;

void gw_sketch_free(gw_sketch *sketch) {
    free(sketch->strokes.items);
    free(sketch->underlay.items);
    free(sketch->tints.items);
    free(sketch->axles.items);
    free(sketch->labels.items);
    *sketch = (gw_sketch){0};
}

gw_stroke gw_member_stroke(const gw_structure *structure, size_t member, gw_colour colour, double rank) {
    const gw_member *const part = &structure->members.items[member];
    return (gw_stroke){{structure->nodes.items[part->ends[0]].at, structure->nodes.items[part->ends[1]].at},
                       colour,
                       part->kind == GW_CABLE ? 0.65F : 1,
                       (float)rank};
}

bool gw_sketch_label_at(gw_sketch *sketch, gw_vec3 at, gw_error *error, const char *format, ...) {
    gw_sketch_label label = {.at = at};
    va_list values;
    va_start(values, format);
    (void)vsnprintf(label.text, sizeof label.text, format, values);
    va_end(values);
    return GW_PUSH(sketch->labels, error, label);
}

bool gw_sketch_single_out(gw_sketch *sketch, size_t member, const char *remark, gw_error *error) {
    const gw_structure *const structure = &sketch->bridge->structure;
    const gw_stroke line = gw_member_stroke(structure, member, 0, 0);
    return GW_PUSH(sketch->underlay, error, (gw_stroke){{line.ends[0], line.ends[1]}, GW_INK, 3.9F, 0.9F}) &&
           GW_PUSH(sketch->underlay, error, (gw_stroke){{line.ends[0], line.ends[1]}, GW_PAPER, 3, 1}) &&
           gw_sketch_label_at(sketch, gw_vec3_lerp(line.ends[0], line.ends[1], 0.5), error, "%.60s%s%s",
                              structure->members.items[member].name, *remark ? ": " : "", remark);
}

gw_vec3 gw_deck_point(const gw_bridge *bridge, double station, double offset) {
    const gw_deck *const deck = &bridge->deck;
    const gw_node *const nodes = bridge->structure.nodes.items;
    const gw_post *const post = gw_post_before(deck->tracks.items, station);
    const double share = fmin(fmax((station - post->station) / (post[1].station - post->station), 0), 1);
    return (gw_vec3){deck->origin.x + station * deck->forwards.x - offset * deck->forwards.y,
                     deck->origin.y + station * deck->forwards.y + offset * deck->forwards.x,
                     gw_vec3_lerp(nodes[post->node].at, nodes[post[1].node].at, share).z};
}

bool gw_sketch_tint(gw_sketch *sketch, gw_strip strip, double from, double to, gw_colour colour,
                    gw_error *error) {
    const gw_bridge *const bridge = sketch->bridge;
    const gw_track *const track = bridge->deck.tracks.items;
    const gw_post *const last = &track->posts.items[track->posts.count - 1];
    for (const gw_post *next = gw_post_before(track, from) + 1; from < to; next++) {
        const double end = next == last ? to : fmin(next->station, to);
        const gw_member_tint tint = {
            {gw_deck_point(bridge, from, strip.right), gw_deck_point(bridge, end, strip.right),
             gw_deck_point(bridge, end, strip.left), gw_deck_point(bridge, from, strip.left)},
            colour};
        if (!GW_PUSH(sketch->tints, error, tint))
            return false;
        from = end;
    }
    return true;
}

bool gw_sketch_deck(gw_sketch *sketch, gw_error *error) {
    const gw_deck *const deck = &sketch->bridge->deck;
    return !deck->tracks.count || gw_sketch_tint(sketch, deck->roadway, 0, deck->length, ROADWAY, error);
}
