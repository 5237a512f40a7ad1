// A picture in full colour, gathered row by row, and reduced if it is large.
#pragma once

#include "base/error.h"
#include "formats/decoding/orientation.h"

typedef struct {
    uint8_t channels[3];
} PhotoPixel;

typedef struct {
    // Both are 0 for a picture that is too large or too small for the photo reader.
    int32_t width, height;
    int32_t reduction; // each pixel is the mean of a square of the picture's, with this side
    PhotoPixel *pixels;
    uint32_t *sums; // of the row that is being gathered
    int64_t rows_added;
} Photo;

// The size is the picture's. Destroy the photo whether or not this succeeds.
bool photo_create(Photo *photo, int64_t width, int64_t height, Error *error);
void photo_destroy(Photo *photo);

// Takes pixels of 1 to 4 channels: grey or RGB, with or without alpha, which is blended over white.
void photo_add_row(Photo *photo, const uint8_t *pixels, int32_t channels);

bool photo_turn_upright(Photo *photo, Orientation orientation, Error *error);

static inline PhotoPixel photo_at(const Photo *photo, int32_t x, int32_t y) {
    return photo->pixels[(size_t)y * (size_t)photo->width + (size_t)x];
}
