// A picture on its way to becoming a texture.
#pragma once

#include "formats/decoding/pixmap.h"

typedef Pixmap Image;

// Only for the built-in pictures, which need no checks.
bool image_decode(Image *image, const uint8_t *bytes, size_t size, const char *name, Error *error);

// Makes it no larger than every driver can take.
void image_shrink(Image *image);

// Lays it over grey.
void image_make_opaque(const Image *image);

// Turns a panorama of the whole sphere into a disc of its upper half, as shaders/sky.frag reads.
bool image_make_dome(Image *image, Error *error);
