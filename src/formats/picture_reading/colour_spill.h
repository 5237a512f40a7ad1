// Tells the tile that a patch of colour was meant for from those that it spills into.
#pragma once

#include "formats/picture_reading/sampled_blocks.h"

enum { SPILL_REACH = 2 }; // in tiles, which in a line drawing is the next cell

// Whether a tile's colour is the overflow of a patch in a tile nearby: one that has clearly more
// of that colour or, in a line drawing, a room where this is only the gap between two.
bool colour_is_spill(const SampledBlocks *sampled, Cell block, Hue family);
