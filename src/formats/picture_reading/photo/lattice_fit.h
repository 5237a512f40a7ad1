// Fits a square lattice to the walls of a maze that may be tilted or seen in perspective.
#pragma once

#include "formats/picture_reading/photo/outline.h"

typedef struct {
    bool fits;
    Homography to_lattice; // from the wall image; the middles of walls lie at whole numbers
} LatticeFit;

// Fails only for want of memory.
bool lattice_fit(const MazeOutline *outline, LatticeFit *fit);
