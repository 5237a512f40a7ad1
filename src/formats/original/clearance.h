// How far each point among a block maze's cells is from the nearest wall.
#pragma once

#include "maze/maze.h"

typedef struct {
    Rect area;           // the maze's, with a ring of wall round it
    uint16_t *distances; // chamfer distances, from each cell's middle to the nearest solid one's
} Clearance;

// Release with clearance_destroy(), whether or not this succeeds.
bool clearance_create(Clearance *clearance, const Maze *maze, Error *error);
void clearance_destroy(Clearance *clearance);

// In cells. It varies smoothly, and is about 0 on a wall's face.
double clearance_at(const Clearance *clearance, Vec2d point);

// Whether the box with these two corners touches no solid cell.
bool clearance_is_free(const Clearance *clearance, Vec2d a, Vec2d b);
