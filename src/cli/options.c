#include "cli/options.h"

#include <stdlib.h>

enum { MOST_THREADS = 1024, LONGEST_RESOLUTION = 16384, MOST_MAZES = 100000 };

static const char *const layout_names[] = {[LAYOUT_WHOLE] = "whole", [LAYOUT_TILED] = "tiled"};
static const char *const style_names[] = {[STYLE_BLOCKS] = "blocks", [STYLE_LINES] = "lines"};

static const char *const paper_names[] = {[PAPER_A4] = "a4", [PAPER_LETTER] = "letter"};

static NameTable papers(void) {
    return NAME_TABLE(paper_names);
}

static NameTable grids(void) {
    return NAME_TABLE(grid_names);
}

static NameTable layouts(void) {
    return NAME_TABLE(layout_names);
}

static NameTable styles(void) {
    return NAME_TABLE(style_names);
}

static NameTable qualities(void) {
    return NAME_TABLE(quality_names);
}

static NameTable cameras(void) {
    return NAME_TABLE(camera_names);
}

static bool refuse(const char *value, const char *expected, Error *error) {
    return FAIL(error, "'%.100s' is not %s", value, expected);
}

static bool read_count(const char *value, uint64_t least, uint64_t most, uint64_t *count,
                       Error *error) {
    const char *cursor = value;
    return (text_take_number(&cursor, most, count) && !*cursor && *count >= least) ||
           FAIL(error, "'%.100s' is not a whole number from %s to %s", value,
                text_grouped(least).text, text_grouped(most).text);
}

static bool read_real(const char *value, double *number) {
    char *end = NULL;
    *number = strtod(value, &end);
    return end != value && !*end && isfinite(*number);
}

static bool read_cell(const char *value, Cell *cell, Error *error) {
    const char *cursor = value;
    return (cell_take(&cursor, ",", cell) && !*cursor) ||
           refuse(value, "a cell: write X,Y, counting from 0,0 at the top left", error);
}

static bool take_size(Options *options, const char *value, Error *error) {
    const char *cursor = value;
    return (recipe_take_size(&cursor, &options->recipe) && !*cursor) ||
           refuse(value, "a size: write WxH or N, with sides from 1 to 2^48", error);
}

static bool take_seed(Options *options, const char *value, Error *error) {
    options->has_seed = true;
    return read_count(value, 0, UINT64_MAX, &options->recipe.seed, error);
}

