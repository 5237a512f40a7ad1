// The level ground: a lattice's floor, and the land round any maze.
#pragma once

#include "scene/scene.h"

enum { GROUND_PIECES = 9 };

// Cuts the ground in reach into rectangles, of which the first is the maze's floor. A stored plan
// has floors of its own, so that one is empty.
void ground_cut(const Scene *scene, FloorInstance pieces[GROUND_PIECES]);
