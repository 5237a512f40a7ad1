#include "game/maze_switching.h"

#include "game/animation_control.h"
#include "game/loading/next_recipe.h"
#include "game/playback_control.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

void maze_switching_cancel(Game *game) {
    maze_loader_abandon(game->loader);
    game->loader = NULL;
}

bool maze_switching_await(Game *game, MazeLoader *loader, LoadReason reason) {
    if (loader) {
        maze_switching_cancel(game);
        game->loader = loader;
        game->load_reason = reason;
        game->load_rules = game->maze->rules;
    }
    return loader != NULL;
}

bool maze_switching_generate(Game *game, const Recipe *recipe, LoadReason reason, Error *error) {
    return maze_switching_await(game, maze_loader_generate(game->background, recipe, error),
                                reason);
}

bool maze_switching_check_ends(const Game *game, MovedEnds moved, Error *error) {
    assert(moved.has_from != moved.has_to);
    const OpenMaze *maze = &game->maze->open;
    const Ends *ends = &maze->source->ends;
    const Cell cell = moved.has_from ? moved.from : moved.to;
    if (!source_check_floor(maze->source, cell, "that cell", error)) {
        return false;
    }
    if (moved.has_from ? ends_is_goal(ends, cell) : cell_equal(cell, ends->start)) {
        return FAIL(error, "The start and the goal cannot share a cell");
    }
    if (moved.has_to && cell_equal(cell, run_cell(&game->run))) {
        return FAIL(error, "You are standing there; put the goal somewhere else");
    }
    return true;
}

bool maze_switching_move_ends(Game *game, MovedEnds moved, Error *error) {
    const OpenMaze *maze = &game->maze->open;
    const LoadReason reason = moved.has_from ? LOAD_MOVED_START : LOAD_MOVED_GOAL;
    if (maze->has_recipe) {
        const Recipe recipe = next_recipe_with_ends(maze, moved);
        return maze_switching_generate(game, &recipe, reason, error);
    }
    return maze_switching_await(game, maze_loader_move_ends(game->background, maze, moved, error),
                                reason);
}

void maze_switching_forget_last(Game *game) {
    if (game->last_maze) {
        run_destroy(&game->last_run);
        game_maze_release(game->last_maze);
        game->last_maze = NULL;
    }
}

void maze_switching_keep_as_last(Game *game) {
    maze_switching_forget_last(game);
    game->run.touring = false;
    game->run.walker.velocity = (Point){0, 0};
    game->last_maze = game->maze;
    game->last_run = game->run;
}

// The current maze and run become the last. `change` is the greatest of the events to raise.
static void switch_to(Game *game, GameMaze *maze, Run run, EventKind change) {
    assert(change >= EVENT_RUN_CHANGED && change <= EVENT_SAVED_MAZE_OPENED);
    animation_stop(&game->animation);
    playback_control_stop(game);
    editor_interrupt(&game->editor);
    maze_switching_keep_as_last(game);
    game->maze = maze;
    game->run = run;
    if (game_is_at_stake(game)) { // it must not begin with help on show
        game->route_shown = game->editor.is_open = false;
    }
    for (EventKind kind = EVENT_PLAYER_PLACED; kind <= change; kind++) {
        events_raise(&game->events, kind);
    }
}

bool maze_switching_go_back(Game *game, Error *error) {
    if (game->loader) {
        maze_switching_cancel(game);
    } else if (game->last_maze) {
        GameMaze *last = game->last_maze;
        game->last_maze = NULL;
        switch_to(game, last, game->last_run, EVENT_MAZE_CHANGED);
    } else {
        return FAIL(error, "There is no earlier maze to go back to");
    }
    return true;
}

// This and the next take over a hold on `maze`, even when they fail.
static bool begin_run_on_foot(Game *game, GameMaze *maze, Cell from, EventKind change,
                              Error *error) {
    Run run;
    if (!run_create(&run, maze->open.source, from, error)) {
        game_maze_release(maze);
        return false;
    }
    maze_switching_cancel(game);
    switch_to(game, maze, run, change);
    return true;
}

