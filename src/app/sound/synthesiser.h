// Makes the samples of a cue from ringing tones and filtered noise.
#pragma once

#include "sim/events.h"

// One sound to play.
typedef struct {
    EventKind kind;
    float loudness;    // from 0 to 1
    float pan;         // from -1, left, to 1
    int32_t semitones; // above the sound's own pitch
    uint64_t seed;     // so that no two footsteps are alike
} Cue;

enum { SOUND_RATE = 44100, LONGEST_CLIP = 3 * SOUND_RATE };

typedef struct {
    int16_t left, right;
} SoundFrame;

typedef struct {
    size_t count;
    SoundFrame frames[LONGEST_CLIP];
    float mix[LONGEST_CLIP]; // room to work in
} Clip;

bool synthesiser_has_sound(EventKind kind);

// A clip begins and ends in silence, and is quiet enough to be added to all that may overlap it.
void synthesise(Cue cue, float volume, Clip *clip);
