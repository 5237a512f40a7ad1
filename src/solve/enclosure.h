// The difficulty of a maze that is too large to visit, where that can be known all the same: if a
// goal stands in the only way out of a small part round the start, no walker ever leaves that part.
#pragma once

#include "maze/source.h"
#include "solve/difficulty.h"

// Unless the start `is_enclosed`, nothing is measured.
bool enclosure_measure(const Source *source, bool *is_enclosed, Difficulty *difficulty,
                       Error *error);
