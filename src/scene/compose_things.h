// Adds gates, keys, the pursuer, its search and chalk marks to a scene whose walls are composed.
#pragma once

#include "scene/scene.h"

bool compose_things(Scene *scene, Error *error);
