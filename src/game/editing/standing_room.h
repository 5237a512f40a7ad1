// Finds somewhere to stand once walls have been built round the player.
#pragma once

#include "maze/source.h"

// The nearest position to `at` that is clear of every wall, or else the start. The source must be
// in memory.
Position standing_room_near(const Source *source, Position at);
