#include "formats/wall_masks.h"

static bool has_wall(const Maze *maze, const uint8_t *walls, Cell cell, Direction side) {
    return directions_have(walls[cell.y * maze->area.width + cell.x], side);
}

static bool apply_edge(Maze *maze, const uint8_t *walls, Cell cell, Direction side,
                       WallMismatch *mismatch) {
    const Cell neighbour = grid_neighbour(maze->grid, cell, side);
    if (!rect_contains(maze->area, neighbour)) {
        return true;
    }
    const Direction back = grid_opposite(maze->grid, side);
    const bool wall = has_wall(maze, walls, cell, side);
    if (wall != has_wall(maze, walls, neighbour, back)) {
        *mismatch =
            wall ? (WallMismatch){cell, neighbour, side} : (WallMismatch){neighbour, cell, back};
        return false;
    }
    if (!wall) {
        maze_open(maze, maze_index(maze, cell), side);
    }
    return true;
}

bool wall_masks_apply(Maze *maze, const uint8_t *walls, WallMismatch *mismatch) {
    for (Cell cell = {0, 0}; cell.y < maze->area.height; cell.y++) {
        for (cell.x = 0; cell.x < maze->area.width; cell.x++) {
            for (Direction side = 0; side < grid_owned_directions(maze->grid); side++) {
                if (!apply_edge(maze, walls, cell, side, mismatch)) {
                    return false;
                }
            }
        }
    }
    return true;
}

const char *wall_masks_side_name(Grid grid, Direction side) {
    static const char *const names[GRID_COUNT][MAX_DIRECTIONS] = {
        [GRID_SQUARE] = {"east", "south", "west", "north"},
        [GRID_HEX] = {"east", "south-east", "south-west", "west", "north-west", "north-east"},
    };
    return names[grid][side];
}
