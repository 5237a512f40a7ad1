// Builds a model's walls and floors as watertight solids: each edge has exactly two triangles.
#pragma once

#include "formats/model/model.h"

typedef enum {
    STRUCTURE_WHOLE, // the next two as one solid
    STRUCTURE_WALLS, // all that stands on the base, with any stairs, bridges and upper floors
    STRUCTURE_BASE,
    STRUCTURE_PRINTED, // the whole, with a hollow in the floor at each end that has no door
} Structure;

// Destroy `solid` whether or not this succeeds.
bool structure_build(const MazeModel *model, Structure structure, Polyhedron *solid,
                     Progress progress, Error *error);
