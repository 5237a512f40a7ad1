// A maze of either grid as smooth lines. The pattern of cells repeats every column and every two
// rows, so what could cover each pixel of that tile is worked out once.
#pragma once

#include "formats/pixels/marked_window.h"

typedef struct LineStyle LineStyle;

LineStyle *line_style_create(const Source *source, int32_t scale, Style style, Error *error);
void line_style_destroy(LineStyle *lines);

// The pixels that show some cells, and the cells that some pixels show.
Rect line_style_frame(const LineStyle *lines, Rect cells);
Rect line_style_cells(const LineStyle *lines, Rect pixels);

// Writes a place in the palette for each pixel, with `pitch` from row to row.
bool line_style_paint(const LineStyle *lines, const MarkedWindow *marked, Rect pixels,
                      uint8_t *indices, int64_t pitch, Error *error);
