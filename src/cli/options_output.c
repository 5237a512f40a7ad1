// The options that say where a maze is written, and how it looks there.
#include "cli/options.h"
#include "cli/values.h"

#include <math.h>
#include <string.h>

enum { MOST_MAZES = 100000 };

static const char *const style_names[] = {
    [STYLE_BLOCKS] = "blocks", [STYLE_LINES] = "lines", [STYLE_ORIGINAL] = "original"};
static const char *const paper_names[] = {[PAPER_A4] = "a4", [PAPER_LETTER] = "letter"};

static NameTable styles(void) {
    return NAME_TABLE(style_names);
}

static NameTable papers(void) {
    return NAME_TABLE(paper_names);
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

static bool take_count(Options *options, const char *value, Error *error) {
    return value_count(value, 1, MOST_MAZES, &options->count, error);
}

// Digits, with at most one point among them.
static bool take_decimal(const char **cursor, double *number) {
    char digits[32] = "";
    text_append(digits, sizeof digits, "%.*s", (int)strspn(*cursor, "0123456789."), *cursor);
    *cursor += strlen(digits);
    return value_is_real(digits, number);
}

static bool take_paper(Options *options, const char *value, Error *error) {
    enum { INCH = 72, LARGEST_PAGE = 200 * INCH }; // in points; PDF readers open nothing larger
    size_t index = 0;
    if (names_find(papers(), "paper", value, &index, error)) {
        options->page.paper = (Paper)index;
        return true;
    }
    const char *cursor = value;
    Vec2d size = {0, 0};
    const bool has_sides =
        take_decimal(&cursor, &size.x) && text_take(&cursor, "x") && take_decimal(&cursor, &size.y);
    cursor += *cursor == ' ';
    const double unit = text_take(&cursor, "in")   ? INCH
                        : text_take(&cursor, "mm") ? INCH / 25.4
                                                   : 0;
    if (!has_sides || unit == 0 || *cursor) {
        return FAIL(error, "%s; or write a size, such as 6x9in or 148x210mm", error->message);
    }
    size = (Vec2d){size.x * unit, size.y * unit};
    options->page.paper = PAPER_CUSTOM;
    options->page.custom_size = size;
    return (round(fmin(size.x, size.y)) >= INCH && round(fmax(size.x, size.y)) <= LARGEST_PAGE) ||
           value_refuse(value, "a page whose sides are from 1 to 200in (25.4 to 5080mm)", error);
}

static bool take_title(Options *options, const char *value, Error *error) {
    const char *end = value + strlen(value);
    size_t length = 0;
    for (const char *cursor = value; cursor < end; length++) {
        text_take_character(&cursor, end);
    }
    options->page.title = value;
    return length <= LONGEST_TITLE ||
           FAIL(error, "it has %zu characters, and a page has room for %d", length, LONGEST_TITLE);
}

static bool take_answers_per_page(Options *options, const char *value, Error *error) {
    options->page.answers_per_page = *value - '0';
    return (strlen(value) == 1 && strchr("12469", *value)) ||
           value_refuse(value, "1, 2, 4, 6 or 9", error);
}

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

static void choose_format(Options *options, size_t index) {
    options->format = names_at(format_names(), index);
}

static void choose_style(Options *options, size_t index) {
    options->style = (Style)index;
}

static const Option table[] = {
    {"output", GROUP_OUT, "where to write; also -o", PATH("OUT", out)},
    {"format", GROUP_DRAWING, "overrides the ending of OUT", CHOICE(format_names, choose_format)},
    {"style", GROUP_DRAWING, "thick or thin walls, or the route on the picture that was read",
     CHOICE(styles, choose_style), .needs = HAS_STYLES},
    {"scale", GROUP_DRAWING, "pixels a block; a cell and its wall are two blocks", .value = "N",
     .take = take_scale, .needs = HAS_SCALE},
    {"cell-size", GROUP_DRAWING, "millimetres between the centres of neighbours; 10 in an STL",
     .value = "MM", .take = take_cell_size, .needs = HAS_CELL_SIZE},
    {"wall-thickness", GROUP_DRAWING, "as a share of a cell's size", .value = "X",
     .take = take_wall_thickness, .needs = HAS_THICKNESS},
    {"wall-height", GROUP_DRAWING, "of a model, as a share of a cell's size", .value = "X",
     .take = take_wall_height, .needs = HAS_HEIGHT},
    {"doors", GROUP_DRAWING, "open the outer wall at any end that lies on it", FLAG(doors),
     .needs = HAS_DOORS, .why_unused = why_doors_unused},
    {"no-doors", GROUP_DRAWING, "leave the outer wall closed", FLAG(no_doors), .needs = HAS_DOORS},
    {"flood", GROUP_DRAWING, "colour a picture's floor by distance from the start", FLAG(flood)},
    {"window", GROUP_DRAWING, "write only these cells", .value = "X,Y,WxH", .take = take_window},
    {"shard", GROUP_DRAWING, "write only the Kth of N bands of a picture's rows", .value = "K/N",
     .take = take_shard},
    {"paper", GROUP_DRAWING, "the size of a PDF's pages, as WxHin, WxHmm or a name",
     .value = "SIZE", .take = take_paper, .choices = papers, .needs = HAS_PAGES},
    {"title", GROUP_DRAWING, "of each page, as in a book; {n} is its number, and '' leaves it bare",
     .value = "TEXT", .take = take_title, .needs = HAS_PAGES},
    {"answer", GROUP_ANSWER, "also write it with its route", PATH("OUT2", answer)},
    {"answers-per-page", GROUP_ANSWER, "1, 2, 4, 6 or 9; with no --answer, they end the book",
     .value = "N", .take = take_answers_per_page, .needs = HAS_PAGES},
    {"count", GROUP_ANSWER, "mazes from consecutive seeds: PDF pages, or files with {n} in OUT",
     .value = "N", .take = take_count},
};

const OptionFamily output_options = {table, COUNT_OF(table)};
