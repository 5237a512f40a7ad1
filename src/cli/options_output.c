// The options that say where a maze is written, and how it looks there.
#include "cli/options.h"
#include "cli/values.h"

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

static void choose_format(Options *options, size_t index) {
    options->format = names_at(format_names(), index);
}

static void choose_style(Options *options, size_t index) {
    options->style = (Style)index;
}

static void choose_paper(Options *options, size_t index) {
    options->paper = (Paper)index;
}

static const Option table[] = {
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
    {"paper", GROUP_DRAWING, "the size of a PDF's pages", CHOICE(papers, choose_paper),
     .needs = HAS_PAGES},
    {"answer", GROUP_ANSWER, "also write it with its route", PATH("OUT2", answer)},
    {"count", GROUP_ANSWER, "mazes from consecutive seeds: PDF pages, or files with {n} in OUT",
     .value = "N", .take = take_count},
};

const OptionFamily output_options = {table, COUNT_OF(table)};
