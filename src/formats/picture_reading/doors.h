// The gaps in the outer wall of a grid of tiles.
#pragma once

#include "formats/assumed_ends.h"

// In all, and the two that are likeliest to be the ends: those at the top and bottom, else those
// at the left and right. With one door, both are that one.
typedef struct {
    Gaps gaps;
    bool paired;   // they are the only two, or alone on opposite sides
    bool breached; // most of some side is missing, which counts as no door
} Doors;

Doors doors_of_rectangle(const Maze *blocks);

// Whether the outer wall is whole but for exactly two doors, on any of its sides.
bool doors_find_pair(const Maze *blocks, Gaps *pair);

// For a line drawing with solid round it: the open edges that have a room on one side only.
Doors doors_of_outline(const Maze *blocks);
