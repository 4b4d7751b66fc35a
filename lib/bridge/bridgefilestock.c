/* The lines of a bridge file that define materials and sections. */
#include "base/options.h"
#include "bridge/bridgefile.h"

const char GW_SUBSTANCE_NAMES[] = "steel|aluminium|timber|wire";

static int peek_choice(const gw_parser *parser, const char *choices) {
    return gw_peek_word(parser) ? gw_find_choice(choices, gw_peek_word(parser)) : -1;
}

/* What a material starts from: a built-in one, or a substance's usual density, expansion and price. */
static void take_base(gw_parser *parser, gw_stock *stock) {
    static const char *const usual[] = {"steel345", "aluminium", "c24", "strand"};
    const gw_units units = parser->bridge->units;
    if (peek_choice(parser, GW_STOCK_NAMES) >= 0) {
        gw_find_stock(parser->words[parser->next++], units, stock);
        return;
    }
    const int substance = peek_choice(parser, GW_SUBSTANCE_NAMES);
    parser->next += substance >= 0;
    gw_find_stock(usual[GW_MAX(substance, 0)], units, stock);
    stock->elasticity = stock->tension = stock->compression = stock->bending = stock->shear = 0;
}

static bool check_stock(const gw_stock *stock, gw_error *error) {
    const double least =
        GW_MIN(GW_MIN(stock->tension, stock->compression), GW_MIN(stock->bending, stock->shear));
    const double most =
        GW_MAX(GW_MAX(stock->tension, stock->compression), GW_MAX(stock->bending, stock->shear));
    if (stock->elasticity == 0 || stock->rigidity == 0)
        return GW_FAIL(error, "material %s needs moduli above 0, as in 'E 200GPa'", stock->name);
    if (most > stock->elasticity / 10 || stock->rigidity > stock->elasticity)
        return GW_FAIL(error,
                       "material %s is implausibly strong, or stiff in shear, for its E; check the units",
                       stock->name);
    return most == 0 || (stock->substance == GW_WIRE ? stock->tension : least) > 0 ||
           GW_FAIL(error, "material %s needs a 'strength', or all of tension, compression, bending and shear",
                   stock->name);
}

bool gw_read_material(gw_parser *parser) {
    gw_bridge *const bridge = parser->bridge;
    const char *name = NULL;
    gw_stock stock = {0};
    if (!gw_take_new_name(parser, &parser->stocks, "material", bridge->stocks.count, &name))
        return false;
    take_base(parser, &stock);
    memcpy(stock.name, name, strlen(name) + 1);
    double strength = 0;
    enum { E, G, STRENGTH, TENSION, COMPRESSION, BENDING, SHEAR };
    gw_line_setting settings[] = {GW_VALUE("E", GW_IS_ELASTICITY, &stock.elasticity),
                                  GW_VALUE("G", GW_IS_RIGIDITY, &stock.rigidity),
                                  GW_VALUE("strength", GW_IS_STRENGTH, &strength),
                                  GW_VALUE("tension", GW_IS_STRENGTH, &stock.tension),
                                  GW_VALUE("compression", GW_IS_STRENGTH, &stock.compression),
                                  GW_VALUE("bending", GW_IS_STRENGTH, &stock.bending),
                                  GW_VALUE("shear", GW_IS_STRENGTH, &stock.shear),
                                  GW_VALUE("density", GW_IS_DENSITY, &stock.density),
                                  GW_VALUE("expansion", GW_IS_EXPANSION, &stock.expansion),
                                  GW_VALUE("price", GW_IS_AMOUNT, &stock.price)};
    if (!gw_take_settings(parser, settings, GW_COUNT(settings)))
        return false;
    const bool is_timber = stock.substance == GW_TIMBER;
    if (settings[E].given && !settings[G].given)
        stock.rigidity = stock.elasticity / (is_timber ? 16 : 2.6);
    const double shear_share = is_timber ? 0.125 : 0.58;
    for (int i = TENSION; settings[STRENGTH].given && i <= (stock.substance == GW_WIRE ? TENSION : SHEAR);
         i++)
        if (!settings[i].given)
            *settings[i].values = strength * (i == SHEAR ? shear_share : 1);
    return check_stock(&stock, parser->error) && GW_PUSH(bridge->stocks, parser->error, stock);
}

