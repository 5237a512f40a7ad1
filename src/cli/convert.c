// `convert`, and `generate`, which is the same with a recipe for its maze and text by default.
#include "cli/command.h"
#include "cli/targets.h"
#include "cli/terminal.h"

CommandFunction command_convert, command_generate;

typedef struct {
    const Options *options;
    Targets targets;
    bool unsolved; // a route was asked for, and some maze has none
} Run;

static bool write_maze(Run *run, const OpenMaze *maze, uint64_t number, Error *error) {
    Source *source = maze->source;
    const bool wants_route = run->options->solution || run->options->answer;
    bool ok = true;
    // An answer's format may not hold this grid, and then OUT is better left alone too.
    for (size_t i = 0; ok && i < run->targets.count; i++) {
        ok = format_check_grid(run->targets.list[i].format, source->grid, error);
    }
    ok = ok && (!wants_route || source_find_routes(source, terminal_progress("solving"), error));
    terminal_progress_end();
    for (size_t i = 0; ok && i < run->targets.count; i++) {
        ok = target_write(&run->targets.list[i], run->options, maze, number, error);
    }
    if (ok && wants_route && !source_reaches_goal(source, source->ends.start)) {
        terminal_say("%s: %s", maze->name, open_maze_no_route_text(maze));
        run->unsolved = true;
    }
    return ok;
}

// The mazes after the first follow its recipe, whether that came from options or from an ID.
static bool write_series(Run *run, Error *error) {
    OpenMaze maze;
    if (!command_open_maze(run->options, command_only_argument(run->options), &maze, error)) {
        return false;
    }
    Options next = *run->options;
    next.recipe = maze.recipe;
    next.has_seed = true;
    bool ok = maze.has_recipe || run->targets.maze_count == 1 ||
              FAIL(error, "%s: --count needs a seed to count on from; give a maze ID or a recipe",
                   maze.name);
    ok = ok && write_maze(run, &maze, 1, error);
    open_maze_close(&maze);
    for (uint64_t number = 2; ok && number <= run->targets.maze_count; number++) {
        next.recipe.seed++;
        ok = command_open_maze(&next, NULL, &maze, error) && write_maze(run, &maze, number, error);
        open_maze_close(&maze);
    }
    return ok;
}

static Status convert(const Options *options, const char *path) {
    Error error;
    Run run = {.options = options};
    const bool written =
        targets_choose(&run.targets, options, path, &error) && write_series(&run, &error);
    const bool ok = targets_close(&run.targets, written, &error);
    return ok && run.unsolved ? STATUS_NO : command_status(ok, &error);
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
