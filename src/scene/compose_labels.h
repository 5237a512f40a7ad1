// Chooses what is written in the cells, and lays it out on a scene's floors and maps.
#pragma once

#include "game/game.h"
#include "scene/scene.h"

// The scene's storeys and maps must be up to date.
bool compose_labels(Scene *scene, const Game *game, Error *error);
