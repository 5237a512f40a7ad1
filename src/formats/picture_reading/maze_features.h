// How much a grid of tiles resembles a maze, rather than lettering, a bar code or a dithered photo.
#pragma once

#include "maze/maze.h"

typedef struct {
    int32_t closed_sides; // wall, but for a few gaps
    bool has_posts;       // a solid tile at every second place, both ways...
    bool has_rooms;       // ...and floor diagonally between them all
    bool has_corridors;   // floor mostly joins other floor, and seldom only at a corner
    bool has_turns;       // it is not all stripes
} MazeFeatures;

MazeFeatures maze_features_of(const Maze *blocks);