static bool read_thousandths(const char *value, uint32_t *thousandths, Error *error) {
    double share = 0;
    if (!read_real(value, &share) || share < 0 || share > 1) {
        return refuse(value, "a share from 0 to 1, such as 0.25", error);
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

static bool take_mask(Options *options, const char *value, Error *error) {
    options->mask_path = value;
    return *value || refuse(value, "a file name", error);
}

static bool take_origin(Options *options, const char *value, Error *error) {
    options->recipe.has_origin = true;
    return read_cell(value, &options->recipe.origin, error);
}

static bool read_end(const char *value, Cell *cell, bool *hecs, Error *error) {
    const char *cursor = value;
    WrittenCell written;
    if (!written_cell_take(&cursor, &written) || *cursor) {
        return refuse(value,
                      "a cell: write X,Y, counting from 0,0 at the top left, or a hex "
                      "labyrinth's own A,R,C",
                      error);
    }
    *cell = written.cell;
    *hecs = written.hecs;
    return true;
}

static bool take_from(Options *options, const char *value, Error *error) {
    options->recipe.moved.has_from = true;
    return read_end(value, &options->recipe.moved.from, &options->recipe.moved.from_hecs, error);
}

static bool take_to(Options *options, const char *value, Error *error) {
    options->recipe.moved.has_to = true;
    return read_end(value, &options->recipe.moved.to, &options->recipe.moved.to_hecs, error);
}

static bool take_at(Options *options, const char *value, Error *error) {
    options->view.game.has_at = true;
    return read_cell(value, &options->view.game.at, error);
}

static bool take_resolution(Options *options, const char *value, Error *error) {
    const char *cursor = value;
    Cell size;
    if (!cell_take(&cursor, "x", &size) || *cursor || min_i64(size.x, size.y) < 1 ||
        max_i64(size.x, size.y) > LONGEST_RESOLUTION) {
        return refuse(value, "a resolution: write WxH, with sides from 1 to 16384", error);
    }
    options->view.width = (int32_t)size.x;
    options->view.height = (int32_t)size.y;
    return true;
}

static bool take_facing(Options *options, const char *value, Error *error) {
    options->view.game.has_facing = true;
    return read_real(value, &options->view.game.facing_degrees) ||
           refuse(value, "a number of degrees", error);
}

static bool take_speed(Options *options, const char *value, Error *error) {
    double *speed = &options->view.game.speed;
    return (read_real(value, speed) && *speed > 0) ||
           refuse(value, "a number above 0, such as 0.5 or 4", error);
}

static bool take_frames(Options *options, const char *value, Error *error) {
    return read_count(value, 1, UINT32_MAX, &options->view.frames, error);
}

static bool take_threads(Options *options, const char *value, Error *error) {
    uint64_t count = 0;
    const bool ok = read_count(value, 1, MOST_THREADS, &count, error);
    options->view.threads = (int32_t)count;
    return ok;
}

static bool take_scale(Options *options, const char *value, Error *error) {
    uint64_t scale = 0;
    const bool ok = read_count(value, 1, MAX_SCALE, &scale, error);
    options->scale = (int32_t)scale;
    return ok;
}

static bool take_scenarios(Options *options, const char *value, Error *error) {
    options->scenarios = value;
    return *value || refuse(value, "a file name", error);
}

static bool take_window(Options *options, const char *value, Error *error) {
    const char *cursor = value;
    Cell corner;
    Cell size;
    if (!cell_take(&cursor, ",", &corner) ||
        !(text_take(&cursor, ", ") || text_take(&cursor, ",")) || !cell_take(&cursor, "x", &size) ||
        *cursor || min_i64(size.x, size.y) < 1) {
        return refuse(value, "a window: write X,Y,WxH in cells, such as 100,0,64x48", error);
    }
    options->window = (Rect){corner.x, corner.y, size.x, size.y};
    return true;
}

static bool take_shard(Options *options, const char *value, Error *error) {
    const char *cursor = value;
    Cell pair;
    if (!cell_take(&cursor, "/", &pair) || *cursor || pair.x < 1 || pair.x > pair.y) {
        return refuse(value, "a shard: write K/N, with K from 1 to N", error);
    }
    options->shard = (Shard){pair.x, pair.y};
    return true;
}

static bool take_zoom(Options *options, const char *value, Error *error) {
    uint64_t zoom = 0;
    const bool ok = read_count(value, 0, MAX_SIDE_SHIFT, &zoom, error);
    options->view.game.map_zoom = (int32_t)zoom;
    return ok;
}

static bool take_theme(Options *options, const char *value, Error *error) {
    options->view.theme = value;
    return *value || refuse(value, "a theme's name or a folder", error);
}

static bool take_report(Options *options, const char *value, Error *error) {
    options->report = value;
    return *value || refuse(value, "a file name", error);
}

static bool take_out(Options *options, const char *value, Error *error) {
    options->out = value;
    return *value || refuse(value, "a file name", error);
}

static bool take_answer(Options *options, const char *value, Error *error) {
    options->answer = value;
    return *value || refuse(value, "a file name", error);
}

static bool take_count(Options *options, const char *value, Error *error) {
    return read_count(value, 1, MOST_MAZES, &options->count, error);
}

static void choose_paper(Options *options, size_t index) {
    options->paper = (Paper)index;
}

static void choose_algorithm(Options *options, size_t index) {
    options->recipe.generator = generator_at(index);
}

static void choose_grid(Options *options, size_t index) {
    options->recipe.grid = (Grid)index;
}

static void choose_layout(Options *options, size_t index) {
    options->recipe.layout = (Layout)index;
}

static void choose_solver(Options *options, size_t index) {
    options->solver = solver_at(index);
}

static void choose_quality(Options *options, size_t index) {
    options->view.has_quality = true;
    options->view.quality = (Quality)index;
}

static void choose_camera(Options *options, size_t index) {
    options->view.game.has_camera = true;
    options->view.game.camera = (CameraMode)index;
}

static void choose_format(Options *options, size_t index) {
    options->format = names_at(format_output_names(), index);
}

static void choose_style(Options *options, size_t index) {
    options->style = (Style)index;
}

#define FLAG(member) .flag = offsetof(Options, member)
#define CHOICE(names, chooser) .value = "NAME", .choices = (names), .choose = (chooser)

const Option option_table[] = {
    {"size", GROUP_RECIPE, "in cells (default 20x20)", .value = "WxH|N", .take = take_size},
    {"algorithm", GROUP_RECIPE, "how it is carved", CHOICE(generator_names, choose_algorithm)},
    {"grid", GROUP_RECIPE, "the shape of its cells", CHOICE(grids, choose_grid)},
    {"seed", GROUP_RECIPE, "the same seed gives the same maze (default: random)", .value = "N",
     .take = take_seed},
    {"layout", GROUP_RECIPE, "tiled, the default above 2^24 cells, takes no memory",
     CHOICE(layouts, choose_layout)},
    {"origin", GROUP_RECIPE, "the start, and where carving begins (default 0,0)", .value = "X,Y",
     .take = take_origin},
    {"braid", GROUP_RECIPE, "the share of dead ends opened into loops", .value = "0..1",
     .take = take_braid},
    {"terrain", GROUP_RECIPE, "the share of cells that cost more to enter", .value = "0..1",
     .take = take_terrain},
    {"mask", GROUP_RECIPE, "a picture whose dark part is the maze's outline", .value = "FILE",
     .take = take_mask},
    {"from", GROUP_ENDS, "move the start; 0,0 is the top left", .value = "X,Y", .take = take_from},
    {"to", GROUP_ENDS, "move the goal; in a hex labyrinth both take A,R,C too", .value = "X,Y",
     .take = take_to},
    {"solver", GROUP_SOLVER, "which one to run", CHOICE(solver_names, choose_solver)},
    {"scenarios", GROUP_SCENARIOS, "solve a Moving AI file's problems, moving eight ways",
     .value = "FILE", .take = take_scenarios},
    {"solution", GROUP_SOLUTION, "show the route", FLAG(solution)},
    {"resolution", GROUP_VIEW, "in pixels (default 1280x720)", .value = "WxH",
     .take = take_resolution},
    {"quality", GROUP_VIEW, "by default, high only on a GPU", CHOICE(qualities, choose_quality)},
    {"theme", GROUP_VIEW, "one that is built in, or a folder of your own textures",
     .value = "NAME|DIR", .take = take_theme},
    {"camera", GROUP_VIEW, "where to look from", CHOICE(cameras, choose_camera)},
    {"zoom", GROUP_VIEW, "of the map, in doublings from the whole maze", .value = "N",
     .take = take_zoom},
    {"at", GROUP_VIEW, "stand in this cell", .value = "X,Y", .take = take_at},
    {"facing", GROUP_VIEW, "clockwise, from 0 for up on the map", .value = "DEGREES",
     .take = take_facing},
    {"speed", GROUP_VIEW, "of animations and the tour, times the usual", .value = "X",
     .take = take_speed},
    {"carve", GROUP_VIEW, "replay the carving", FLAG(view.game.carve)},
    {"tour", GROUP_VIEW, "walk the route automatically", FLAG(view.game.tour)},
    {"no-hud", GROUP_VIEW, "leave out all text", FLAG(view.no_hud)},
    {"no-minimap", GROUP_VIEW, "start with the minimap off", FLAG(view.game.no_minimap)},
    {"frames", GROUP_VIEW, "draw N frames of 1/60 s each, unthrottled, then exit", .value = "N",
     .take = take_frames},
    {"report", GROUP_VIEW, "on exit, write the state and frame times as JSON", .value = "FILE",
     .take = take_report},
    {"output", GROUP_OUT, "where to write; also -o", .value = "OUT", .take = take_out},
    {"format", GROUP_DRAWING, "overrides the ending of OUT",
     CHOICE(format_output_names, choose_format)},
    {"style", GROUP_DRAWING, "thick or thin walls", CHOICE(styles, choose_style)},
    {"scale", GROUP_DRAWING, "pixels a block; a cell and its wall are two blocks", .value = "N",
     .take = take_scale},
    {"flood", GROUP_DRAWING, "colour a picture's floor by distance from the start", FLAG(flood)},
    {"window", GROUP_DRAWING, "write only these cells", .value = "X,Y,WxH", .take = take_window},
    {"shard", GROUP_DRAWING, "write only the Kth of N bands of a picture's rows", .value = "K/N",
     .take = take_shard},
    {"paper", GROUP_DRAWING, "the size of a PDF's pages", CHOICE(papers, choose_paper)},
    {"answer", GROUP_ANSWER, "also write it with its route", .value = "OUT2", .take = take_answer},
    {"count", GROUP_ANSWER, "mazes from consecutive seeds: PDF pages, or files with {n} in OUT",
     .value = "N", .take = take_count},
    {"json", GROUP_JSON, "one JSON object a line", FLAG(json)},
    {"threads", GROUP_GENERAL, "workers to use (default: every core)", .value = "N",
     .take = take_threads},
    {"help", GROUP_GENERAL, "show this; also -h", FLAG(help)},
    {"version", GROUP_GENERAL, "show the version", FLAG(version)},
};

const size_t option_count = COUNT_OF(option_table);
