// Puts a model at a place in the maze.
#pragma once

#include "scene/scene.h"

// Call it once the walls are composed. `placement.at` is measured from the floor at `position`. It
// adds nothing where that storey is not shown, or where neither the model nor its shadow can be
// seen. False means out of memory.
bool place_model(Scene *scene, Model model, Position position, Placement placement);

// The same, with `placement.at` in the coordinates of one of the scene's lists.
bool place_model_in(const Scene *scene, DrawList *list, Model model, Placement placement);
