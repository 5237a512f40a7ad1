// Draws a drawing as coloured paths.
#pragma once

#include "formats/vector/drawing.h"

// Draws the layers from the bottom up, splitting long paths so that each has a bounded length.
bool drawing_paint(Drawing *drawing, DrawTarget target, Error *error);
int32_t drawing_paint_sweep_count(const Drawing *drawing);
