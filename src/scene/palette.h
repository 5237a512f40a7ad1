// The colours that mean something, shared by the floor, the maps and the legend. Those that
// show together also differ to the colour-blind, which tests/test_palette.c checks.
#pragma once

#include "canvas/colour.h"
#include "maze/observer.h"

#include <cglm/struct.h>

#define COLOUR_START ((Colour){70, 200, 120, 255})
#define COLOUR_GOAL ((Colour){255, 196, 64, 255})
#define COLOUR_PLAYER ((Colour){255, 92, 80, 255})
#define COLOUR_GHOST ((Colour){205, 225, 255, 255})
#define COLOUR_ROUTE ((Colour){64, 226, 255, 255})  // the way from the player to the goal
#define COLOUR_FOUND ((Colour){255, 238, 120, 255}) // the route that a solver found
#define COLOUR_TRAIL ((Colour){255, 128, 96, 255})
#define COLOUR_ROUGH ((Colour){112, 84, 44, 255})
#define COLOUR_UP ((Colour){255, 150, 220, 255}) // stairs
#define COLOUR_DOWN ((Colour){60, 110, 255, 255})
#define COLOUR_PURSUER ((Colour){255, 160, 190, 255})
#define COLOUR_KNOWN_WALL ((Colour){255, 150, 40, 255}) // one that a mouse has marked
#define COLOUR_FAULT ((Colour){255, 40, 56, 255})       // the wrong step of a route
#define COLOUR_CURRENT ((Colour){255, 255, 255, 255})

// For a shader: each channel from 0 to 1.
static inline vec4s colour_vector(Colour colour) {
    return glms_vec4_divs((vec4s){{colour.red, colour.green, colour.blue, colour.alpha}}, 255);
}

// The colour of an algorithm's mark on a cell. `shade` is the mark's value, from 0 to 255.
Colour palette_mark(Mark mark, uint8_t shade, ValueKind values);

// The colour that a mouse names by a letter. Clear for any other character.
Colour palette_of_mouse(char letter);
