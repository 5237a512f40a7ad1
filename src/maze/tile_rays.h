// Straight lines across a maze with no grid. Points and distances are in its tiles.
#pragma once

#include "maze/maze.h"

// How far a ray goes, up to `most`, until it has passed through `depth` of wall in all.
// `direction` is a unit vector.
double tile_ray_length(const Maze *maze, Vec2d from, Vec2d direction, double depth, double most);
