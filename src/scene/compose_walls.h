// Chooses which storeys a scene shows, and fills a draw list for each.
#pragma once

#include "game/algorithms/carving_replay.h"
#include "scene/scene.h"

// The scene's camera and its near overlay must be up to date. `replay` may be NULL.
bool compose_walls(Scene *scene, const Replay *replay, WallRise rise, Error *error);
