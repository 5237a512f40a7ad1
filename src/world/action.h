// What a player can ask for, whatever the device that they ask with.
#pragma once

#include "maze/geometry.h"

enum { SOLVER_KEYS = 7 };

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
    ACTION_MINIMAP,
    ACTION_MAP,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_FIND_PLAYER,
    ACTION_CAMERA,
    ACTION_NEW_MAZE,
    ACTION_LAST_MAZE,
    ACTION_CONFIRM, // on the map it picks a cell; at the goal it goes on to a larger maze
    ACTION_CARVE,
    ACTION_PAUSE,
    ACTION_STEP_ON,
    ACTION_STEP_BACK,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_SOLVER, // and the ones after it, in the order of the table of solvers
    ACTION_LAST_SOLVER = ACTION_SOLVER + SOLVER_KEYS - 1,
    ACTION_HELP,
    ACTION_STATISTICS,

    // Not the game's business.
    ACTION_FULL_SCREEN,
    ACTION_SCREENSHOT,
    ACTION_MENU,
    ACTION_QUIT,
    ACTION_COUNT,
} Action;

enum { HELD_ACTIONS = ACTION_RUN + 1 };

// One frame's worth of input.
typedef struct {
    bool held[HELD_ACTIONS];
    float slack[HELD_ACTIONS]; // how far short of its end a stick is, from 0 to 1
    Action pressed[32];
    size_t pressed_count;
    float turn, tilt;       // in radians, to the right and upward
    bool pointing;          // else `pointer` means nothing
    Point pointer, dragged; // in pixels
    int32_t scrolled;       // clicks of the wheel, away from the player
    const char *dropped;    // the path of a file to open, or NULL
} Controls;

static inline float controls_strength(const Controls *controls, Action action) {
    return controls->held[action] ? 1 - controls->slack[action] : 0;
}

static inline float controls_axis(const Controls *controls, Action negative, Action positive) {
    return controls_strength(controls, positive) - controls_strength(controls, negative);
}

static inline void controls_press(Controls *controls, Action action) {
    if (controls->pressed_count < COUNT_OF(controls->pressed)) {
        controls->pressed[controls->pressed_count++] = action;
    }
}

typedef struct {
    char text[16];
} KeyName;

// What to call the key for each action, on this player's keyboard or gamepad. Empty for none.
typedef struct {
    KeyName of[ACTION_COUNT];
} KeyNames;
