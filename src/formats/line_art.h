// A maze of either grid as smooth lines. The pattern of cells repeats every column and every two
// rows, so what could cover each pixel of that tile is worked out once.
#pragma once

#include "formats/band.h"

// Edges are smoothed with palette entries that mix an ink with the floor's white.
enum { LINE_ART_LEVELS = 8, LINE_ART_COLOURS = INK_COUNT * LINE_ART_LEVELS };

typedef struct LineArt LineArt;

Rect line_art_size(const Source *source, int32_t scale);
LineArt *line_art_create(const Source *source, int32_t scale, Style style, Error *error);
void line_art_destroy(LineArt *art);

// Writes ink + INK_COUNT * paleness for each pixel of row `y`. Go from the top downward.
bool line_art_row(LineArt *art, Band *band, int64_t y, uint8_t *pixels, Error *error);
