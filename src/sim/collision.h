// Keeps a circle of the player's size clear of walls, on any floor plan.
#pragma once

#include "maze/corner.h"

// The middle lines of a room's walls, and of those that end at its corners, measured from its
// centre. Nothing else is near enough to touch.
typedef struct {
    Edge edges[3 * MAX_DIRECTIONS];
    size_t count;
} Obstacles;

// `maze` must hold every cell that shares a corner with this one.
Obstacles obstacles_round(const Maze *maze, Cell cell, Opening opening);

// How far the nearest is from `point`.
float obstacles_distance(const Obstacles *obstacles, Point point);

// A point near this one that is CLEARANCE from them all.
Point obstacles_push_clear(const Obstacles *obstacles, Point point);
