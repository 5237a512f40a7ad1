// Adds the solids of a playback: the walls that a mouse knows, and a cross at a route's wrong step.
#pragma once

#include "game/game.h"
#include "scene/scene.h"

// For the maps too, so it comes first.
ShownFault compose_fault(const Game *game);

// Call it once the near overlay and the walls are composed.
bool compose_playback(Scene *scene, Error *error);
