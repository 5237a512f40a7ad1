// The backtracker in its plain form, and two optimised forms that give the same mazes.
#pragma once

#include "generate/direction_picker.h"
#include "generate/generator.h"

CarveFunction backtracker_carve, backtracker_kernel;
BatchFunction backtracker_batch;
