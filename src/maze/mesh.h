// Turns the rooms of a stored plan into quads: walls, floors, ceilings, stairs and bridges. The
// renderer's chunks and the writers of models both use it.
#pragma once

#include "maze/mesher.h"

// Gives all of one room, with its half of each wall, and the outer half of the maze's outer walls.
// plan_visit() lists the rooms.
void mesh_room(const Mesher *mesher, Cell cell);

// Gives only a room's outline, as level quads.
void mesh_outline(const Mesher *mesher, Cell cell, MeshSurface surface, float height);
