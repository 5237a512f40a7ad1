// Which pieces belong to a layer: what the tracers of the two grids share.
#pragma once

#include "formats/vector/plan_polygons.h"

typedef struct {
    FloorPlan *plan;
    PlanLayer layer;
    double inset; // half the width of a strip; 0 means rooms only
    PieceVisitor visitor;
} LayerTrace;

uint8_t layer_room(const LayerTrace *trace, Cell cell);
bool layer_has_strip(const LayerTrace *trace, Cell cell, Direction side);
bool layer_has_post(const LayerTrace *trace, Cell cell, Direction corner);

bool layer_trace_squares(LayerTrace *trace, Error *error);
bool layer_trace_hexes(LayerTrace *trace, Error *error);
