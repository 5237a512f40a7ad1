// What there is to hear, worked out from how the game has changed since the last frame.
#pragma once

#include "world/game.h"

typedef enum {
    CUE_STEP,
    CUE_STEP_IN_MUD,
    CUE_STEP_IN_WATER,
    CUE_CARVING,
    CUE_SOLVING,
    CUE_SHOW_DONE,
    CUE_NO_ROUTE,
    CUE_FINISH,
    CUE_KIND_COUNT,
} CueKind;

typedef struct {
    CueKind kind;
    float loudness;    // from 0 to 1
    float pan;         // from -1, left, to 1
    int32_t semitones; // above the sound's own pitch
    uint64_t seed;     // so that no two footsteps are alike
} Cue;

typedef struct {
    Cue items[3]; // from the feet, the show and the finish
    size_t count;
} Cues;

// What has been heard so far. Starts as all zeros.
typedef struct {
    double seconds;
    const Visit *visit; // only ever compared
    bool visit_finished;
    float until_step; // as a share of one stride
    uint64_t steps;
    uint64_t steps_shown;
    bool show_finished;
    double next_note_at;
    uint64_t notes;
} Listener;

// Call once a frame.
Cues cues_listen(Listener *listener, const Game *game);
