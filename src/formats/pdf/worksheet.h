// Draws one PDF page: a heading, the maze as large as fits, labels at its ends, and its name in the
// footer.
#pragma once

#include "formats/vector/drawing.h"

#include <cairo.h>

typedef struct {
    uint64_t number, count;
} PageNumber;

// Sets the size of the page too, so nothing may have been drawn on it yet.
bool worksheet_draw(cairo_t *cairo, Drawing *drawing, PageNumber page, Error *error);
