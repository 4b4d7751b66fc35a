#include "base/fields.h"
#include "base/number.h"
#include "base/units.h"
#include "bridge/generate.h"
#include "common/tool.h"

static const gw_option OPTIONS[] = {
    {.letter = 'k', .argument = "KIND", .help = "the kind of bridge", .choices = GW_BRIDGE_KINDS},
    {.letter = 's', .argument = "SPAN[,SPAN...]", .help = "the spans, as 40, 130ft or 30,45,30"},
    {.letter = 'w', .argument = "WIDTH", .help = "of the roadway (default: two lanes)"},
    {.letter = 'H', .argument = "HEIGHT", .help = "of the truss, arch or towers, over the deck"},
    {.letter = 'n', .argument = "PANELS", .help = "how many the longest span has"},
    {.letter = 'u',
     .argument = "UNITS",
     .help = "of the file, and of lengths given without one: m and kN, or ft and kip",
     .choices = "si|us"},
    {.letter = 'm',
     .argument = "MATERIAL",
     .help = "of all but the cables",
     .choices = "steel345|steel250|steel485|s235|s355|aluminium|gl24h|c24"},
    {.letter = 'd', .help = "write a draft, whose sections are guesses and may fail"},
    GW_OPTION_THREADS,
    GW_OPTION_OUTPUT,
    {0}};

static const gw_tool TOOL = {
    .name = "bridgegen",
    .summary = "write a road bridge of a usual kind",
    .operands = "",
    .description =
        "Writes a bridge file with a deck, lanes, floor beams and lateral bracing. Its sections pass "
        "HL-93 at Strength I, and its cables keep the deck level under dead load. If no catalogue "
        "sections pass, it writes nothing and says so.\n"
        "Several spans make a continuous bridge. One span given to a cable bridge is its main span.",
    .options = OPTIONS,
    .example = "bridgegen -k pratt -s 40 | bridgetest -v hl93",
};

static bool parse_length(const char *text, const gw_design *design, double *metres, gw_error *error) {
    if (gw_parse_number(text, metres))
        *metres *= design->is_customary ? GW_FOOT : 1;
    else if (!gw_parse_metres(text, metres, error))
        return false;
    return *metres > 0 || GW_FAIL(error, "the length %.60s must be above 0", text);
}

static bool parse_spans(const char *text, gw_design *design, gw_error *error) {
    GW_SCOPED char *copy = gw_copy_text(text ? text : "", error);
    GW_SCOPED gw_fields spans = {0};
    if (!copy || !gw_split(copy, ',', &spans, error))
        return false;
    if (spans.count == 0 || spans.count > GW_SPAN_LIMIT)
        return GW_FAIL(error, "give 1 to %d spans, as -s 40 or -s 30,45,30", GW_SPAN_LIMIT);
    design->span_count = (int)spans.count;
    for (size_t i = 0; i < spans.count; i++)
        if (!parse_length(spans.items[i], design, &design->spans[i], error))
            return false;
    return true;
}

static bool run(gw_call *call, gw_error *error) {
    GW_DEFER(gw_bridge_free) gw_bridge bridge = {0};
    gw_design design = {.kind = (gw_bridge_kind)gw_option_choice(call, 'k'),
                        .is_customary = gw_option_choice(call, 'u'),
                        .material = gw_option_text(call, 'm'),
                        .threads = call->threads};
    const char *const width = gw_option_text(call, 'w');
    const char *const height = gw_option_text(call, 'H');
    if (!gw_option_whole(call, 'n', 2, GW_PANEL_LIMIT, &design.panels, error) ||
        !parse_spans(gw_option_text(call, 's'), &design, error) ||
        (width && !parse_length(width, &design, &design.width, error)) ||
        (height && !parse_length(height, &design, &design.height, error)) ||
        !(gw_option_text(call, 'd') ? gw_draft_bridge : gw_generate_bridge)(&bridge, &design, error))
        return false;
    gw_put_bridge(&call->out, &bridge);
    return true;
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