static bool begin_run(Game *game, GameMaze *maze, Cell from, EventKind change, Error *error) {
    if (!begin_run_on_foot(game, maze, from, change, error)) {
        return false;
    }
    playback_control_restart(game);
    return true;
}

bool maze_switching_enter(Game *game, OpenMaze *open, Error *error) {
    GameMaze *maze = game_maze_create(open, (Rules){0}, game->background, error);
    return maze &&
           begin_run_on_foot(game, maze, maze->open.source->ends.start, EVENT_MAZE_OPENED, error);
}

bool maze_switching_restart(Game *game, Error *error) {
    return begin_run(game, game_maze_hold(game->maze), game_source(game)->ends.start,
                     EVENT_RUN_CHANGED, error);
}

// The player may have walked onto the new goal while its maze was loading, and then starts over.
// A mouse always does.
static bool enter_with_moved_goal(Game *game, GameMaze *maze, Error *error) {
    const Ends *ends = &maze->open.source->ends;
    const Pose pose = game->run.walker.pose;
    const bool stays = !ends_is_goal(ends, pose.position.cell) && !game->options.mouse;
    if (!begin_run(game, maze, stays ? pose.position.cell : ends->start, EVENT_RUN_CHANGED,
                   error)) {
        return false;
    }
    if (stays) {
        walker_set_pose(&game->run.walker, pose);
    }
    events_notify(&game->events, "The goal has moved");
    return true;
}

// Where a note on a picture would have its ends chosen with options, a player has the map.
static void tell_note(Game *game, const OpenMaze *maze) {
    for (size_t i = 0; picture_origin_exists(&maze->source->picture) && i < maze->notes.count;
         i++) {
        const char *note = maze->notes.lines[i];
        const char *advice = strrchr(note, ';');
        if (advice && (strstr(advice, "--from") || strstr(advice, "--to"))) {
            char text[sizeof maze->notes.lines[0] + 64];
            snprintf(text, sizeof text, "%.*s; to choose the ends, open the map and tap on it",
                     (int)(advice - note), note);
            events_notify(&game->events, text);
            return;
        }
    }
    events_notify(&game->events, maze->notes.lines[0]);
}

static bool enter(Game *game, GameMaze *maze, Error *error) {
    const OpenMaze *open = &maze->open;
    const Cell start = open->source->ends.start;
    switch (game->load_reason) {
    case LOAD_NEW_MAZE:
    case LOAD_EMPTY_ROOM:
        if (!open->has_recipe && open->notes.count > 0) {
            tell_note(game, open);
        }
        return begin_run(game, maze, start, EVENT_MAZE_OPENED, error);
    case LOAD_SAVED_MAZE:
        return begin_run_on_foot(game, maze, start, EVENT_SAVED_MAZE_OPENED, error);
    case LOAD_MOVED_START:
        return begin_run(game, maze, start, EVENT_RUN_CHANGED, error);
    case LOAD_MOVED_GOAL:
        return enter_with_moved_goal(game, maze, error);
    case LOAD_MOVED_ORIGIN:
        break;
    }
    return begin_run(game, maze, start, EVENT_RUN_CHANGED, error) &&
           animation_control_toggle(game, NULL, error);
}

void maze_switching_poll(Game *game) {
    if (!game->loader || !maze_loader_is_done(game->loader, game->options.lockstep)) {
        return;
    }
    Error error;
    OpenMaze open;
    const bool loaded = maze_loader_finish(game->loader, &open, &game->masks, &error);
    game->loader = NULL;
    // A drawing does not inherit the gates of the maze before it.
    const bool is_plain = loaded && open.is_edited && game->load_reason != LOAD_SAVED_MAZE;
    GameMaze *maze = loaded ? game_maze_create(&open, is_plain ? (Rules){0} : game->load_rules,
                                               game->background, &error)
                            : NULL;
    if (maze && enter(game, maze, &error)) {
        events_raise(&game->events, EVENT_MAZE_LOADED);
    } else {
        events_notify(&game->events, error.message);
        events_raise(&game->events, EVENT_LOADING_FAILED);
        if (game->load_reason == LOAD_SAVED_MAZE && error.kind != ERROR_NO_MEMORY) {
            events_raise(&game->events, EVENT_SAVED_MAZE_REFUSED);
        }
    }
}
