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
    ACTION_MINIMAP,
    ACTION_MAP,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_FIND_PLAYER,
    ACTION_CAMERA,
    ACTION_NEW_MAZE,
    ACTION_LAST_MAZE,
    ACTION_CARVE,
    ACTION_PAUSE,
    ACTION_STEP_ON,
    ACTION_STEP_BACK,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_HELP,
    ACTION_STATISTICS,
    ACTION_SOLVER, // and the ones after it, in the order of the table of solvers
    ACTION_LAST_SOLVER = ACTION_SOLVER + SOLVER_KEYS - 1,

    // The window's business.
    ACTION_RELEASE_MOUSE,
    ACTION_FULL_SCREEN,
    ACTION_QUIT,
    ACTION_COUNT,
} Action;

// One frame's worth of input.
typedef struct {
    bool held[ACTION_COUNT];
    Action pressed[32];
    size_t pressed_count;
    float turn, tilt;       // in radians, to the right and upward
    Point pointer, dragged; // in pixels
    int32_t scrolled;       // clicks of the wheel, away from the player
    const char *dropped;    // the path of a file to open, or NULL
} Controls;

static inline float controls_axis(const Controls *controls, Action negative, Action positive) {
    return (float)(controls->held[positive] - controls->held[negative]);
}

// What to call the key for each action, on this player's keyboard.
typedef struct {
    char of[ACTION_COUNT][16];
} KeyNames;
