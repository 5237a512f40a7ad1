// The edge between land and water bars the way like a wall, but is only a kerb to look at.
#pragma once

#include "maze/walls.h"

// Opens those edges of a window, which leaves it with only the walls that hide things.
void shore_open(Maze *window, Rect bounds);

// What `all` has and `tall` has not.
WallRow shore_kerbs(WallRow all, const WallRow *tall);
