// The options that say which maze to make, and where the ends of any maze are.
#include "cli/options/options.h"
#include "cli/options/values.h"

static const char *const layout_names[] = {[LAYOUT_WHOLE] = "whole", [LAYOUT_TILED] = "tiled"};

static NameTable layouts(void) {
    return NAME_TABLE(layout_names);
}

static bool take_size(Options *options, const char *value, Error *error) {
    const char *cursor = value;
    const bool has_size = recipe_take_size(&cursor, &options->recipe);
    options->has_size_range = has_size && text_take(&cursor, "..");
    options->last_size = recipe_default();
    return (has_size &&
            (!options->has_size_range || recipe_take_size(&cursor, &options->last_size)) &&
            !*cursor) ||
           value_refuse(
               value, "a size: write WxH or N, with sides from 1 to 2^48, or a range such as 8..30",
               error);
}

static bool take_seed(Options *options, const char *value, Error *error) {
    options->has_seed = true;
    return value_count(value, 0, UINT64_MAX, &options->recipe.seed, error);
}

static bool read_thousandths(const char *value, uint32_t *thousandths, Error *error) {
    double share = 0;
    if (!value_is_real(value, &share) || share < 0 || share > 1) {
        return value_refuse(value, "a share from 0 to 1, such as 0.25", error);
    }
    *thousandths = (uint32_t)lround(share * THOUSANDTHS);
    return true;
}

static bool take_braid(Options *options, const char *value, Error *error) {
    return read_thousandths(value, &options->recipe.braid, error);
}

static bool take_terrain(Options *options, const char *value, Error *error) {
    return read_thousandths(value, &options->recipe.terrain, error);
}

static bool take_weave(Options *options, const char *value, Error *error) {
    return read_thousandths(value, &options->recipe.weave, error);
}

static bool take_storeys(Options *options, const char *value, Error *error) {
    uint64_t storeys = 0;
    const bool ok = value_count(value, 1, MOST_STOREYS, &storeys, error);
    options->recipe.storeys = (uint32_t)storeys;
    return ok;
}

static bool take_origin(Options *options, const char *value, Error *error) {
    options->recipe.has_origin = true;
    return value_cell(value, &options->origin.pair, &options->origin.third, error);
}

static void choose_algorithm(Options *options, size_t index) {
    options->recipe.generator = generator_at(index);
}

static void choose_grid(Options *options, size_t index) {
    recipe_set_tessellation(&options->recipe, tessellation_at(index));
}

static void choose_layout(Options *options, size_t index) {
    options->recipe.layout = (Layout)index;
}

static const Option recipe_table[] = {
    {"size", GROUP_RECIPE,
     "in cells (default 20) or rings; A..B with --count goes from easy to hard", .value = "WxH|N",
     .take = take_size},
    {"grid", GROUP_RECIPE, "the shape of its cells", CHOICE(tessellation_names, choose_grid)},
    {"algorithm", GROUP_RECIPE, "how it is carved", CHOICE(generator_names, choose_algorithm)},
    {"seed", GROUP_RECIPE, "the same seed gives the same maze (default: random)", .value = "N",
     .take = take_seed},
    {"braid", GROUP_RECIPE, "the share of dead ends opened into loops", .value = "0..1",
     .take = take_braid},
    {"terrain", GROUP_RECIPE, "the share of cells that cost more to enter", .value = "0..1",
     .take = take_terrain, .needs = HOLDS_TERRAIN},
    {"weave", GROUP_RECIPE, "the share of possible crossings that become bridges; square only",
     .value = "0..1", .take = take_weave},
    {"storeys", GROUP_RECIPE, "up to 32, joined by stairs; square and hex only", .value = "N",
     .take = take_storeys},
    {"mask", GROUP_RECIPE, "a picture whose dark part is the maze's outline",
     PATH("FILE", mask_path), .reads = "the mask"},
    {"origin", GROUP_RECIPE, "the start, and where carving begins (default 0,0, or the rim)",
     .value = "X,Y", .take = take_origin},
    {"layout", GROUP_RECIPE, "tiled, the default above 2^24 cells, takes no memory",
     CHOICE(layouts, choose_layout)},
};

const OptionTopic recipe_options = TOPIC("Making a maze", recipe_table);

// An end is a cell or, with `px` after it, a pixel.
static bool read_end(const char *value, Cell *end, ThirdNumber *third, bool *in_pixels,
                     Error *error) {
    const char *cursor = value;
    *third = (ThirdNumber){0};
    *in_pixels = cell_take(&cursor, ",", end) &&
                 (text_take(&cursor, "px") || text_take(&cursor, " px")) && !*cursor;
    return *in_pixels || value_cell(value, end, third, error);
}

static bool take_from(Options *options, const char *value, Error *error) {
    MovedEnds *moved = &options->recipe.moved;
    moved->has_from = moved->are_written = true;
    return read_end(value, &moved->from, &moved->from_third, &moved->from_in_pixels, error);
}

static bool take_to(Options *options, const char *value, Error *error) {
    MovedEnds *moved = &options->recipe.moved;
    moved->has_to = moved->are_written = true;
    return read_end(value, &moved->to, &moved->to_third, &moved->to_in_pixels, error);
}

static bool take_wall(Options *options, const char *value, Error *error) {
    options->wall = value;
    return *value || value_refuse(value, "a list of symbols, such as 0 or X,%", error);
}

static const char *why_wall_is_unused(const Options *options) {
    return options->argument_count ? NULL : "without a text file to read";
}

static const Option ends_table[] = {
    {"from", GROUP_ENDS,
     "move the start; 0,0 is the top left, X,Y,Z is upstairs, and X,Ypx is a pixel", .value = "X,Y",
     .take = take_from, .needs = HOLDS_ENDS},
    {"to", GROUP_ENDS, "move the goal; in a hex labyrinth both take A,R,C too", .value = "X,Y",
     .take = take_to, .needs = HOLDS_ENDS},
    {"wall", GROUP_ENDS, "the symbols that are wall in a text grid, such as 0 or X,%",
     .value = "SYMBOLS", .take = take_wall, .why_unused = why_wall_is_unused},
};

const OptionTopic ends_options = TOPIC("Its ends and walls", ends_table);
