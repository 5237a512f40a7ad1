// Places ramps, bridges and stairs in a new stored plan, from its seed and in whole numbers only.
// They set only the rooms' features, from which the links follow. Each stands alone among plain
// cells, so that it cuts no level in two.
#pragma once

#include "maze/floor_plan.h"

// A crossing is a ramp, an underpass and a ramp in a line, with a bridge above the underpass.
void slopes_place_bridges(FloorPlan *plan);

// Every storey but the top one gets a stair for about each 8x8 cells.
void slopes_place_stairs(FloorPlan *plan);
