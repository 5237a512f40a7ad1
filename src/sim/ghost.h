// A recording of where the player was and when, which a later run can race.
#pragma once

#include "maze/source.h"
#include "sim/pose.h"

enum { GHOST_MOST_SAMPLES = 1 << 13 }; // at least half an hour; a longer run's ghost stops there

typedef struct {
    double seconds; // on the run's clock
    Pose pose;
} GhostSample;

typedef struct {
    GhostSample *samples; // in order of time
    size_t count, capacity;
} Ghost;

// Call at every step. It keeps a sample on entering each cell, and a few between. Rooms are convex,
// so the straight line from one sample to the next crosses no wall.
bool ghost_record(Ghost *ghost, GhostSample sample, Error *error);
bool ghost_add(Ghost *ghost, GhostSample sample, Error *error);

bool ghost_copy(const Ghost *ghost, Ghost *copy, Error *error);
void ghost_destroy(Ghost *ghost);

// Whether it stays on the floor of that maze, as one from a file may not.
bool ghost_fits(const Ghost *ghost, const Source *source);

// After its last sample it stands still. It must not be empty.
Pose ghost_pose(const Ghost *ghost, const FloorPlan *plan, double seconds);
