// Props in dead ends and over junctions. They depend only on a cell's coordinates and its passages,
// so a player can find their way by them.
#pragma once

#include "scene/scene.h"
#include "scene/solids/furnishings.h"

// False means out of memory.
bool props_add(const Scene *scene, DrawList *list, const Furnishings *furnishings);
