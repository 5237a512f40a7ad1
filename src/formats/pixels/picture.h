// A maze as a plane of palette indices, in either style, for any format to encode. Pixels count
// from the corner of the whole maze's picture, so a window or a shard is only a smaller frame.
#pragma once

#include "formats/pixels/block_style.h"
#include "formats/pixels/line_style.h"

typedef struct {
    const Export *export;
    Rect frame;    // the pixels to write
    int32_t depth; // bits a pixel: 1, 4 or 8
    EndsShown ends_shown;
    BlockStyle blocks;
    LineStyle *line_style; // NULL for blocks
} Picture;

// Refuses a picture with a side over `longest_side`. Destroy it whether or not this succeeds.
bool picture_create(Picture *picture, const Export *export, int64_t longest_side, Error *error);
void picture_destroy(Picture *picture);

// A byte a block, with every end inked. It needs no destroying.
Picture picture_for_text(const Export *export, bool walled);

// Loads what it takes to paint any part of `pixels`. Destroy the patch whether or not this
// succeeds.
bool picture_load(const Picture *picture, Rect pixels, MarkedWindow *marked, Error *error);

// Writes a byte for each pixel, with `pitch` from row to row.
bool picture_paint(const Picture *picture, const MarkedWindow *marked, Rect pixels,
                   uint8_t *indices, int64_t pitch, Error *error);

// Roughly what it comes to once deflated, going by a sample. Refuses as picture_create() does.
bool picture_forecast(const Export *export, int64_t longest_side, double *bytes, Error *error);
