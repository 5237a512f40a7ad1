// A square maze as equal blocks. Cell x,y is block 2x+1,2y+1, with walls and posts between; a maze
// that is already made of tiles has one block a tile.
#pragma once

#include "formats/band.h"

Rect blocks_size(const Source *source);

// Writes an Ink for each block of row `y`.
bool blocks_row(Band *band, int64_t y, uint8_t *inks, Error *error);

// The same, but always with walls between the cells.
Rect blocks_walled_size(const Source *source);
bool blocks_walled_row(Band *band, int64_t y, uint8_t *inks, Error *error);
