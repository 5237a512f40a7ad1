// Paints a square maze as equal blocks. In the `walled` form, cell x,y is block 2x+1,2y+1, with
// walls and posts between. A block maze can instead be painted with one block for each cell.
#pragma once

#include "formats/pixels/marked_window.h"

typedef struct {
    bool walled;
    int32_t scale; // pixels a block
} BlockStyle;

// The pixels that show some cells, and the cells that some pixels show.
Rect block_style_frame(BlockStyle blocks, Rect cells);
Rect block_style_cells(BlockStyle blocks, Rect pixels);

// Writes a palette index for each of `pixels`. Rows are `pitch` bytes apart.
bool block_style_paint(BlockStyle blocks, const MarkedWindow *marked, Rect pixels, uint8_t *indices,
                       int64_t pitch, Error *error);
