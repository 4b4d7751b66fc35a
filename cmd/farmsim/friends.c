#include "farmsim/friends.h"

#include "common/output.h"
#include "farm/friends.h"

#include <string.h>

typedef struct {
    const gw_call *call;
    const char *path;
    const gw_farm *giver;
    const gw_farm_rules *rules;
    gw_writer *log;
} delivery;

typedef GW_LIST(gw_farm) farm_list;

static void farm_list_free(farm_list *farms) {
    for (size_t i = 0; i < farms->count; i++)
        gw_farm_free(&farms->items[i]);
    free(farms->items);
}

static bool load_farm(const gw_call *call, const char *path, gw_farm *farm, gw_error *error) {
    return GW_READ_INPUT(call, path, gw_farm_read, farm, error);
}

static bool write_receiver(void *context, gw_writer *writer, gw_error *error) {
    const delivery *const job = context;
    GW_DEFER(gw_farm_free) gw_farm receiver = {0};
    if (!load_farm(job->call, job->path, &receiver, error))
        return false;
    receiver.log = job->log;
    if (!gw_farm_deliver(job->giver, &receiver, gw_option_text(job->call, 'r') ? job->rules : &receiver.rules,
                         error))
        return gw_error_locate(error, job->path, 0);
    gw_farm_write(&receiver, writer);
    return true;
}

bool gw_run_delivery(gw_call *call, const char *path, const gw_farm_rules *rules, gw_error *error) {
    GW_DEFER(gw_farm_free) gw_farm giver = {0};
    GW_DEFER(gw_writer_free) gw_writer log = {0};
    const char *const giver_path = gw_operand(call, 0);
    if (gw_asks_to_play(call) || gw_option_text(call, 't') || gw_option_text(call, 'L'))
        return GW_FAIL(error, "-F takes a saved farm and no -a, -d, -x, -t or -L; play and save it first");
    if (!strcmp(path, "-"))
        return GW_FAIL(error, "-F replaces the friend's farm, so it must name a file");
    if (gw_is_output(path) || (giver_path && gw_is_output(giver_path)))
        return GW_FAIL(error, "-F prints a log, which would replace that farm; leave out -o");
    if (!load_farm(call, giver_path, &giver, error) ||
        !gw_update_file(path, write_receiver, &(delivery){call, path, &giver, rules, &log}, error))
        return false;
    gw_put(&call->out, GW_FARM_LOG_HEADER);
    gw_put(&call->out, gw_writer_text(&log));
    return true;
}

bool gw_run_farm_ranking(gw_call *call, const gw_farm_rules *rules, gw_error *error) {
    GW_DEFER(farm_list_free) farm_list farms = {0};
    if (gw_asks_to_play(call))
        return GW_FAIL(error, "-t ranking reads saved farms; play and save each first");
    for (int i = 0; i < GW_MAX(call->operand_count, 1); i++)
        if (!GW_PUSH(farms, error, (gw_farm){0}) ||
            !load_farm(call, gw_operand(call, i), &farms.items[i], error))
            return false;
    return gw_put_farm_ranking(&call->out, farms.items, farms.count, rules, error);
}
