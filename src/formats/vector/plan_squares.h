// Traces a layer of a square plan. Its pieces form a table of blocks, whose columns and rows are
// narrow and wide by turns, and each row of that is compared with the one above.
#pragma once

#include "formats/vector/plan_layer.h"

bool layer_trace_squares(LayerTrace *trace, Error *error);
