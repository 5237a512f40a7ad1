// The walls of a new maze, coming up out of the floor.
#pragma once

#include "maze/geometry.h"

#define RISE_SECONDS 3.0

typedef enum { WAVE_OUTWARD, WAVE_SWEEP, WAVE_SPIRAL, WAVE_RANDOM, WAVE_COUNT } Wave;

typedef struct {
    Cell centre;
    uint64_t pattern; // any number; its remainder by WAVE_COUNT picks the wave
    double seconds_left;
} WallRise;

static inline WallRise wall_rise_begin(Cell centre, uint64_t pattern) {
    return (WallRise){centre, pattern, RISE_SECONDS};
}

static inline void wall_rise_advance(WallRise *rise, double seconds) {
    rise->seconds_left = rise->seconds_left > seconds ? rise->seconds_left - seconds : 0;
}

static inline bool wall_rise_is_on(const WallRise *rise) {
    return rise->seconds_left > 0;
}

// How much of its height a wall has at a point, from 0 to 1.
float wall_rise_share(const WallRise *rise, Point from_centre);
