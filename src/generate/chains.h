// What the generators that work a row at a time share on a stored plan. A chain is a stretch of a
// row in which each cell is linked to the next: a ring, a row of triangles, or the plain cells
// between two slopes. Slopes are left out, and open_through_ways() joins what they cut off.
#pragma once

#include "generate/generator.h"

typedef struct {
    CellIndex first, end;
    CellIndex row; // the index of its row's column 0
} Chain;

// Moves on to the next chain, in reading order, from a zeroed one. False after the last.
bool chain_advance(const Carver *carver, Chain *chain);

// The side of a cell that leads to the next one in its chain.
Direction chain_onward(const Maze *maze, CellIndex index);

// The sides of a cell that lead to plain cells in the row before (`toward` -1) or after (1).
DirectionSet chain_ways_across(const Maze *maze, Chain chain, CellIndex index, int32_t toward);

// The chain's last cell that has a way across, or the index before its first.
CellIndex chain_last_way_across(const Maze *maze, Chain chain, int32_t toward);

// One of some sides, at random.
Direction chain_pick(Carver *carver, DirectionSet sides);
