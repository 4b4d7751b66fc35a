#include "base/slice.h"
#include "crop/campaignparts.h"
#include "crop/seasontables.h"

static void job_free(job *work) {
    for (int i = 0; work->benches && i < work->campaign->batch.threads; i++) {
        bench *const at = work->benches[i];
        if (!at)
            continue;
        gw_writer_free(&at->labels);
        gw_shelf_free(&at->shelf);
        free(at->days);
        free(at->row.items);
        free(at);
    }
    free(work->benches);
    gw_climate_free(&work->climate);
    gw_scenario_columns_free(&work->columns);
    gw_harvests_free(&work->harvests);
}

static void report(const job *work, bench *at, gw_chunk *chunk, long line, gw_error *message) {
    if (work->file)
        gw_error_locate(message, work->file, line);
    gw_put_error(&chunk->log, work->campaign->tool, message);
    at->status = GW_TROUBLE;
}

static void judge(const job *work, bench *at, gw_chunk *chunk, size_t i, bool is_frosted) {
    const gw_season *const season = &at->seasons[i];
    const gw_season_request *const request = &at->requests[i];
    const bool is_daily = work->campaign->table == GW_DAILY_TABLE;
    gw_error message;
    if (season->status == GW_WEATHER_GAP) {
        gw_error_set(&message, "", 0,
                     "the season from %s meets a gap in the weather from %s to %s; supply those days",
                     gw_date_text(request->start).text, gw_date_text(season->gap_first).text,
                     gw_date_text(season->gap_last).text);
        report(work, at, chunk, at->lines[i], &message);
    } else if (is_frosted || season->status != GW_MATURED) {
        const bool is_as_asked = gw_ending_of(season->status) != GW_UNFINISHED &&
                                 (request->has_last_day || (is_daily && season->maturity != GW_NEVER));
        at->status = gw_worse(at->status, is_as_asked ? GW_YES : GW_NO);
        if (work->has_labels || !is_daily)
            return;
        gw_error_set(&message, "", 0, "no normal harvest: the season's status on %s is %s",
                     gw_date_text(season->end).text,
                     is_frosted ? GW_FROSTED_SEASON : gw_season_status_name(season->status));
        gw_put_error(&chunk->log, work->campaign->tool, &message);
    }
}

static bool run_waiting(job *work, bench *at, gw_chunk *chunk, gw_error *error) {
    if (!gw_writer_flush(&at->labels, error) ||
        (at->count && !gw_run_seasons(&work->climate, at->requests, at->count, at->seasons, error)))
        return false;
    const gw_crop_table table = work->campaign->table;
    for (size_t i = 0, start = 0; i < at->count; start = at->label_ends[i++]) {
        const gw_season *const season = &at->seasons[i];
        const gw_season_request *const request = &at->requests[i];
        const bool is_frosted = gw_is_frosted(&work->campaign->scenario, work->weather, request, season);
        const gw_ending ending = is_frosted ? GW_UNRIPE : gw_ending_of(season->status);
        judge(work, at, chunk, i, is_frosted);
        if (table == GW_SUMMARY_TABLE &&
            !gw_harvests_add(&work->harvests, request->start, ending, is_frosted ? 0 : season->yield, error))
            return false;
        const int rows = table == GW_DAILY_TABLE ? season->days : table == GW_SEASONS_TABLE;
        for (int row = 0; row < rows; row++) {
            if (work->has_labels)
                gw_put_bytes(&chunk->out, at->labels.bytes + start, at->label_ends[i] - start);
            if (table == GW_DAILY_TABLE)
                gw_put_crop_day(&chunk->out, &request->daily[row], request->parameters);
            else
                gw_put_season(&chunk->out, request, season, is_frosted);
        }
    }
    at->count = at->labels.size = 0;
    return true;
}

static int years_of(const job *work, const gw_scenario *scenario) {
    return scenario->sowing.first.year ? 1 : work->years;
}

