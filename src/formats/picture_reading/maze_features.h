// How much a grid of blocks resembles a maze, rather than lettering, a bar code or a dithered
// photo.
#pragma once

#include "maze/maze.h"

typedef struct {
    int32_t closed_sides; // how many of the four sides are wall, apart from a few gaps
    bool has_posts;       // every second block of every second row is solid
    bool has_rooms;       // it has posts, and the blocks diagonally between them are all floor
    bool has_corridors;   // floor mostly joins other floor, and seldom only at a corner
    bool has_turns;       // it is not all stripes
} MazeFeatures;

MazeFeatures maze_features_of(const Maze *blocks);
