// Decodes a user's picture, whole and upright, for a maze, a mask or a texture.
#pragma once

#include "base/input.h"
#include "formats/decoding/decoder.h"

// A file that is damaged or cut short is refused. On failure there is nothing to release.
bool pixmap_read(Input *input, PixmapOptions options, Pixmap *pixmap, Error *error);
