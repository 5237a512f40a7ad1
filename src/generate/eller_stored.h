// Eller's algorithm on a stored plan, whose rows differ in length, and not all of whose cells have
// a way down. A set that has none must first join a neighbour.
#pragma once

#include "generate/generator.h"

CarveFunction eller_carve_stored;
