#include "cli/viewing.h"

#include "cli/command.h"
#include "cli/mouse/ends_note.h"
#include "cli/terminal.h"
#include "game/lessons.h"

#include <string.h>

// Waits for any things to be placed, so as to say if they do not fit.
static void print_notes(const Options *options, GameMaze *maze) {
    Error error;
    if (rules_have_things(options->view.loop.game.rules) &&
        (!game_maze_poll_routes(maze, true, &error) ||
         things_describe_shortfall(maze->things, error.message, sizeof error.message))) {
        terminal_say("%s: note: %s", maze->open.name, error.message);
    }
    command_print_fault(maze->given_route);
    if (options->mouse) {
        ends_note_print(options, &maze->open);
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

Viewer *viewing_open(const Options *options, bool in_window, Error *error) {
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
    if (viewer) {
        print_notes(options, viewer->loop.game.maze);
    }
    return viewer;
}
