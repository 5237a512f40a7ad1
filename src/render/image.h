// A picture on its way to becoming a texture.
#pragma once

#include "formats/decoding/pixmap.h"

// Only for the built-in pictures, which need no checks.
bool image_decode(Pixmap *image, const uint8_t *bytes, size_t size, const char *name, Error *error);

// Makes it no larger than every driver can take.
void image_shrink(Pixmap *image);

// Lays it over grey.
void image_make_opaque(const Pixmap *image);

// Turns a panorama of the whole sphere into a disc of its upper half, as shaders/sky.frag reads.
bool image_make_dome(Pixmap *image, Error *error);
