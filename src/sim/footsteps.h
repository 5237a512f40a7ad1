// When the player's feet touch the ground, and on what.
#pragma once

#include "sim/events.h"
#include "sim/walker.h"

// Call once a frame. `until_next` is the share of a stride that is left, and `speed` is how many
// times faster than life the walker is being simulated.
void footsteps_advance(float *until_next, const Walker *walker, double speed, double seconds,
                       Events *events);
