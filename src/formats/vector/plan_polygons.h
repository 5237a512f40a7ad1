// Turns a layer of a floor plan, such as its thick walls, into polygons and their outline.
#pragma once

#include "formats/vector/plan_layer.h"

// Sweeps the plan once. On a square grid, pieces are merged into rectangles, and sides into runs.
bool plan_trace_layer(FloorPlan *plan, PlanLayer layer, PieceVisitor visitor, Error *error);
