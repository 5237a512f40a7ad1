// Finds the maze in a decoded picture, of whatever file format.
#pragma once

#include "formats/format.h"
#include "formats/picture_reading/photo/photo.h"
#include "formats/picture_reading/raster.h"

// An upright picture, in the forms that the two readers need.
typedef struct {
    Raster raster;
    Photo photo;

    // If each tone stands for one colour, the photo is left out until it is needed.
    bool has_tone_colours;
    uint8_t tone_colours[TONE_COUNT][4]; // RGBA
} DecodedPicture;

// Messages call the picture `name`.
bool picture_read(DecodedPicture *picture, const char *name, MazeFile *file, Error *error);
void decoded_picture_destroy(DecodedPicture *picture);
