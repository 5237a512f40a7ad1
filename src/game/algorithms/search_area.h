// Solvers need a maze that is held in memory. In one that is not, they get the part round the
// player, with its goal where the true route leaves that part.
#pragma once

#include "maze/source.h"

enum { SEARCH_AREA_RADIUS = 32 };

// For the caller to release. A maze in memory is its own search area; any other must have found its
// routes.
Source *search_area_create(Source *source, Cell player, Error *error);
