// Routes, a solver's signs and the trail on the floor of a stored plan, as quads. A lattice's floor
// reads the same from the overlay's textures.
#pragma once

#include "scene/overlays/overlay.h"
#include "scene/walls/draw_list.h"

// False means out of memory.
bool floor_marks_add(DrawList *list, const Overlay *overlay, Cell cell, RoomMarks marks);

// The way to the goal, if it is shown and the maze has no grid.
bool floor_marks_add_way(DrawList *list, const Overlay *overlay);