static bool count_seasons(const job *work, const gw_scenario *scenario, long *count, gw_error *error) {
    if (!scenario->crop)
        return GW_FAIL(error, "no crop; give one with -c (cropsim -t crops lists them)");
    if (!scenario->sowing.count)
        return GW_FAIL(error, "no sowing date; give -p 2020-05-15, or -p 05-15 for every year");
    if (!scenario->sowing.first.year && scenario->end.date.year)
        return GW_FAIL(error, "seasons of every year cannot end on one date; give the end as MM-DD or +DAYS");
    if ((double)work->steps * scenario->sowing.count * years_of(work, scenario) > SEASON_LIMIT)
        return GW_FAIL(error, "that is more than %d seasons; take larger steps", SEASON_LIMIT);
    *count = work->steps * scenario->sowing.count * years_of(work, scenario);
    return true;
}

static bool has_day(const gw_weather *weather, int day) {
    return day >= weather->first_day && day - weather->first_day < weather->count;
}

/* Dates of every year need only fall within the weather once. */
static bool check_dates(const job *work, const gw_sowing *sowing, gw_error *error) {
    const gw_weather *const weather = work->weather;
    bool fits = false;
    for (int i = 0; !sowing->first.year && !fits && i < sowing->count * work->years; i++) {
        gw_date date = gw_sowing_date(sowing, i % sowing->count);
        date.year = work->first_year + i / sowing->count;
        fits = has_day(weather, gw_day_of(date));
    }
    if (sowing->first.year)
        fits = has_day(weather, gw_day_of(sowing->first)) &&
               has_day(weather, gw_day_of(sowing->first) + (sowing->count - 1) * sowing->step);
    return fits || GW_FAIL(error, "the sowing date is outside the weather, which runs from %s to %s",
                           gw_date_text(weather->first_day).text,
                           gw_date_text(weather->first_day + weather->count - 1).text);
}

/* Adds the scenario's season of that number to those that wait, unless its year has no such day. */
static bool add_season(const job *work, bench *at, gw_scenario scenario, long number, long line,
                       gw_error *error) {
    const int years = years_of(work, &scenario);
    const long step = number / years / scenario.sowing.count;
    gw_date date = gw_sowing_date(&scenario.sowing, (int)(number / years % scenario.sowing.count));
    date.year = date.year ? date.year : work->first_year + (int)(number % years);
    gw_parameters *const parameters = &at->parameters[at->count];
    gw_season_request *const request = &at->requests[at->count];
    *request = (gw_season_request){.parameters = parameters,
                                   .start = gw_day_of(date),
                                   .daily = at->days ? at->days + at->count * GW_SEASON_LIMIT : NULL};
    if (!has_day(work->weather, request->start))
        return true;
    if (!gw_campaign_load(work, at, &scenario, parameters, error) ||
        !gw_campaign_settings(work->campaign, step, parameters, error) ||
        !gw_scenario_set_parameters(&work->columns, &at->row, parameters, error) ||
        !gw_parameters_check(parameters, GW_BOTH_PARTS, error) ||
        !gw_scenario_request(&scenario, request, error) ||
        !gw_apply_season_end(&scenario.end, request, error))
        return false;
    if (work->has_labels)
        gw_put_season_labels(work, &at->row, &scenario, step, request, &at->labels);
    at->lines[at->count] = line;
    at->label_ends[at->count++] = at->labels.size;
    return true;
}

static long block_of(const job *work) {
    return work->campaign->table == GW_DAILY_TABLE ? DAILY_BLOCK : BLOCK;
}

static bool make_room(job *work, bench *at, gw_chunk *chunk, gw_error *error) {
    return (long)at->count < block_of(work) || run_waiting(work, at, chunk, error);
}

static bench *bench_of(job *work, int worker, gw_error *error) {
    bench **const at = &work->benches[worker];
    if (!*at &&
        (!GW_NEW(*at, 1, error) || (work->campaign->table == GW_DAILY_TABLE &&
                                    !GW_NEW((*at)->days, (size_t)DAILY_BLOCK * GW_SEASON_LIMIT, error))))
        return NULL;
    return *at;
}

