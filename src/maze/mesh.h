// Turns rooms into quads: walls, floors, ceilings, stairs and bridges. The renderer's chunks take
// them all. A model takes the faces of the walls, which join end to end in closed loops.
#pragma once

#include "maze/mesher.h"
#include "maze/tile_outline.h"

// Gives all of one room, with its half of each wall, and the outer half of the maze's outer walls.
// plan_visit() lists the rooms.
void mesh_room(const Mesher *mesher, Cell cell);

// Gives only a room's walls, on any plan. With `has_blocks`, a block has its share of the outer
// wall.
void mesh_walls(const Mesher *mesher, Cell cell);

// For a lattice whose only walls are its blocks: gives their faces round a cell of floor, and any
// cell's share of the maze's outline.
void mesh_blocks(const Mesher *mesher, Cell cell);

// With `has_posts`: where the faces of two sides of a cell would meet, which is a corner of a post.
Point mesh_post_corner(const Mesher *mesher, Cell cell, Direction corner);

// Gives only a room's outline, as horizontal quads.
void mesh_outline(const Mesher *mesher, Cell cell, MeshSurface surface, float height);

// For a maze with no grid: gives the walls and the floor from the centres of the tiles of `area` to
// those of the next column and row. The first four faces are numbered as sides.
void mesh_tiles(const Mesher *mesher, const WallTiles *tiles, Rect area, int32_t cells_a_unit);
