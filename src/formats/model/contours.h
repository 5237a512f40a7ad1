// The faces of a model's walls as seen from above, from maze/mesh.h. They form closed loops that
// never cross, with the wall on their left.
#pragma once

#include "formats/model/model.h"
#include "maze/mesher.h"

typedef enum {
    CONTOUR_INNER,
    CONTOUR_OUTER, // on the edge of the base
    CONTOUR_SILL,  // the rest of that edge, where no wall stands. It is no part of the walls' loops
} ContourKind;

typedef struct {
    Vec2d from, to;
    ContourKind kind;
    double along;   // as in a MeshFace
    Cell cell;      // that it belongs to; 0,0 with no grid
    Direction side; // of that cell, or NO_DIRECTION for a post or a door
} Contour;

typedef struct {
    void (*visit)(void *context, const Contour *contour);
    void *context;
} ContourVisitor;

// Visits those of every storey, from the ground up.
bool contours_visit(const MazeModel *model, ContourVisitor visitor, Progress progress,
                    Error *error);

// On squares and hexes: the corner of a room, between the faces of its walls.
Vec2d contour_room_corner(const MazeModel *model, Cell cell, Direction corner);
