// What stands on the land round a maze: trees, rocks and towers.
#pragma once

#include "scene/scene.h"
#include "scene/solids/furnishings.h"

// Adds it to the first storey's list. False means out of memory.
bool scenery_add(Scene *scene, const Furnishings *furnishings);
