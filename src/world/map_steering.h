// The player's hand on the full map: dragging, the wheel, and their keys.
#pragma once

#include "world/game.h"

MapSetting map_setting_of(const Game *game, Screen screen);

// The cell of the full map at a pixel, or with NULL in its middle. False where there is none.
bool map_cell_at(const Game *game, Screen screen, const Point *pixel, Cell *cell);

// Does nothing unless the map is open.
void map_steer(Game *game, const Controls *controls, double seconds, Screen screen);
