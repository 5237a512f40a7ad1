#include "cli/command.h"

#include "base/path.h"
#include "cli/mouse/ends_note.h"
#include "cli/terminal.h"
#include "formats/route_file.h"
#include "game/lessons.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

bool command_is(const Options *options, const char *name) {
    return strcmp(options->command->name, name) == 0;
}

bool command_check_maze_given(const Options *options, Error *error) {
    return options->argument_count || options->recipe_option ||
           FAIL(error, "name a maze: a file, - for standard input, a maze ID, or options such as "
                       "--size 20");
}

bool command_check_route(const Options *options, Error *error) {
    const char *maze = command_only_argument(options);
    if (!options->route) {
        return true;
    }
    if (maze && strcmp(maze, "-") == 0 && strcmp(options->route, "-") == 0) {
        return FAIL(error, "standard input can hold the maze or the route, but not both");
    }
    if (options->count > 1 || options->argument_count > 1 || (maze && path_is_folder(maze))) {
        return FAIL(error, "--route is for one maze; to check many, use `check`");
    }
    if (options->solution && command_is(options, "convert")) {
        return FAIL(error, "a file holds one route; for the best one as well, use --answer in "
                           "place of --solution");
    }
    return !options->view.loop.game.tour ||
           FAIL(error, "--route is walked as it is, so it cannot go with --tour");
}

void command_print_fault(const GivenRoute *given) {
    if (given && !given->verdict.legal) {
        terminal_say("%s:%" PRId64 ": illegal: %s", given->name, given->verdict.line,
                     given->verdict.fault);
    }
}

void command_print_notes(const Options *options, const char *argument, const OpenMaze *maze) {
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

bool command_open_quietly(const Options *options, const char *argument, bool is_from_folder,
                          Progress progress, OpenMaze *maze, Error *error) {
    const bool draws_seed = !argument && !options->has_seed;
    Recipe recipe = options->recipe;
    recipe.seed = draws_seed ? random_fresh_seed() : recipe.seed;
    if ((recipe.moved.from_in_pixels || recipe.moved.to_in_pixels) &&
        (!argument || (!path_exists(argument) && maze_id_resembles(argument)))) {
        *maze = (OpenMaze){0};
        return FAIL(
            error,
            "this maze is not a picture, so an end cannot be in pixels; give a cell, as X,Y");
    }
    const ReadOptions reading = {
        .ends = recipe.moved, .wall = options->wall, .is_from_folder = is_from_folder};
    const bool ok = argument ? open_argument_with(maze, argument, reading, progress, error)
                             : open_recipe(maze, &recipe, progress, error);
    if (ok && options->flood &&
        !open_maze_load(maze, "--flood", options->view.threads, progress, error)) {
        open_maze_close(maze);
        return false;
    }
    return ok;
}

bool command_open_maze(const Options *options, const char *argument, OpenMaze *maze, Error *error) {
    const bool ok = command_open_quietly(
        options, argument, false, terminal_progress(argument ? "opening" : "carving"), maze, error);
    terminal_progress_end();
    if (ok) {
        command_print_notes(options, argument, maze);
    }
    return ok;
}

const Format *command_output_format(const Options *options, const char *name, const char *path,
                                    Error *error) {
    const Format *format = format_for_output(name, path, error);
    return format && (!options->flood || format_check_flood(format, error)) ? format : NULL;
}

// Waits for the things to be placed.
static void print_shortfall(GameMaze *maze) {
    Error error;
    if (!game_maze_poll_routes(maze, true, &error) ||
        things_describe_shortfall(maze->things, error.message, sizeof error.message)) {
        terminal_say("%s: note: %s", maze->open.name, error.message);
    }
}

static Rivals rivals_of(const Options *options) {
    Rivals rivals;
    memcpy((void *)rivals.of, (const void *)&options->solvers[1], sizeof rivals.of);
    if (options->solver_count > 1 + MOST_RIVALS) {
        terminal_say("note: a race has room for %d solvers, so it ends with %s", 1 + MOST_RIVALS,
                     rivals.of[MOST_RIVALS - 1]->name);
    }
    return rivals;
}

static bool open_maze_to_view(const Options *options, OpenMaze *maze, Error *error) {
    const GameOptions *game = &options->view.loop.game;
    if (!game->lesson) {
        return command_open_maze(options, command_only_argument(options), maze, error);
    }
    const MovedEnds moved = options->recipe.moved;
    if (options->argument_count > 0 || options->recipe_option || moved.has_from || moved.has_to ||
        options->solver_count > 0 || game->carve) {
        return FAIL(error, "--lesson has its own maze, ends and solvers; leave those out");
    }
    return lesson_open_maze(game->lesson, maze, error);
}

Viewer *command_open_viewer(const Options *options, bool in_window, Error *error) {
    ViewerOptions view = options->view;
    view.loop.game.solution = options->solution;
    view.loop.game.solver = options->solvers[0];
    view.loop.game.rivals = rivals_of(options);
    view.loop.game.lockstep = !in_window || view.frames > 0;
    view.loop.game.mouse = options->mouse;
    view.loop.game.route_path = options->route;
    const bool plays_back = options->mouse || options->route;
    view.loop.opening_hints = in_window && !view.loop.game.tour && !plays_back;
    if (plays_back && !view.loop.view.has_camera) {
        view.loop.view.camera = CAMERA_OVERHEAD;
    }
    OpenMaze maze;
    if (!command_check_route(options, error) ||
        (options->report && !file_guard_claim(options->files, options->report, error)) ||
        !open_maze_to_view(options, &maze, error)) {
        return NULL;
    }
    Viewer *viewer = viewer_create(&maze, view, error);
    if (viewer && rules_have_things(view.loop.game.rules)) {
        print_shortfall(viewer->loop.game.maze);
    }
    if (viewer) {
        command_print_fault(viewer->loop.game.maze->given_route);
    }
    if (viewer && options->mouse) {
        ends_note_print(&viewer->loop.game.maze->open);
    }
    return viewer;
}

Status command_status(bool ok, const Error *error) {
    if (!ok) {
        terminal_say("%s", error->message);
    }
    return ok ? STATUS_DONE : STATUS_FAILED;
}