static bool take_dimensions(gw_parser *parser, gw_section *section) {
    double *dimensions[4];
    const int count = gw_section_dimensions(section, dimensions);
    for (int i = 0; i < count; i++) {
        const bool is_wall = dimensions[i] == &section->web || dimensions[i] == &section->flange;
        if (i == 3 && section->shape == GW_BOX && !gw_peek_word(parser))
            section->flange = section->web;
        else if (!gw_take_quantity(parser, is_wall ? GW_IS_WALL : GW_IS_SIZE, dimensions[i]))
            return false;
    }
    return true;
}

void gw_list_properties(gw_section *section, gw_line_setting properties[GW_PROPERTIES]) {
    const gw_line_setting settings[GW_PROPERTIES] = {
        GW_VALUE("area", GW_IS_AREA, &section->area),
        GW_VALUE("Iy", GW_IS_INERTIA, &section->inertia[0]),
        GW_VALUE("Iz", GW_IS_INERTIA, &section->inertia[1]),
        GW_VALUE("J", GW_IS_INERTIA, &section->torsion),
        GW_VALUE("Cw", GW_IS_WARPING, &section->warping),
        GW_VALUE("Sy", GW_IS_MODULUS, &section->elastic_modulus[0]),
        GW_VALUE("Sz", GW_IS_MODULUS, &section->elastic_modulus[1]),
        GW_VALUE("Zy", GW_IS_MODULUS, &section->plastic_modulus[0]),
        GW_VALUE("Zz", GW_IS_MODULUS, &section->plastic_modulus[1]),
        GW_VALUE("Wt", GW_IS_MODULUS, &section->torsion_modulus),
        GW_VALUE("Ay", GW_IS_AREA, &section->shear_area[0]),
        GW_VALUE("Az", GW_IS_AREA, &section->shear_area[1]),
        GW_VALUE("depth", GW_IS_SIZE, &section->depth),
        GW_VALUE("width", GW_IS_SIZE, &section->width)};
    memcpy(properties, settings, sizeof settings);
}

static bool take_properties(gw_parser *parser, gw_section *section) {
    gw_line_setting properties[GW_PROPERTIES];
    gw_list_properties(section, properties);
    return gw_take_settings(parser, properties, GW_PROPERTIES);
}

bool gw_read_section(gw_parser *parser) {
    gw_bridge *const bridge = parser->bridge;
    const char *name = NULL;
    if (!gw_take_new_name(parser, &parser->sections, "section", bridge->sections.count, &name))
        return false;
    const int synonym = peek_choice(parser, "bar|rectangle|pipe");
    const int shape = GW_MAX(peek_choice(parser, GW_SHAPE_NAMES), synonym);
    gw_section section = {.shape = shape < 0 ? GW_OWN_SHAPE : (gw_section_shape)shape};
    if (gw_peek_word(parser) && gw_find_section(gw_peek_word(parser), bridge->units, &section))
        parser->next++;
    else {
        parser->next += shape >= 0;
        if (!(shape < 0 ? take_properties : take_dimensions)(parser, &section))
            return false;
    }
    memcpy(section.name, name, strlen(name) + 1);
    return gw_section_measure(&section, parser->error) && GW_PUSH(bridge->sections, parser->error, section);
}

bool gw_stock_named(gw_parser *parser, const char *name, uint32_t *number) {
    gw_bridge *const bridge = parser->bridge;
    gw_stock stock;
    *number = gw_names_find(&parser->stocks, name);
    if (*number != GW_UNSET)
        return true;
    if (!gw_find_stock(name, bridge->units, &stock))
        return gw_unknown(parser->error, "material", name, &parser->stocks, GW_STOCK_NAMES);
    memcpy(stock.name, name, strlen(name));
    *number = (uint32_t)bridge->stocks.count;
    return gw_names_add(&parser->stocks, name, *number, parser->error) &&
           GW_PUSH(bridge->stocks, parser->error, stock);
}

bool gw_section_named(gw_parser *parser, const char *name, uint32_t *number) {
    gw_bridge *const bridge = parser->bridge;
    gw_section section;
    *number = gw_names_find(&parser->sections, name);
    if (*number != GW_UNSET)
        return true;
    if (!gw_find_section(name, bridge->units, &section))
        return gw_unknown(parser->error, "section", name, &parser->sections, NULL);
    *number = (uint32_t)bridge->sections.count;
    return gw_names_add(&parser->sections, name, *number, parser->error) &&
           GW_PUSH(bridge->sections, parser->error, section);
}
