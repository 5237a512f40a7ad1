// Shrinks a picture, turning each square of pixels into one. The route or an end wins if it is
// anywhere in the square, so that it shows at every zoom. Next comes mud or flood, if it covers
// over a quarter of the square. Otherwise the result is the average grey of walls and floor.
#pragma once

#include "formats/pixels/palette_index.h"

typedef struct {
    const uint8_t *indices;
    int64_t width, height; // multiples of the factor
    int64_t pitch;
} IndexedPixels;

// `factor` is 2 or 8. The result has the same pitch.
void downsample(IndexedPixels from, int64_t factor, uint8_t *to);
