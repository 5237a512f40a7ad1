// Estimates the regular spacing of the wall faces along an axis, and from it the boundaries between
// blocks.
#pragma once

#include "formats/picture_reading/wall_faces.h"

typedef struct {
    bool alternates; // a wall, then a room of another width; else all blocks are alike
    double pitch;    // of a block, or of a wall and a room; infinite if there is no telling
    double wall;     // its thickness, if they alternate
} Spacing;

// Estimates the spacing. If all blocks are of one size, it first merges the faces that belong to
// the same boundary.
bool spacing_estimate(WallFaces *faces, bool alternates, bool crisp, Spacing *spacing,
                      Error *error);

typedef struct {
    double *at; // for the caller to free
    size_t count, capacity;
} Boundaries;

// Finds the longest run of faces that fit the spacing, and adds the boundaries between them that
// show no face. It gives no boundaries unless that run holds nearly all the faces. Where walls and
// rooms alternate, the first and last blocks are walls.
bool spacing_follow(Spacing spacing, const WallFaces *faces, Boundaries *boundaries, Error *error);
