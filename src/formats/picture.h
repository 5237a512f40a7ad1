// A maze as rows of palette indices, in either style, for any picture format to encode.
#pragma once

#include "formats/line_art.h"

typedef struct {
    uint8_t red, green, blue;
} PaletteColour;

typedef struct {
    Rect size; // in pixels
    int32_t colour_count;
    PaletteColour palette[256];

    int32_t scale;
    Band band;
    LineArt *line_art; // NULL for blocks
    uint8_t *row;
} Picture;

// Refuses a picture with a side over `longest_side`. Destroy it whether or not this succeeds.
bool picture_create(Picture *picture, const Export *export, int64_t longest_side, Error *error);
void picture_destroy(Picture *picture);

// Ask for every row, from the top. The pixels last until the next call.
const uint8_t *picture_row(Picture *picture, int64_t y, Error *error);
