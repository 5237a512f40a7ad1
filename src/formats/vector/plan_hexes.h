// Traces a layer of a hex plan: hexagonal rooms, oblong strips and triangular posts.
#pragma once

#include "formats/vector/plan_layer.h"

bool layer_trace_hexes(LayerTrace *trace, Error *error);
