#include "base/path.h"
#include "crop/campaignparts.h"
#include "crop/seasontables.h"

static void put_cell(gw_writer *writer, const char *text) {
    gw_put_field(writer, text && *text ? text : "-", '\t');
    gw_put_char(writer, '\t');
}

static const char *without_folder(const char *path) {
    return path ? gw_last_part(path) : NULL;
}

static void put_setting_name(gw_writer *writer, const gw_setting *setting) {
    gw_put_format(writer, "%s%s\t", gw_parameter_name(setting->parameter), setting->is_factor ? "*" : "");
}

void gw_put_campaign_header(const job *work, gw_writer *writer) {
    const gw_campaign *const campaign = work->campaign;
    if (work->has_labels) {
        gw_put(writer, work->columns.label < 0 ? "" : "scenario\t");
        gw_put(writer, "plant\tcrop\tvariety\tsoil\t");
        for (size_t i = 0; i < campaign->settings.count; i++)
            if (campaign->settings.items[i].steps > 1)
                put_setting_name(writer, &campaign->settings.items[i]);
        for (size_t i = 0; i < work->columns.settings.count; i++)
            put_setting_name(writer, &work->columns.settings.items[i].setting);
    }
    (campaign->table == GW_DAILY_TABLE ? gw_put_daily_header : gw_put_seasons_header)(writer);
}

void gw_put_season_labels(const job *work, const gw_fields *row, const gw_scenario *scenario, long step,
                          const gw_season_request *request, gw_writer *writer) {
    const gw_campaign *const campaign = work->campaign;
    if (work->columns.label >= 0)
        put_cell(writer, gw_cell(row, work->columns.label));
    put_cell(writer, request ? gw_date_text(request->start).text : gw_cell(row, work->columns.plant));
    put_cell(writer, without_folder(scenario->crop));
    put_cell(writer, request ? request->parameters->crop_name : NULL);
    put_cell(writer, without_folder(scenario->soil));
    for (size_t i = 0; i < campaign->settings.count; i++)
        if (campaign->settings.items[i].steps > 1) {
            gw_put_trimmed(
                writer, gw_setting_value(&campaign->settings.items[i], gw_campaign_step(campaign, i, step)),
                10);
            gw_put_char(writer, '\t');
        }
    for (size_t i = 0; i < work->columns.settings.count; i++) {
        const gw_setting_column *const column = &work->columns.settings.items[i];
        const char *const text = gw_cell(row, column->column);
        double value = 0;
        gw_error no_number;
        /* A decimal comma would not suit the tools downstream. */
        if (strchr(text, ',') && gw_field_number(text, work->columns.header.separator, &value, &no_number)) {
            gw_put_exact(writer, value);
            gw_put_char(writer, '\t');
        } else {
            put_cell(writer, text);
        }
    }
}
