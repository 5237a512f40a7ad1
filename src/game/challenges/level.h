// A maze with a few rules: a level of the journey, or one weekday's kind of daily maze.
#pragma once

#include "sim/things/rules.h"

typedef struct {
    const char *title;
    const char *id; // of its maze; a daily maze replaces the seed
    uint32_t par_moves, par_seconds;
    const char *line; // tells the player what is new
    Rules rules;
    const char *theme; // NULL for the player's own
    float hour;        // 0 for the usual
} Level;

#define DUSK 18.5f
