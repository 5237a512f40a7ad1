// Adds what only `high` draws to a scene whose walls are composed: relief, sconces, props, scenery,
// and the player's figure.
#pragma once

#include "scene/scene.h"

// `walls_are_moving` leaves out the props, which would come and go.
bool compose_detail(Scene *scene, bool walls_are_moving, Error *error);
