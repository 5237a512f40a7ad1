// The faces of a block maze, which lie on the sides of its cells.
#include "maze/mesh.h"
#include "maze/mesh_parts.h"

#define WELD 0.08f // how far along their sides two blocks are joined, if only their corners touch

static bool is_block(const Maze *maze, Cell cell) {
    return rect_contains(maze->area, cell) && maze_is_solid(maze, maze_index(maze, cell));
}

// Whether two blocks touch only at this corner of a cell of floor. Hexes never do.
static bool is_pinched(const Maze *maze, Cell cell, Direction corner) {
    const Grid grid = maze->grid;
    const Cell before = grid_neighbour(grid, cell, grid_turn(grid, corner, -1));
    return grid == GRID_SQUARE && is_block(maze, before) &&
           is_block(maze, grid_neighbour(grid, cell, corner)) &&
           !is_block(maze, grid_neighbour(grid, before, corner));
}

static void add_block_face(const Mesher *mesher, Cell cell, Direction side, Edge edge) {
    const Maze *maze = mesher->maze;
    const Point weld = point_scale(edge_direction(edge, 0), WELD);
    const bool ends_pinched = is_pinched(maze, cell, grid_turn(maze->grid, side, 1));
    MeshFace face = mesh_plain_face(
        mesher, is_pinched(maze, cell, side) ? mesh_moved(edge.from, weld) : edge.from,
        ends_pinched ? mesh_moved(edge.to, point_scale(weld, -1)) : edge.to);
    mesher->add_face(mesher->context, &face);
    if (ends_pinched) {
        face = mesh_plain_face(mesher, face.to, mesh_moved(edge.to, mesh_normal(weld)));
        mesher->add_face(mesher->context, &face);
    }
}

void mesh_blocks(const Mesher *mesher, Cell cell) {
    const Maze *maze = mesher->maze;
    const Footprint print = plan_footprint(maze->plan, cell);
    for (Direction side = 0; side < print.sides; side++) {
        const Edge edge = {mesh_place(mesher, print.corners[side]),
                           mesh_place(mesher, print.corners[grid_turn(maze->grid, side, 1)]), 0};
        const Cell beyond = grid_neighbour(maze->grid, cell, side);
        if (!rect_contains(maze->area, beyond)) {
            MeshFace face = mesh_plain_face(mesher, edge.to, edge.from);
            face.is_outer = true;
            face.is_sill = !is_block(maze, cell);
            mesher->add_face(mesher->context, &face);
        } else if (is_block(maze, beyond) && !is_block(maze, cell)) {
            add_block_face(mesher, cell, side, edge);
        }
    }
}
