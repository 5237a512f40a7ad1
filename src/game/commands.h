// Everything that can be done to a game, besides walking.
#pragma once

#include "game/game.h"

typedef enum {
    // These load a maze on a worker. The latest wins over one that is still on its way.
    GAME_OPEN_RECIPE,     // `recipe`, with `rules`
    GAME_OPEN_EMPTY_ROOM, // `recipe`; the editor opens with it
    GAME_OPEN_FILE,       // `path`, which may also be a maze ID or a link
    GAME_OPEN_SAVED_MAZE, // `saved_maze`
    GAME_NEW_MAZE,        // unlike the others, it is ignored while a maze is on its way
    GAME_LARGER_MAZE,
    GAME_MOVE_START, // to `cell`, like the next two
    GAME_MOVE_GOAL,
    GAME_CARVE_FROM,
    GAME_CANCEL_LOADING,
    GAME_LAST_MAZE,
    GAME_FORGET_LAST_MAZE,

    GAME_OPEN_EDITOR,
    GAME_CLOSE_EDITOR,
    GAME_CHOOSE_TOOL, // `tool`
    GAME_DRAW,        // `pen`
    GAME_UNDO,
    GAME_REDO,

    GAME_RESTART,
    GAME_RESTORE_RUN, // `snapshot`
    GAME_JUMP,        // to `cell`
    GAME_CHALK,
    GAME_TOGGLE_ROUTE,
    GAME_TOGGLE_TOUR,
    GAME_DISMISS_RESULT,
    GAME_SET_GHOST,        // `ghost`
    GAME_SET_TIME_TO_BEAT, // `number`, in seconds, or 0 for none

    GAME_WATCH, // `solver`, or NULL for the carving; if that is on show already, it is put away
    GAME_RACE,  // `solver` against its `rivals`
    GAME_OPEN_LESSON, // `lesson`
    GAME_TOGGLE_NUMBERS,
    GAME_PAUSE,
    GAME_STEP_ON,
    GAME_STEP_BACK,
    GAME_CHANGE_SPEED, // by a factor of `number`
    GAME_HURRY,        // lets a following camera slow it that much less
} GameCommandKind;

// What it points to need last only until it is executed.
typedef struct {
    GameCommandKind kind;
    union {
        Recipe recipe;
        const char *path;
        const SavedMaze *saved_maze;
        Cell cell;
        const RunSnapshot *snapshot;
        const Ghost *ghost;
        struct {
            const Solver *solver;
            Rivals rivals;
        };
        const struct Lesson *lesson;
        double number;
        Tool tool;
        struct {
            PenAction action;
            Position at;
        } pen;
    };
    Rules rules; // the other commands that load a maze keep those of the last
} GameCommand;

GameCommand game_command_to_open(Challenge challenge);

// A command that fails leaves the maze and the run as they were.
bool game_execute(Game *game, GameCommand command, Error *error);
