// What a player can ask for, whatever the device that they ask with.
#pragma once

#include "game/editing/stroke.h"
#include "game/game_maze.h"

typedef enum {
    // Held down.
    ACTION_FORWARD,
    ACTION_LEFT,
    ACTION_BACKWARD,
    ACTION_RIGHT,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_PAN_LEFT,
    ACTION_PAN_UP,
    ACTION_PAN_DOWN,
    ACTION_PAN_RIGHT,
    ACTION_RUN,

    // Pressed.
    ACTION_SOLUTION,
    ACTION_TRAIL,
    ACTION_CHALK,
    ACTION_MINIMAP,
    ACTION_MAP,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_FIND_PLAYER,
    ACTION_STOREY_DOWN, // of the full map
    ACTION_STOREY_UP,
    ACTION_DRAW,
    ACTION_TOOL, // and the ones after it, in the order of the tools
    ACTION_LAST_TOOL = ACTION_TOOL + TOOL_COUNT - 1,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_EMPTY_ROOM,
    ACTION_CAMERA,
    ACTION_NEW_MAZE,
    ACTION_LAST_MAZE,
    ACTION_JOURNEY, // these two open pages of the menu
    ACTION_DAILY,
    ACTION_CONFIRM, // on the map it picks a cell; at the goal it goes on to the next maze
    ACTION_CARVE,
    ACTION_PAUSE,
    ACTION_STEP_ON,
    ACTION_STEP_BACK,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_NUMBERS,
    ACTION_SOLVER, // and the ones after it, in the order of the table of solvers
    ACTION_LAST_SOLVER = ACTION_SOLVER + MOST_SOLVERS - 1,
    ACTION_HELP,
    ACTION_STATISTICS,

    // These are for the window, or for the interface itself.
    ACTION_FULL_SCREEN,
    ACTION_SCREENSHOT,
    ACTION_MENU,
    ACTION_QUIT,
    ACTION_COUNT,
} Action;

enum { HELD_ACTIONS = ACTION_RUN + 1 };

typedef struct {
    char text[16];
} KeyName;

// What to call the key for each action, on this player's keyboard or gamepad. Empty for none.
typedef struct {
    KeyName of[ACTION_COUNT];
} KeyNames;
