// The crosses that the player has chalked on the walls.
#pragma once

#include "maze/source.h"
#include "sim/pose.h"

#define CHALK_RADIUS 0.12f

enum { MOST_CHALK_MARKS = 128 }; // past that, the oldest wears off

typedef struct {
    Position at;  // on the wall's face
    float facing; // out of the wall
} ChalkMark;

typedef struct {
    ChalkMark items[MOST_CHALK_MARKS];
    size_t count;
    uint32_t uses; // to tell cheaply whether they have changed
} ChalkMarks;

typedef enum { CHALK_DRAWN, CHALK_RUBBED_OUT, CHALK_OUT_OF_REACH } ChalkOutcome;

// Marks the wall that somebody faces, or rubs out the mark that is there already.
bool chalk_use(ChalkMarks *marks, const Source *source, Pose pose, ChalkOutcome *outcome,
               Error *error);
