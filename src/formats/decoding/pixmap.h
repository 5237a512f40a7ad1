// Decodes a user's picture, whole and upright, for a maze, a mask or a texture.
#pragma once

#include "base/input.h"
#include "formats/decoding/decoder.h"
#include "maze/picture_file.h"

// A file that is damaged or cut short is refused. On failure there is nothing to release.
bool pixmap_read(Input *input, PixmapOptions options, Pixmap *pixmap, Error *error);

// The picture that a maze was read from, on white where it is transparent.
bool pixmap_of_picture_file(const PictureFile *file, const char *name, Pixmap *pixmap,
                            Error *error);
