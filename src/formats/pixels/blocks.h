// A square maze as equal blocks. Cell x,y is block 2x+1,2y+1, with walls and posts between; a maze
// that is already made of tiles can instead have one block a tile.
#pragma once

#include "formats/pixels/patch.h"

typedef struct {
    bool walled;
    int32_t scale; // pixels a block
} Blocks;

// The pixels that show some cells, and the cells that some pixels show.
Rect blocks_frame(Blocks blocks, Rect cells);
Rect blocks_cells(Blocks blocks, Rect pixels);

// Writes an Ink for each pixel, with `pitch` from row to row.
bool blocks_paint(Blocks blocks, const Patch *patch, Rect pixels, uint8_t *inks, int64_t pitch,
                  Error *error);
