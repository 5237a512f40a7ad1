// Paints a square or hex maze as anti-aliased lines. The grid repeats every column and every two
// rows, so the coverage of each pixel in that repeating pattern is computed only once.
#pragma once

#include "formats/pixels/marked_window.h"

typedef struct LineStyle LineStyle;

LineStyle *line_style_create(const Export *export, int32_t scale, Error *error);
void line_style_destroy(LineStyle *lines);

// The pixels that show some cells, and the cells that some pixels show.
Rect line_style_frame(const LineStyle *lines, Rect cells);
Rect line_style_cells(const LineStyle *lines, Rect pixels);

// The pixel at the middle of a cell.
Cell line_style_centre(const LineStyle *lines, Cell cell);

// Writes a palette index for each of `pixels`. Rows are `pitch` bytes apart.
bool line_style_paint(const LineStyle *lines, const MarkedWindow *marked, Rect pixels,
                      uint8_t *indices, int64_t pitch, Error *error);
