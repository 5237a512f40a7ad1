// A maze of either grid as smooth lines. The pattern of cells repeats every column and every two
// rows, so what could cover each pixel of that tile is worked out once.
#pragma once

#include "formats/pixels/patch.h"

typedef struct LineArt LineArt;

LineArt *line_art_create(const Source *source, int32_t scale, Style style, Error *error);
void line_art_destroy(LineArt *art);

// The pixels that show some cells, and the cells that some pixels show.
Rect line_art_frame(const LineArt *art, Rect cells);
Rect line_art_cells(const LineArt *art, Rect pixels);

// Writes a place in the palette for each pixel, with `pitch` from row to row.
bool line_art_paint(const LineArt *art, const Patch *patch, Rect pixels, uint8_t *inks,
                    int64_t pitch, Error *error);
