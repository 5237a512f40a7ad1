#include "cli/command.h"

#include "cli/bench/benchmarks.h"
#include "cli/targets.h"
#include "cli/terminal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

CommandFunction command_play, command_render, command_generate, command_convert, command_solve,
    command_check, command_info, command_bench;

OutputsFunction solve_outputs;

#define ANY_MAZE (GROUP_RECIPE | GROUP_ENDS | GROUP_GENERAL)
#define VIEWING (ANY_MAZE | GROUP_VIEW | GROUP_SOLVER | GROUP_SOLUTION)
#define WRITING (ANY_MAZE | GROUP_OUT | GROUP_DRAWING)

static const Command commands[] = {
    {"play", command_play, VIEWING, 1, "[MAZE] [options]",
     "Walk a maze in a window; H shows the keys.",
     .examples = {"play --size 40 --grid hex", "play backtracker-square-20x20-s42 --solver dfs",
                  "play maze.txt --tour"}},
    {"render", command_render, VIEWING | GROUP_OUT, 1, "[MAZE] [options] -o OUT",
     "Draw the same frames with no display: the last as a .png, or all as a .gif.",
     .examples = {"render --seed 7 --solution -o view.png",
                  "render --camera overhead --solver dijkstra --frames 120 -o search.png",
                  "render --size 12 --carve --solver astar --camera map --speed 4 -o maze.gif"}},
    {"generate", command_generate, WRITING | GROUP_SOLUTION | GROUP_ANSWER, 0, "[options] [-o OUT]",
     "Make a maze, as text on standard output or as a file.",
     .examples = {"generate --size 30x10 --seed 42", "generate --grid hex --solution -o hex.png",
                  "generate --algorithm prim --size 60 --flood -o prim.png"},
     .outputs = targets_outputs},
    {"convert", command_convert, WRITING | GROUP_SOLUTION | GROUP_ANSWER, 1,
     "MAZE -o OUT [options]", "Write a maze in another form.",
     .examples = {"convert maze.txt -o maze.png --scale 8",
                  "convert backtracker-square-9x9-s1 --style lines -o posts.txt"},
     .outputs = targets_outputs},
    {"solve", command_solve, WRITING | GROUP_SOLVER | GROUP_SCENARIOS | GROUP_JSON, SIZE_MAX,
     "MAZE... [options]",
     "Find routes, in files or whole folders. -o writes a picture or, for .txt, the route.",
     .examples = {"solve maze.txt --json", "solve maze.txt --solver dfs -o solved.png",
                  "solve --size 50 --braid 0.5 --terrain 0.3 --solver astar"},
     .outputs = solve_outputs},
    {"check", command_check, ANY_MAZE | GROUP_JSON, 2, "MAZE ROUTE_FILE [options]",
     "Say whether a route is legal, or name its first wrong step. Both may be folders.",
     .examples = {"check maze.txt route.txt", "check mazes routes --json"},
     .arguments_after_maze = 1},
    {"info", command_info, ANY_MAZE | GROUP_JSON, 1, "MAZE [options]",
     "Count a maze's cells, passages, loops and dead ends.",
     .examples = {"info maze.txt", "info --size 100 --seed 1 --json"}},
    {"bench", command_bench, GROUP_JSON | GROUP_GENERAL, SIZE_MAX, "[NAME...] [options]",
     "Time the engine on this machine.", .examples = {"bench walls --json"},
     .argument_choices = benchmark_names},
};

NameTable command_names(void) {
    return NAME_TABLE(commands);
}

const Command *command_at(size_t index) {
    return &commands[index];
}

bool command_is(const Options *options, const char *name) {
    return strcmp(options->command->name, name) == 0;
}

bool command_check_maze_given(const Options *options, Error *error) {
    return options->argument_count || options->recipe_option ||
           FAIL(error, "name a maze: a file, - for standard input, a maze ID, or options such as "
                       "--size 20");
}

void command_tell_about(const Options *options, const char *argument, const OpenMaze *maze) {
    const Source *source = maze->source;
    if (!argument && !options->has_seed) {
        const char *id = open_maze_id(maze);
        terminal_say("seed %" PRIu64 "%s%s", maze->recipe.seed, id ? ", maze ID " : "",
                     id ? id : "");
    }
    for (size_t i = 0; i < maze->notes.count; i++) {
        terminal_say("%s: note: %s", maze->name, maze->notes.lines[i]);
    }
    if (source->bounds.width + source->bounds.height > 2 &&
        ends_is_goal(&source->ends, source->ends.start)) {
        terminal_say("%s: note: the start is also a goal; move one with --from or --to",
                     maze->name);
    }
}

bool command_open_quietly(const Options *options, const char *argument, Progress progress,
                          OpenMaze *maze, Error *error) {
    const bool draws_seed = !argument && !options->has_seed;
    Recipe recipe = options->recipe;
    recipe.seed = draws_seed ? random_fresh_seed() : recipe.seed;
    const bool ok = argument ? open_argument(maze, argument, recipe.moved, progress, error)
                             : open_recipe(maze, &recipe, progress, error);
    if (ok && (recipe.moved.from_hecs || recipe.moved.to_hecs) && maze->source->grid != GRID_HEX) {
        open_maze_close(maze);
        return FAIL(error, "%s: A,R,C names a hex, and this maze is square; write X,Y", maze->name);
    }
    if (ok && options->flood &&
        !open_maze_load(maze, "--flood", options->view.threads, progress, error)) {
        open_maze_close(maze);
        return false;
    }
    return ok;
}

bool command_open_maze(const Options *options, const char *argument, OpenMaze *maze, Error *error) {
    const bool ok = command_open_quietly(
        options, argument, terminal_progress(argument ? "opening" : "carving"), maze, error);
    terminal_progress_end();
    if (ok) {
        command_tell_about(options, argument, maze);
    }
    return ok;
}

const Format *command_output_format(const Options *options, const char *name, const char *path,
                                    Error *error) {
    const Format *format = format_for_output(name, path, error);
    return format && (!options->flood || format_check_flood(format, error)) ? format : NULL;
}

Viewer *command_open_viewer(const Options *options, bool in_window, Error *error) {
    ViewerOptions view = options->view;
    view.loop.game.solution = options->solution;
    view.loop.game.solver = options->solver;
    view.loop.game.lockstep = !in_window || view.frames > 0;
    view.loop.opening_hints = in_window && !view.loop.game.tour;
    OpenMaze maze;
    if ((options->report && !file_guard_claim(options->files, options->report, error)) ||
        !command_open_maze(options, command_only_argument(options), &maze, error)) {
        return NULL;
    }
    return viewer_create(&maze, view, error);
}

Status command_status(bool ok, const Error *error) {
    if (!ok) {
        terminal_say("%s", error->message);
    }
    return ok ? STATUS_DONE : STATUS_FAILED;
}
