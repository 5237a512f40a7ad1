// Decodes a user's PNG, JPEG, BMP or GIF, whole and upright, for a maze, a mask or a texture.
#pragma once

#include "base/input.h"

typedef struct {
    uint8_t *pixels; // rows of RGBA from the top; release with free()
    int32_t width, height;
} Pixmap;

typedef struct {
    size_t most_bytes;
    int32_t most_pixels_log2;
    const char *limit_advice; // follows "is over the limit of 2^N"
    bool stb_jpeg_pixels;     // gives a JPEG the exact pixel values that stb_image finds in it
} PixmapOptions;

// A file that is damaged or cut short is refused. On failure there is nothing to release.
bool pixmap_read(Input *input, PixmapOptions options, Pixmap *pixmap, Error *error);
