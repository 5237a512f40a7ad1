// Traces a layer of a square drawing. Its pieces form a table of blocks, whose columns and rows are
// narrow and wide by turns, and each row of that is compared with the one above.
#pragma once

#include "formats/vector/drawing_layer.h"

bool layer_trace_squares(LayerTrace *trace, Error *error);
