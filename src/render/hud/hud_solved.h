// The panel that greets a player at the goal. It leaves a hole for the scene's review map.
#pragma once

#include "render/hud/widgets.h"
#include "world/game.h"

// `map` is in points. `keys` may be NULL.
void hud_solved(Canvas *canvas, const Game *game, Box map, const KeyNames *keys);
