// The options that say where a maze is written, and how it looks there.
#include "cli/options/options.h"
#include "cli/options/values.h"

#include <string.h>

static const char *const style_names[] = {
    [STYLE_BLOCKS] = "blocks", [STYLE_LINES] = "lines", [STYLE_ORIGINAL] = "original"};

static NameTable styles(void) {
    return NAME_TABLE(style_names);
}

static bool take_scale(Options *options, const char *value, Error *error) {
    return value_small_count(value, 1, MAX_SCALE, &options->scale, error);
}

static bool take_window(Options *options, const char *value, Error *error) {
    const char *cursor = value;
    Cell corner;
    Cell size;
    if (!cell_take(&cursor, ",", &corner) ||
        !(text_take(&cursor, ", ") || text_take(&cursor, ",")) ||
        !value_is_pair(cursor, "x", &size)) {
        return value_refuse(value, "a window: write X,Y,WxH in cells, such as 100,0,64x48", error);
    }
    options->window = (Rect){corner.x, corner.y, size.x, size.y};
    return true;
}

static bool take_shard(Options *options, const char *value, Error *error) {
    Cell pair;
    if (!value_is_pair(value, "/", &pair) || pair.x > pair.y) {
        return value_refuse(value, "a shard: write K/N, with K from 1 to N", error);
    }
    options->shard = (Shard){pair.x, pair.y};
    return true;
}

static void choose_format(Options *options, size_t index) {
    options->format = names_at(format_names(), index);
}

static void choose_style(Options *options, size_t index) {
    options->style = (Style)index;
}

static const Option output_table[] = {
    {"output", GROUP_OUT, "where to write; also -o", PATH("OUT", out)},
    {"format", GROUP_DRAWING, "overrides the ending of OUT", CHOICE(format_names, choose_format)},
    {"style", GROUP_DRAWING, "thick or thin walls, or the route on the picture that was read",
     CHOICE(styles, choose_style), .needs = HAS_STYLES},
    {"scale", GROUP_DRAWING, "pixels a block; a cell and its wall are two blocks", .value = "N",
     .take = take_scale, .needs = HAS_SCALE},
    {"flood", GROUP_DRAWING, "colour a picture's floor by distance from the start", FLAG(flood)},
    {"window", GROUP_DRAWING, "write only these cells", .value = "X,Y,WxH", .take = take_window},
    {"shard", GROUP_DRAWING, "write only the Kth of N bands of a picture's rows", .value = "K/N",
     .take = take_shard},
};

const OptionTopic output_options = TOPIC("Output", output_table);

// Their ranges depend on the maze, so formats/dimensions.h checks those.
static bool take_length(const char *value, const char *expected, double *length, Error *error) {
    return (value_is_real(value, length) && *length > 0) || value_refuse(value, expected, error);
}

static bool take_cell_size(Options *options, const char *value, Error *error) {
    char number[32] = "";
    const size_t length = strlen(value);
    const bool has_unit =
        length > 2 && length < sizeof number && strcmp(&value[length - 2], "mm") == 0;
    text_append(number, sizeof number, "%.*s", has_unit ? (int)length - 2 : 0, value);
    return take_length(has_unit ? number : value, "a length in millimetres, such as 12.5",
                       &options->dimensions.cell_size, error);
}

static bool take_wall_thickness(Options *options, const char *value, Error *error) {
    return take_length(value, "a share of a cell's size, such as 0.2",
                       &options->dimensions.wall_thickness, error);
}

static bool take_wall_height(Options *options, const char *value, Error *error) {
    return take_length(value, "a share of a cell's size, such as 0.5",
                       &options->dimensions.wall_height, error);
}

static const char *why_doors_unused(const Options *options) {
    return options->no_doors ? "with --no-doors" : NULL;
}

static const Option size_table[] = {
    {"cell-size", GROUP_DRAWING, "millimetres between the centres of neighbours; 10 in an STL",
     .value = "MM", .take = take_cell_size, .needs = HAS_CELL_SIZE},
    {"wall-thickness", GROUP_DRAWING, "as a share of a cell's size", .value = "X",
     .take = take_wall_thickness, .needs = HAS_THICKNESS},
    {"wall-height", GROUP_DRAWING, "of a model, as a share of a cell's size", .value = "X",
     .take = take_wall_height, .needs = HAS_HEIGHT},
    {"doors", GROUP_DRAWING, "open the outer wall at any end that lies on it", FLAG(doors),
     .needs = HAS_DOORS, .why_unused = why_doors_unused},
    {"no-doors", GROUP_DRAWING, "leave the outer wall closed", FLAG(no_doors), .needs = HAS_DOORS},
};

const OptionTopic size_options = TOPIC("True sizes and doors", size_table);
