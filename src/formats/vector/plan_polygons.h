// The parts of a plan that have area. The plane is cut into a room in each cell, a strip along each
// edge and a post at each corner, and a layer is a choice among those pieces. None overlaps
// another.
#pragma once

#include "formats/vector/plan.h"

typedef enum {
    LAYER_WALLS,
    LAYER_FLOOR,       // all that is within the outline, and under its walls
    LAYER_SOLID_CELLS, // solid cells. This layer and those after it are whole cells, with no
                       // strips.
    LAYER_MUD,         // rough cells
    LAYER_GROUND,      // the flood, and any mud that it does not reach
} PlanLayer;

// What a piece is made of; 0 is nothing. Only the ground has more than one shade.
enum { SHADE_PLAIN = 1, SHADE_FLOOD = 2, SHADE_COUNT = SHADE_FLOOD + 64 };

// Either function may be NULL.
typedef struct {
    void (*piece)(void *context, const Polygon *polygon, uint8_t shade);
    void (*side)(void *context, Segment side); // of the whole layer, running clockwise round it
    void *context;
} PieceVisitor;

// One sweep. On a square grid, pieces are merged into rectangles, and sides into runs.
bool plan_trace_layer(FloorPlan *plan, PlanLayer layer, PieceVisitor visitor, Error *error);
