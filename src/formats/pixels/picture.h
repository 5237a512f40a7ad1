// A maze as an image of palette indices, in any style, for any format to encode. Pixel
// coordinates count from the corner of the whole maze's picture, so a window or a shard only makes
// the frame smaller.
#pragma once

#include "formats/pixels/block_style.h"
#include "formats/pixels/line_style.h"
#include "formats/pixels/room_style.h"

typedef struct {
    const Export *export;
    Rect frame;    // the pixels to write
    int32_t depth; // bits a pixel: 1, 4 or 8
    EndsShown ends_shown;
    BlockStyle blocks;
    LineStyle *line_style; // NULL for blocks
    RoomStyle *room_style; // for a stored plan, instead of both; else NULL
} Picture;

// Refuses a picture with a side over `longest_side`. Destroy it whether or not this succeeds.
bool picture_create(Picture *picture, const Export *export, int64_t longest_side, Error *error);
void picture_destroy(Picture *picture);

// A picture for the text writer: one pixel a block, with every end coloured. It need not be
// destroyed.
Picture picture_for_text(const Export *export, bool walled);

// Loads the cells needed to paint any part of `pixels`. Destroy `marked` whether or not this
// succeeds.
bool picture_load(const Picture *picture, Rect pixels, MarkedWindow *marked, Error *error);

// Writes a palette index for each of `pixels`. Rows are `pitch` bytes apart.
bool picture_paint(const Picture *picture, const MarkedWindow *marked, Rect pixels,
                   uint8_t *indices, int64_t pitch, Error *error);

// Estimates the picture's compressed size from a sample. It refuses what picture_create() refuses.
bool picture_forecast(const Export *export, int64_t longest_side, double *bytes, Error *error);
