// The rhythm of the wall faces along an axis, and the boundaries between tiles that follow from it.
#pragma once

#include "formats/picture_reading/wall_faces.h"

typedef struct {
    bool alternates; // a wall, then a room of another width; else all tiles are alike
    double pitch;    // of a tile, or of a wall and a room; infinite if there is no telling
    double wall;     // its thickness, if they alternate
} Spacing;

// Where tiles are alike, this first merges the faces that stand for the same boundary.
bool spacing_estimate(WallFaces *faces, bool alternates, bool crisp, Spacing *spacing,
                      Error *error);

typedef struct {
    double *at; // for the caller to free
    size_t count, capacity;
} Boundaries;

// Follows the longest run of faces that keep step, and fills in the boundaries that show no face.
// Gives none unless that run is nearly all the faces. Where tiles alternate, the first and last
// are walls.
bool spacing_follow(Spacing spacing, const WallFaces *faces, Boundaries *boundaries, Error *error);
