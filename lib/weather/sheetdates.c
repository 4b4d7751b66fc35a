#include "weather/sheet.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

typedef struct {
    int value, digits; /* no digits: the name of a month */
} part;

static int month_named(const char *word) {
    static const char names[] = "janfebmaraprmayjunjulaugsepoctnovdec";
    for (size_t month = 0; month < 12; month++)
        if (strncasecmp(word, names + 3 * month, 3) == 0)
            return (int)month + 1;
    return 0;
}

/* The next number or month; 0 with no digits at the end. Other words, such as weekdays, are passed over. */
static part next_part(const char **text) {
    part found = {0};
    const char *at = *text;
    while (*at && !isdigit((unsigned char)*at) && !found.value) {
        found.value = month_named(at);
        while (isalpha((unsigned char)*at++) && isalpha((unsigned char)*at))
            continue;
    }
    for (const bool is_month = found.value; !is_month && isdigit((unsigned char)*at) && found.digits < 9;
         found.digits++)
        found.value = found.value * 10 + (*at++ - '0');
    *text = at;
    return found;
}

static bool scan_time(const char *text, int *minute) {
    part hour = next_part(&text);
    int minutes = *text == ':' ? next_part(&text).value : 0;
    if (hour.digits == 3 || hour.digits == 4) {
        minutes = hour.value % 100;
        hour.value /= 100;
    }
    const char *const half = text + strcspn(text, "AaPp");
    const bool has_half = *half && tolower((unsigned char)half[1]) == 'm';
    if (hour.value > 24 || minutes > 59)
        return false;
    *minute =
        (has_half ? hour.value % 12 + (tolower((unsigned char)*half) == 'p' ? 12 : 0) : hour.value) * 60 +
        minutes;
    return true;
}

bool gw_scan_row_date(const char *text, gw_weather_row *row, gw_error *error) {
    const char *at = text;
    const part first = next_part(&at);
    const part second = first.digits == 8 ? (part){0} : next_part(&at);
    const part third = first.digits == 8 ? (part){0} : next_part(&at);
    if (first.digits == 8)
        row->date = (gw_date){first.value / 10000, first.value / 100 % 100, first.value % 100};
    else if (first.digits == 4)
        row->date = (gw_date){first.value, second.value, third.value};
    else if (third.digits == 4 && first.digits)
        row->date = (gw_date){third.value, second.value, first.value};
    else if (third.digits == 4)
        row->date = (gw_date){third.value, first.value, second.value};
    row->may_swap = first.digits && first.digits <= 2 && second.digits;
    return (row->date.year && row->date.month && row->date.day && scan_time(at, &row->minute)) ||
           GW_FAIL(error, "'%.60s' is not a date with its year in full; write it as 2024-05-15", text);
}

gw_date_order gw_order_shown(const gw_weather_row *row) {
    if (!row->may_swap || (row->date.day > 12) == (row->date.month > 12))
        return GW_ORDER_UNSAID;
    return row->date.day > 12 ? GW_DAY_FIRST : GW_MONTH_FIRST;
}

bool gw_settle_row_date(gw_weather_row *row, gw_date_order order, gw_error *error) {
    gw_date *const date = &row->date;
    if (row->may_swap && !order && date->day != date->month)
        return GW_FAIL(error, "%d/%d/%d may have the day or the month first; say which with -D dmy or -D mdy",
                       date->day, date->month, date->year);
    if (row->may_swap && order == GW_MONTH_FIRST)
        *date = (gw_date){date->year, date->day, date->month};
    if (!gw_date_exists(*date))
        return GW_FAIL(error, "there is no day %d in month %d of %d", date->day, date->month, date->year);
    row->day = gw_day_of(*date);
    return true;
}

bool gw_sheet_settle_dates(gw_weather_sheet *sheet, gw_error *error) {
    gw_date_order order = sheet->import->options.order;
    for (size_t i = 0; !order && i < sheet->rows.count; i++)
        order = gw_order_shown(&sheet->rows.items[i]);
    for (size_t i = 0; i < sheet->rows.count; i++)
        if (!gw_settle_row_date(&sheet->rows.items[i], order, error))
            return gw_error_locate(error, sheet->file, sheet->rows.items[i].line);
    return true;
}
