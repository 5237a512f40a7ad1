// Which walls meet at a corner, on any floor plan. Meshes join walls by this, and collision finds
// the walls that reach a room from its neighbours.
#pragma once

#include "maze/maze.h"

typedef struct {
    Cell cell;
    Direction side;
} RoomSide;

// Where a side leads, or NO_PORTAL if it counts as a wall.
typedef Portal (*Opening)(const Maze *maze, RoomSide side);

// The Opening for somebody who walks.
Portal corner_passage(const Maze *maze, RoomSide side);

// Goes round the corner at the end of a side (`turn` is 1) or at its beginning (-1), through each
// opening, and gives the first wall. Its `side` is NO_DIRECTION if no wall meets that corner.
RoomSide corner_next_wall(const Maze *maze, RoomSide from, int32_t turn, Opening opening);
