// `convert`, and `generate`, which is the same with a recipe for its maze and text by default.
#include "base/path.h"
#include "cli/command.h"
#include "cli/targets.h"
#include "cli/terminal.h"

CommandFunction command_convert, command_generate;

#define LEAST_CELLS_FOR_A_PROXY 0x1p24

typedef struct {
    const Options *options;
    Targets targets;
    bool unsolved; // a route was asked for, and some maze has none
} ConvertJob;

static bool write_maze(ConvertJob *job, const OpenMaze *maze, uint64_t number, Error *error) {
    Source *source = maze->source;
    const bool wants_route =
        job->options->solution || job->options->answer || job->options->style == STYLE_ORIGINAL;
    bool ok = targets_prepare(&job->targets, maze, number, error) &&
              (!wants_route || source_find_routes(source, terminal_progress("solving"), error));
    terminal_progress_end();
    ok = ok && targets_write(&job->targets, maze, error);
    if (ok && wants_route && !source_reaches_goal(source, source->ends.start)) {
        terminal_say("%s: %s", maze->name, open_maze_no_route_text(maze));
        job->unsolved = true;
    }
    return ok;
}

// Carving a large maze whole takes a while, so the outputs are checked first against a proxy: a
// tiled maze of the same shape, which opens at once. False if this maze needs no proxy.
static bool open_tiled_proxy(const Options *options, OpenMaze *proxy) {
    Error ignored;
    const char *argument = command_only_argument(options);
    Recipe recipe = options->recipe;
    if ((argument && (path_exists(argument) || !maze_id_parse(argument, &recipe, &ignored))) ||
        !recipe_is_lattice(&recipe) ||
        rect_cell_count(recipe_bounds(&recipe)) < LEAST_CELLS_FOR_A_PROXY || recipe.mask ||
        !recipe_check(&recipe, &ignored) || recipe_is_tiled(&recipe)) {
        return false;
    }
    recipe.generator = generator_at(0);
    recipe.layout = LAYOUT_TILED;
    recipe.braid = recipe.terrain = 0;
    return open_recipe(proxy, &recipe, NO_PROGRESS, &ignored);
}

static bool open_first_maze(ConvertJob *job, OpenMaze *maze, Error *error) {
    const Options *options = job->options;
    OpenMaze proxy = {0};
    const bool ok =
        !open_tiled_proxy(options, &proxy) || targets_prepare(&job->targets, &proxy, 1, error);
    open_maze_close(&proxy);
    return ok && command_open_maze(options, command_only_argument(options), maze, error);
}

// The mazes after the first follow its recipe, whether that came from options or from an ID.
static bool write_series(ConvertJob *job, Error *error) {
    OpenMaze maze = {0};
    terminal_series_at(1, job->targets.maze_count);
    if (!open_first_maze(job, &maze, error)) {
        return false;
    }
    Options next = *job->options;
    next.recipe = maze.recipe;
    next.has_seed = true;
    bool ok = maze.has_recipe || job->targets.maze_count == 1 ||
              FAIL(error, "%s: --count needs a seed to count on from; give a maze ID or a recipe",
                   maze.name);
    ok = ok && write_maze(job, &maze, 1, error);
    open_maze_close(&maze);
    for (uint64_t number = 2; ok && number <= job->targets.maze_count; number++) {
        terminal_series_at(number, job->targets.maze_count);
        next.recipe.seed++;
        ok = command_open_maze(&next, NULL, &maze, error) && write_maze(job, &maze, number, error);
        open_maze_close(&maze);
    }
    return ok;
}

static Status convert(const Options *options, const char *path) {
    Error error;
    ConvertJob job = {.options = options};
    const bool written =
        targets_choose(&job.targets, options, path, &error) && write_series(&job, &error);
    const bool ok = targets_close(&job.targets, written, &error);
    terminal_series_end();
    return ok && job.unsolved ? STATUS_NO : command_status(ok, &error);
}

Status command_generate(const Options *options) {
    return convert(options, options->out ? options->out : "-");
}

Status command_convert(const Options *options) {
    Error error;
    const bool ok =
        command_check_maze_given(options, &error) &&
        (options->out ||
         FAIL(&error,
              "convert needs a file to write: add -o OUT, or -o - for text on standard output"));
    return ok ? convert(options, options->out) : command_status(false, &error);
}
