// The texels of a far image, and where they lie in the maze.
// At level 0 a texel is a quarter of a cell, and each further level doubles that.
#pragma once

#include "maze/source.h"

enum { FAR_SIDE = 1280, FAR_TEXEL_SHIFT = 2 };

// shaders/horizon.frag reads these. Each is a share of the texel.
typedef struct {
    uint8_t wall;
    uint8_t floor; // 0 for the land outside; else from 128, all in shadow, to 255
    uint8_t route;
    uint8_t terrain; // 128 for plain ground, more for mud, and less for water
} FarTexel;

// A place on the ground, in texels of level 0 from the maze's top left corner.
typedef struct {
    Cell whole;
    Point part;
} FarPlace;

// All that decides an image, besides its maze.
typedef struct {
    int32_t level, storey;
    Cell first; // its top left texel, whose middle is at the place `first` * 2^level
    bool has_route;
    Cell route_from;
    Point shadow; // from a wall's foot to the end of its shadow, in units
} FarFrame;

// The size of a texel of level 0, in units.
Point far_texel_size(const FloorPlan *plan);
FarPlace far_place_of(const FloorPlan *plan, Position position);

// The bottom right corner of the maze.
Cell far_maze_end(const Source *source);

// Measured in the frame's texels, from the middle of its first.
Point far_frame_point(FarFrame frame, FarPlace place);
