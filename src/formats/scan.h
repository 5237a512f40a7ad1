// A raster under one idea of what its walls are drawn with: how much of that ink each pixel has,
// and where on the page the drawing lies.
#pragma once

#include "formats/raster.h"
#include "maze/grid.h"

typedef enum { PEN_DARK, PEN_LIGHT, PEN_COLOUR, PEN_COUNT } Pen;

typedef struct {
    const Raster *raster;
    uint8_t ink[TONE_COUNT]; // by tone
    uint8_t least_ink, most_ink;
    int32_t level_count; // of different amounts of ink
    bool crisp;          // so few levels that nothing can have been smoothed
    bool has_marks;      // pixels whose hue may mark an end or a route
    Rect whole;
    Rect drawing;     // just round the ink, less any caption; empty on a blank page
    Rect clearing;    // the drawing and the blank space round it
    bool has_caption; // or anything else outside the clearing
    uint8_t *rows[3]; // row buffers for any use
} Scan;

// Destroy it whether or not this succeeds.
bool scan_create(Scan *scan, const Raster *raster, Pen pen, Error *error);
void scan_destroy(Scan *scan);

// The side of the largest squares, each of one tone, into which `box` divides.
int64_t scan_block_side(const Scan *scan, Rect box);

// Whether `box` has a start and a goal drawn as our tile mazes do, the start being one block.
bool scan_has_block_patches(const Scan *scan, Rect box, int64_t side);

// Whether the edges in the drawing run three ways, as those of hexagons do.
bool scan_looks_hexagonal(const Scan *scan);
