// The player's hand on the full map: dragging, the wheel, and their keys.
#pragma once

#include "world/game.h"

MapSetting map_setting_of(const Game *game, Screen screen);

// Does nothing unless the map is open.
void map_steer(Game *game, const Controls *controls, double seconds, Screen screen);
