// Decides what the `automatic` quality draws, from the times between frames. While they are too
// long it steps the resolution down, and then the quality. It reads no clock, and draws nothing.
#pragma once

#include "scene/theme.h"

enum {
    GOVERNOR_SCALES = 4,
    GOVERNOR_STEPS = GOVERNOR_SCALES * QUALITY_COUNT, // from the best picture to the cheapest
    GOVERNOR_MOST_FRAMES = 128,
};

// Keeps something that has failed from being tried again too soon.
typedef struct {
    double wait, until; // in seconds of play
} Backoff;

typedef struct {
    int32_t best_step, step;
    double now, step_began; // in seconds of play
    bool is_on_trial;       // the step is new, so one slow sample is enough to leave it

    // A sample is the frames of about half a second.
    float frames[GOVERNOR_MOST_FRAMES];
    int32_t frame_count, frames_to_skip;
    double sample_began;
    int32_t slow_samples, fast_samples; // in a row

    double descent[GOVERNOR_STEPS]; // each step's frame time on the way down; 0 if it has none
    double accepted_seconds;        // a frame time that no step could much improve on, or 0
    Backoff retries[GOVERNOR_STEPS];
    Backoff next_descent;
} QualityGovernor;

// It begins with `best` at full resolution, and never goes above that.
QualityGovernor governor_create(Quality best);

Quality governor_quality(const QualityGovernor *governor);
float governor_scale(const QualityGovernor *governor); // of the picture's sides, from 0.5 to 1

// `seconds` is from the start of the last frame. The display's period is 0 if it is not known.
void governor_add_frame(QualityGovernor *governor, double seconds, double display_seconds);

// In place of a frame whose time says nothing about the picture, as in a menu or while loading.
void governor_pause(QualityGovernor *governor);

// For when the cost of every step has changed, as with the window's size. The step stays.
void governor_forget(QualityGovernor *governor);
