// Turns the rooms of a stored plan into quads: walls, floors, ceilings, stairs and bridges. The
// renderer's chunks and the writers of models both use it.
#pragma once

#include "maze/mesher.h"
#include "maze/tile_outline.h"

// Gives all of one room, with its half of each wall, and the outer half of the maze's outer walls.
// plan_visit() lists the rooms.
void mesh_room(const Mesher *mesher, Cell cell);

// Gives only a room's outline, as level quads.
void mesh_outline(const Mesher *mesher, Cell cell, MeshSurface surface, float height);

// For a maze with no grid: gives the walls and the floor from the centres of the tiles of `area` to
// those of the next column and row. The first four faces are numbered as sides.
void mesh_tiles(const Mesher *mesher, const WallTiles *tiles, Rect area, int32_t cells_a_unit);
