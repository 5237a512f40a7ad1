// The journey's levels. Players' records go by their numbers, so a released level never changes.
#pragma once

#include "game/challenges/level.h"

enum { LEVEL_COUNT = 24 };

// From 1.
const Level *journey_level(int32_t number);
