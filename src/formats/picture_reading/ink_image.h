// A raster seen under one guess at the colour of its walls. "Ink" is how much a pixel looks like
// wall under that guess. It also records where in the picture the drawing lies.
#pragma once

#include "formats/picture_reading/raster.h"
#include "maze/grid.h"

// In the order in which they are tried.
typedef enum {
    WALLS_DARK,
    WALLS_ONLY_COLOURED, // what is dark is drawn on the floor
    WALLS_LIGHT,
    WALLS_COLOURED, // and dark too
    WALL_COLOUR_COUNT,
} WallColour;

typedef struct {
    const Raster *raster;
    uint8_t ink[TONE_COUNT]; // by tone
    uint8_t is_inked[TONE_COUNT];
    uint8_t least_ink, most_ink;
    int32_t level_count; // of different amounts of ink
    bool crisp;          // so few levels that nothing can have been smoothed
    bool has_colour;     // there is colour other than that of the walls
    bool has_marks;      // there is colour that can mark a route: green, red or amber
    Rect whole;
    Rect drawing;     // the bounding box of the ink; empty for a blank picture
    Rect padded;      // the drawing and the blank space round it
    bool cropped;     // the drawing is only the largest of several things on the page
    uint8_t *rows[3]; // buffers for any use, each as long as a row or a column
} InkImage;

// Destroy it whether or not this succeeds.
bool ink_image_create(InkImage *image, const Raster *raster, WallColour wall_colour, Error *error);
void ink_image_destroy(InkImage *image);

// If the drawing is a frame or a dark margin with blank space inside it, takes what lies within
// for the drawing, and returns true.
bool ink_image_enter_frame(InkImage *image);

// If the drawing is in several parts, such as a maze and its title, keeps only the largest part and
// returns true.
bool ink_image_drop_captions(InkImage *image);

// Whether `page` reaches beyond the drawing on every side.
bool ink_image_has_margins(const InkImage *image, Rect page);
