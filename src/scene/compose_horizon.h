// Works out which levels of distant detail a scene's camera needs, and streams them in.
#pragma once

#include "game/game.h"
#include "scene/scene.h"

// The scene's camera and its near overlay must be up to date.
bool compose_horizon(Scene *scene, const Game *game, bool wait, Error *error);