/* A bad row is logged and keeps its place in the table. */
static bool answer_row(job *work, bench *at, gw_chunk *chunk, gw_error *error) {
    gw_scenario scenario = work->campaign->scenario;
    gw_error fault;
    long count = 0;
    at->row.count = 0;
    char *const line = gw_chunk_line(chunk, &fault);
    bool is_good = line && gw_split(line, work->columns.header.separator, &at->row, &fault);
    if (is_good && !gw_is_scenario(&work->columns, &at->row))
        return true;
    is_good = is_good && gw_scenario_override(&work->columns, &at->row, &scenario, &fault) &&
              count_seasons(work, &scenario, &count, &fault) && check_dates(work, &scenario.sowing, &fault);
    if (count && count != work->row_seasons)
        work->row_seasons = count;
    for (long number = 0; is_good && number < count; number++) {
        if (!make_room(work, at, chunk, error))
            return false;
        is_good = add_season(work, at, scenario, number, chunk->line, &fault);
    }
    if (is_good || !run_waiting(work, at, chunk, error))
        return is_good;
    report(work, at, chunk, chunk->line, &fault);
    if (work->campaign->table == GW_SEASONS_TABLE) {
        gw_put_season_labels(work, &at->row, &scenario, 0, NULL, &chunk->out);
        gw_put_invalid_season(&chunk->out);
    }
    return work->campaign->table != GW_SUMMARY_TABLE ||
           gw_harvests_add(&work->harvests, 0, GW_UNFINISHED, 0, error);
}

static bool answer_rows(void *context, gw_chunk *chunk, gw_error *error) {
    bench *const at = bench_of(context, chunk->worker, error);
    while (at && chunk->next < chunk->end)
        if (!answer_row(context, at, chunk, error))
            return false;
    return at && run_waiting(context, at, chunk, error);
}

/* Without a table, each line of the batch is blank and stands for a block of seasons. */
static bool answer_block(void *context, gw_chunk *chunk, gw_error *error) {
    job *const work = context;
    bench *const at = bench_of(work, chunk->worker, error);
    const long first = work->first + chunk->line++ * block_of(work);
    for (long number = first; at && number < GW_MIN(first + block_of(work), work->last); number++)
        if (!add_season(work, at, work->campaign->scenario, number, 0, error))
            return false;
    return at && run_waiting(work, at, chunk, error);
}

static bool plan(void *context, long line, long *most_lines, gw_error *error) {
    (void)line, (void)error;
    const job *const work = context;
    const long each = work->row_seasons;
    *most_lines = each ? GW_MAX(1, CHUNK_SEASONS / BLOCK * block_of(work) / each) : 1;
    return true;
}

static void start_table(const job *work) {
    if (work->campaign->table != GW_SUMMARY_TABLE && work->campaign->batch.slice == 1)
        gw_put_campaign_header(work, work->campaign->batch.out);
}

static bool run_table(job *work, gw_reader *scenarios, gw_error *error) {
    const gw_campaign *const campaign = work->campaign;
    work->file = scenarios->name;
    if (!gw_scenario_columns_read(&work->columns, scenarios, error))
        return false;
    if ((!campaign->scenario.crop && work->columns.crop < 0) ||
        (!campaign->scenario.sowing.count && work->columns.plant < 0))
        return GW_FAIL_AT(error, scenarios->name, scenarios->line,
                          "a scenario needs the column crop or -c, and the column plant or -p");
    for (size_t i = 0; i < campaign->settings.count; i++)
        for (size_t k = 0; campaign->settings.items[i].steps > 1 && k < work->columns.settings.count; k++)
            if (campaign->settings.items[i].parameter == work->columns.settings.items[k].setting.parameter)
                return GW_FAIL(error, "%s is both swept and a column of the scenarios; leave one out",
                               gw_parameter_name(campaign->settings.items[i].parameter));
    start_table(work);
    return gw_batch_run(&campaign->batch, scenarios, &(gw_answerer){work, plan, answer_rows}, error);
}

