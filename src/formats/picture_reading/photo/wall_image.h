// Evens out the light in a grey picture, and says how much each pixel looks like wall.
#pragma once

#include "formats/picture_reading/photo/drawing_parts.h"
#include "formats/picture_reading/photo/shades.h"
#include "maze/homography.h"

// A pixel's strength: 0 is as light as the paper nearby, and 255 as dark as the walls nearby.
enum {
    STRENGTH_FAINT = 76, // from here on it may be a wall
    STRENGTH_WALL = 116, // it is taken for one
    STRENGTH_SURE = 168, // it is never taken for floor
};

typedef struct {
    Pix *strength; // with a blank margin; NULL if nothing is drawn that could be a maze
    int32_t margin;
    bool has_bold_walls; // and so strokes that are far thinner have been made faint
    bool has_faint_lines;
    double wall;       // its usual thickness
    int32_t reduction; // from the grey picture
} WallImage;

// Fails only for want of memory. It may reduce the shades. The caller destroys `strength` either
// way.
bool wall_image_create(Shades *shades, WallImage *image);

// Makes walls of the faint lines, without making the others much thicker. It leaves the pixels of
// the mask `spared` alone, which may be NULL.
bool wall_image_darken(const WallImage *image, const Pix *spared);

// The map from the wall image to the grey picture.
Homography wall_image_to_grey(const WallImage *image);
