// Turns a photo grey, so that its walls are dark and its floor is light, whatever their colours.
#pragma once

#include "formats/picture_reading/photo/image.h"
#include "formats/picture_reading/photo/photo.h"

// The line through colour space along which the photo's edges mostly run, from wall to floor or the
// other way. Colours that are far from it belong to something else, such as a mark or a route.
typedef struct {
    float direction[3]; // of length 1, toward the lighter end
    float middle[3];
    bool is_near_grey;
} ColourAxis;

ColourAxis colour_axis_of(const Photo *photo);

// The mask of the pixels that are far from the axis.
Pix *shades_other_colours(const Photo *photo, const ColourAxis *axis);

// One guess at which colours are wall.
typedef struct {
    bool light_walls;
    bool coloured_walls; // the other colours are walls too; else they lie on the floor
} ColourScheme;

static inline bool colour_scheme_is_usual(ColourScheme scheme) {
    return !scheme.light_walls && !scheme.coloured_walls;
}

typedef struct {
    Pix *grey;        // colour on the floor is lightened, so as not to pass for wall
    Pix *unlightened; // the same, but that colour is left as dark as it is
} Shades;

// Fails only for want of memory. Destroy the shades either way.
bool shades_create(const Photo *photo, const ColourAxis *axis, const Pix *other_colours,
                   ColourScheme scheme, Shades *shades);
void shades_destroy(Shades *shades);