/* The first season and the last are tried beforehand, so that bad options print no table. */
static bool try_options(job *work, long count, gw_error *error) {
    const gw_scenario *const scenario = &work->campaign->scenario;
    bench *const at = bench_of(work, 0, error);
    for (int end = 0; at && end < 2; end++) {
        for (long i = 0; !at->count && i < count; i++)
            if (!add_season(work, at, *scenario, end ? count - 1 - i : i, 0, error))
                return false;
        at->count = at->labels.size = 0;
    }
    return at != NULL;
}

static void show_seasons(void *context, long blocks, long total) {
    (void)total;
    const job *const work = context;
    const long count = work->last - work->first;
    work->campaign->batch.progress(work->campaign->batch.watcher, GW_MIN(blocks * block_of(work), count),
                                   count);
}

static bool run_options(job *work, gw_error *error) {
    const gw_scenario *const scenario = &work->campaign->scenario;
    gw_batch batch = work->campaign->batch;
    long count = 0;
    if (!count_seasons(work, scenario, &count, error) || !check_dates(work, &scenario->sowing, error) ||
        !try_options(work, count, error))
        return false;
    work->has_labels &= work->campaign->table != GW_DAILY_TABLE || count > 1;
    const gw_slice own = gw_slice_of(count, batch.slice, batch.slices);
    work->first = own.first;
    work->last = own.end;
    const size_t blocks = (size_t)((work->last - work->first + block_of(work) - 1) / block_of(work));
    batch.slice = batch.slices = 1;
    batch.progress = batch.progress ? show_seasons : NULL;
    batch.watcher = work;
    batch.threads = (int)GW_MAX(1, GW_MIN((size_t)batch.threads, blocks));
    GW_SCOPED char *lines = NULL;
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    start_table(work);
    return GW_NEW(lines, blocks, error) &&
           gw_reader_from_memory(&reader, "", memset(lines, '\n', blocks), blocks, error) &&
           gw_batch_run(&batch, &reader, &(gw_answerer){work, plan, answer_block}, error);
}

static void put_summary(const gw_campaign *campaign, const gw_harvests *harvests) {
    gw_sowing_window window;
    gw_error nowhere_to_say;
    gw_put_harvests(campaign->batch.out, harvests);
    if (!gw_harvests_window(harvests, &window) || !window.is_at_an_end)
        return;
    gw_put_format(campaign->batch.log, "%s: the best date, %s, is at an end of those tried; try beyond it\n",
                  campaign->tool, gw_calendar_text(window.best).text);
    (void)gw_writer_flush(campaign->batch.log, &nowhere_to_say);
}

bool gw_campaign_run(const gw_campaign *campaign, const gw_weather *weather, gw_reader *scenarios,
                     gw_status *status, gw_error *error) {
    GW_DEFER(job_free)
    job work = {.campaign = campaign,
                .weather = weather,
                .columns = {.label = -1, .plant = -1},
                .first_year = gw_date_of(weather->first_day).year,
                .steps = 1,
                .has_labels = campaign->table != GW_SUMMARY_TABLE};
    work.years = gw_date_of(weather->first_day + weather->count - 1).year - work.first_year + 1;
    for (size_t i = 0; i < campaign->settings.count; i++)
        work.steps = GW_MIN(work.steps * campaign->settings.items[i].steps, SEASON_LIMIT + 1L);
    const bool is_summary = campaign->table == GW_SUMMARY_TABLE;
    if (is_summary && campaign->batch.slices > 1)
        return GW_FAIL(error, "a summary needs the whole batch; leave out -J");
    if (!gw_campaign_base(&campaign->scenario, &work.crop, &work.base, error) ||
        !gw_climate_prepare(weather, &work.climate, error) ||
        !(work.benches = gw_allocate((size_t)campaign->batch.threads, sizeof(bench *), error)) ||
        (is_summary && !gw_harvests_open(&work.harvests, error)) ||
        !(scenarios ? run_table(&work, scenarios, error) : run_options(&work, error)))
        return false;
    for (int i = 0; i < campaign->batch.threads; i++)
        *status = gw_worse(*status, work.benches[i] ? work.benches[i]->status : GW_YES);
    if (is_summary)
        put_summary(campaign, &work.harvests);
    return true;
}
