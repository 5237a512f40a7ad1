// Keeps a circle of the player's size clear of walls, on any floor plan.
#pragma once

#include "maze/source.h"
#include "sim/things/gate.h"

enum { MOST_OBSTACLES = 96 };

// The lines that somebody in one cell could touch, measured from its centre: the middles of its
// walls and of those that end at its corners, or in a maze with no grid the faces nearby.
typedef struct {
    Edge edges[MOST_OBSTACLES];
    size_t count;
    float clearance;             // that the circle's centre keeps from them
    float slack[MOST_OBSTACLES]; // how much nearer it may come to one that borders a narrow gap
    bool have_narrow_gap;
} Obstacles;

// `window` must hold every cell that shares a corner with this one.
Obstacles obstacles_round(const Source *source, const Maze *window, Cell cell, Opening opening);

// Adds the doorways of a shut gate that somebody in `cell` could touch.
void obstacles_add_gate(Obstacles *obstacles, const FloorPlan *plan, Cell cell, const Gate *gate);

// How far the nearest is from `point`.
float obstacles_distance(const Obstacles *obstacles, Point point);

// A point near this one that is clear of them all.
Point obstacles_push_clear(const Obstacles *obstacles, Point point);

// The same for the end of a stride. One that would wedge the circle in a narrow gap goes nowhere.
Point obstacles_stride(const Obstacles *obstacles, Point from, Point displacement);
