// The walls of a new maze, coming up out of the floor.
#pragma once

#include "maze/grid.h"

#define RISE_SECONDS 3.0

typedef struct {
    Cell centre;
    uint64_t pattern; // any number, which picks the kind of wave
    double seconds_left;
} Rise;

static inline Rise rise_begin(Cell centre, uint64_t pattern) {
    return (Rise){centre, pattern, RISE_SECONDS};
}

static inline void rise_advance(Rise *rise, double seconds) {
    rise->seconds_left = rise->seconds_left > seconds ? rise->seconds_left - seconds : 0;
}

static inline bool rise_is_on(const Rise *rise) {
    return rise->seconds_left > 0;
}
