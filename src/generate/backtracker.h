// The backtracker's plain form, and two faster ways to the same mazes.
#pragma once

#include "generate/chooser.h"
#include "generate/generator.h"

CarveFunction backtracker_carve, backtracker_kernel;
BatchFunction backtracker_batch;
