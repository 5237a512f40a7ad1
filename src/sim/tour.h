// Steers a walker along the best route, under the same physics as a player.
#pragma once

#include "sim/walker.h"

#define TOUR_SPEED 2.8f // units a second

// One fixed step toward the goal of `routes`, which has the walker's own cells. With no way on, the
// walker comes to rest in the middle of its cell.
bool tour_step(Walker *walker, const Source *routes, Error *error);
