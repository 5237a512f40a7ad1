// The edge between land and water bars the way like a wall, but is only a kerb to look at.
#pragma once

#include "maze/walls.h"

// Opens the edges between land and water in a window, which leaves only the walls that block sight.
void water_edge_open(Maze *window, Rect bounds);

// The walls in `all` that are not in `tall`: those that are only kerbs.
WallRow water_edge_kerbs(WallRow all, const WallRow *tall);
