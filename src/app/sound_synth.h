// Makes the samples of a cue from ringing tones and filtered noise.
#pragma once

#include "world/cues.h"

enum { SOUND_RATE = 44100, LONGEST_CLIP = 3 * SOUND_RATE };

typedef struct {
    int16_t left, right;
} SoundFrame;

typedef struct {
    size_t count;
    SoundFrame frames[LONGEST_CLIP];
    float mix[LONGEST_CLIP]; // room to work in
} Clip;

// A clip begins and ends in silence, and is quiet enough to be added to all that may overlap it.
void synthesise(Cue cue, float volume, Clip *clip);
