// Traces a layer of a hex drawing: hexagonal rooms, oblong strips and triangular posts.
#pragma once

#include "formats/vector/drawing_layer.h"

bool layer_trace_hexes(LayerTrace *trace, Error *error);
