// Turns the game's events into sounds to play. An event is heard if synthesiser.c has an instrument
// for it.
#pragma once

#include "app/sound/synthesiser.h"

typedef struct {
    Cue items[EVENT_KIND_COUNT];
    size_t count;
} Cues;

// What has been heard so far. Starts as all zeros.
typedef struct {
    uint64_t footsteps, hops, notes;
    double next_note_at;
} CueHistory;

// `now` is in seconds, on any steady clock.
Cues cues_for_events(CueHistory *history, const Events *events, double now);
