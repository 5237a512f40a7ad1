// Run-length BMPs, which ImageMagick writes for palette pictures and stb_image does not decode.
#pragma once

#include "formats/tracing/raster.h"

// False for any other file.
bool bmp_runs_size(const uint8_t *bytes, size_t size, int *width, int *height);

// A tone a pixel, from the top row down. False if the file ends early.
bool bmp_runs_decode(const uint8_t *bytes, size_t size, Tone *tones);
