#include "challenge/play.h"

#include "base/table.h"

typedef struct {
    const gw_level *level;
    bool is_taken[GW_LEVEL_LIST_LIMIT];
    size_t count;
} collector;

static bool touches(const gw_vehicle_box *box, const gw_pickup *item) {
    const gw_vec3 apart = gw_vec3_sub(item->at, box->at);
    const gw_vec3 beyond = {fmax(0, fabs(gw_vec3_dot(apart, box->axes.x)) - box->half.x),
                            fmax(0, fabs(gw_vec3_dot(apart, box->axes.y)) - box->half.y),
                            fmax(0, fabs(gw_vec3_dot(apart, box->axes.z)) - box->half.z)};
    return gw_vec3_dot(beyond, beyond) <= item->radius * item->radius;
}

static void collect(void *context, double time, int vehicle, const gw_vehicle_box *box) {
    collector *const bag = context;
    (void)time;
    (void)vehicle;
    for (size_t i = 0; i < bag->level->pickups.count; i++)
        if (!bag->is_taken[i] && touches(box, &bag->level->pickups.items[i])) {
            bag->is_taken[i] = true;
            bag->count++;
        }
}

static bool show_items(gw_scene *scene, const gw_level *level, gw_error *error) {
    gw_scene_node ball = gw_default_node(GW_INSTANCE);
    gw_material gold = gw_default_material();
    gold.colour = (gw_tint){1, 0.8, 0.1};
    if (!gw_scene_add_mesh(scene, "sphere", &ball.mesh, error) ||
        !gw_scene_add_material(scene, "item", gold, &ball.material, error))
        return false;
    for (size_t i = 0; i < level->pickups.count; i++) {
        const double size = fmax(2 * level->pickups.items[i].radius, 0.1);
        ball.placement.at = level->pickups.items[i].at;
        ball.placement.size = (gw_vec3){size, size, size};
        if (!gw_scene_add_node(scene, NULL, ball, NULL, error))
            return false;
    }
    return true;
}

static gw_crossing_settings settings_of(const gw_contest *game, const gw_bid *design) {
    const gw_level *const level = game->level;
    gw_crossing_settings settings = game->wishes;
    settings.traffic = design->vehicle;
    settings.vehicle_count = (int)level->convoy;
    settings.gap = level->gap;
    settings.speed = game->mode == GW_TIME_ATTACK ? 0 : level->speed;
    settings.engine_force = 1000 * level->engine_force;
    settings.ground = level->ground.items;
    settings.ground_count = level->ground.count;
    settings.water = level->water;
    settings.start = level->start;
    settings.goal = level->goal;
    settings.time_limit = level->time_limit;
    return settings;
}

bool gw_play(gw_attempt *attempt, const gw_contest *game, gw_error *error) {
    const gw_bid *const design = &attempt->design;
    const gw_crossing *const crossing = &attempt->crossing;
    if (design->is_refused)
        return true;
    collector bag = {.level = game->level};
    gw_crossing_settings settings = settings_of(game, design);
    settings.watch = game->mode == GW_COLLECTION_MODE ? collect : NULL;
    settings.watch_context = &bag;
    if (!gw_run_crossing(&attempt->crossing, &design->bridge, &settings, error))
        return false;
    attempt->collected = bag.count;
    attempt->feat = (gw_feat){.has_crossed = crossing->outcome == GW_CROSSED,
                              .utilisation = crossing->peak_utilisation,
                              .cost = design->cost,
                              .budget = design->budget,
                              .mode = game->mode};
    if (game->mode == GW_COLLECTION_MODE)
        attempt->feat.aim = (double)bag.count / (double)game->level->pickups.count;
    if (game->mode == GW_TIME_ATTACK)
        attempt->feat.aim = gw_pace_of(crossing->time, game->level->par);
    return !settings.wants_scene || !settings.watch ||
           show_items(&attempt->crossing.scene, game->level, error);
}

void gw_attempt_free(gw_attempt *attempt) {
    gw_crossing_free(&attempt->crossing);
    gw_bid_free(&attempt->design);
}

static void put_costs(gw_writer *writer, const gw_bid *design) {
    static const char *const phases[] = {"cost_road", "cost_frame", "cost_bracing"};
    gw_put_summary_number(writer, "budget", design->budget, 2, "");
    if (!design->is_priced)
        return;
    for (int phase = 0; phase < GW_DESIGN_PHASES; phase++)
        gw_put_summary_number(writer, phases[phase], design->phase_costs[phase], 2, "");
    gw_put_summary_number(writer, "cost", design->cost, 2, "");
    gw_put_summary_number(writer, "budget_left", design->budget - design->cost, 2, "");
}

static void put_reward(gw_writer *writer, const gw_reward *reward) {
    gw_put_summary_number(writer, "gold", (double)reward->gold, 0, "");
    gw_put_summary_text(writer, "drop", reward->drop ? reward->drop : "none");
    gw_put_summary_number(writer, "drop_level", reward->grade, 0, "");
    gw_put_summary_number(writer, "extra_budget_won", (double)reward->extra_budget, 0, "");
}

void gw_put_attempt(gw_writer *writer, const gw_attempt *attempt, const gw_contest *game,
                    const gw_reward *reward) {
    if (attempt->design.is_refused) {
        gw_put_summary_header(writer);
        gw_put_summary_text(writer, "outcome", "refused");
        gw_put_summary_number(writer, "score", 0, 0, "");
        gw_put_summary_text(writer, "reason", attempt->design.reason.cause);
    } else
        gw_put_crossing_summary(writer, &attempt->crossing, gw_score_of(&attempt->feat));
    gw_put_summary_text(writer, "level", game->level->name);
    gw_put_summary_text(writer, "mode", gw_play_mode_name(game->mode));
    put_costs(writer, &attempt->design);
    if (attempt->design.is_refused)
        return;
    if (game->mode == GW_COLLECTION_MODE) {
        gw_put_summary_number(writer, "items", (double)game->level->pickups.count, 0, "");
        gw_put_summary_number(writer, "items_collected", (double)attempt->collected, 0, "");
    }
    if (game->mode == GW_TIME_ATTACK)
        gw_put_summary_number(writer, "par", game->level->par, 3, "s");
    gw_put_summary_number(writer, "drop_chance", gw_merit_of(&attempt->feat), 4, "");
    if (reward)
        put_reward(writer, reward);
}
