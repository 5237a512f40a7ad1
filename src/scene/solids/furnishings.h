// The models that `high` sets about a theme's maze. One with no parts is left out.
#pragma once

#include "scene/solids/solid.h"

enum { DEAD_END_MODELS = 4, JUNCTION_MODELS = 2, MOST_LAND_MODELS = 5 };

typedef struct {
    Model model;
    float nearest, furthest; // from the maze; if they are equal, it stands in a row
    float chance;            // for each place
} LandModel;

typedef struct {
    Model in_dead_ends[DEAD_END_MODELS];   // too small to be in the player's way
    Model over_junctions[JUNCTION_MODELS]; // on top of a wall
    Model at_corners;                      // of the whole maze
    LandModel on_land[MOST_LAND_MODELS];
} Furnishings;

extern const Furnishings garden_furnishings, dungeon_furnishings, neon_furnishings;

// One of a few colours that are easy to tell apart, for any number.
static inline Colour furnishing_colour(uint64_t number) {
    static const Colour colours[] = {{226, 56, 64, 255},  {250, 206, 60, 255}, {84, 130, 250, 255},
                                     {190, 96, 240, 255}, {70, 214, 180, 255}, {250, 140, 50, 255}};
    return colours[number % COUNT_OF(colours)];
}
