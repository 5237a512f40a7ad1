// What has happened since the last frame. The simulation and the game raise events; sound, cameras,
// notices and saving follow them.
#pragma once

#include "base/error.h"

#include <stdio.h>

typedef enum {
    // Raised by a run.
    EVENT_FOOTSTEP,
    EVENT_FOOTSTEP_IN_MUD,
    EVENT_FOOTSTEP_IN_WATER,
    EVENT_GOAL_REACHED,
    EVENT_KEY_FOUND,
    EVENT_GATE_OPENED,
    EVENT_GATE_LOCKED, // the player has come to a gate without its key
    EVENT_PURSUER_SEARCHES,
    EVENT_PURSUER_HOP,
    EVENT_CAUGHT,
    EVENT_CHALK_DRAWN,
    EVENT_CHALK_RUBBED_OUT,

    // Raised while an algorithm is watched.
    EVENT_CARVING_BEGAN,
    EVENT_RACE_BEGAN,
    EVENT_CARVING_STEP,
    EVENT_SOLVER_STEP,
    EVENT_ALGORITHM_FINISHED,
    EVENT_SOLVER_FAILED,

    // Raised on going elsewhere. Each of the first five comes with all those above it.
    EVENT_PLAYER_PLACED,     // the player is somewhere that they did not walk to
    EVENT_RUN_CHANGED,       // in another run
    EVENT_MAZE_CHANGED,      // in another maze, not just this one with other ends
    EVENT_MAZE_OPENED,       // which has just been made or read
    EVENT_SAVED_MAZE_OPENED, // for a saved game
    EVENT_MAZE_LOADED,       // any that came from the loader, even this one with other ends
    EVENT_LOADING_FAILED,
    EVENT_SAVED_MAZE_REFUSED, // the same, and the saved game is to blame

    // Raised by drawing. An edit begins another run too, but does not raise EVENT_RUN_CHANGED.
    EVENT_EMPTY_ROOM_OPENED,
    EVENT_MAZE_EDITED,

    EVENT_NOTICE,
    EVENT_KIND_COUNT,
} EventKind;

// Two of a kind in one frame count as one, so there is always room.
typedef struct {
    bool happened[EVENT_KIND_COUNT];
    float footstep_speed;                 // in units a second
    float step_across, step_height;       // where an algorithm's step was, each from 0 to 1
    float pursuer_turn, pursuer_nearness; // its Bearing, when it last made a sound
    char notice[ERROR_MESSAGE_SIZE];      // for the player; it also says why loading failed
} Events;

static inline void events_raise(Events *events, EventKind kind) {
    events->happened[kind] = true;
}

static inline void events_notify(Events *events, const char *text) {
    events_raise(events, EVENT_NOTICE);
    snprintf(events->notice, sizeof events->notice, "%s", text);
}
