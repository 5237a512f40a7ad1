// Tells the block that a patch of colour was meant for from those that it spills into.
#pragma once

#include "formats/picture_reading/sampled_blocks.h"

enum { SPILL_REACH = 2 }; // in blocks, which in a line drawing is the next cell

// Whether a block's colour has only spilled over from a patch nearby. It has if a nearby block has
// clearly more of that colour or, in a line drawing, if this block is the gap between two rooms and
// a nearby room has the colour.
bool colour_is_spill(const SampledBlocks *sampled, Cell block, Hue family);
