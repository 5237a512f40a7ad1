// The player's hand on the full map: dragging, the wheel, and their keys.
#pragma once

#include "world/game.h"

MapSetting map_setting_of(const Game *game, Screen screen);

// The pixel that stands in for a pointer.
Point map_middle(const Game *game, Screen screen);

// Highlights the cell at a pixel of the full map, if somebody could stand in it.
void map_hover(Game *game, Screen screen, Point pixel);

// Does nothing unless the map is open.
void map_steer(Game *game, const Controls *controls, double seconds, Screen screen);
