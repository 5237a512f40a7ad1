// Finds the doors of a grid of blocks: the gaps in its outer wall.
#pragma once

#include "formats/assumed_ends.h"

// How many doors there are, and the two that are likeliest to be the ends: those at the top and
// bottom, else those at the left and right. With one door, `first` and `last` are the same.
typedef struct {
    Gaps gaps;
    bool paired;   // they are the only two, or alone on opposite sides
    bool breached; // most of some side is missing, which counts as no door
} Doors;

Doors doors_of_rectangle(const Maze *blocks);

// Whether the outer wall is whole but for exactly two doors, on any of its sides.
bool doors_find_pair(const Maze *blocks, Gaps *pair);

// For a line drawing whose surroundings have been made solid: the doors are the open edges that
// have a room on one side only.
Doors doors_of_outline(const Maze *blocks);
