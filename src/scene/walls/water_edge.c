#include "scene/walls/water_edge.h"

void water_edge_open(Maze *window, Rect bounds) {
    const Rect area = rect_common(window->area, bounds);
    for (Cell cell = {.y = area.y}; cell.y < area.y + area.height; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++) {
            const CellIndex index = maze_index(window, cell);
            if (!maze_is_water(window, index)) {
                continue;
            }
            for (Direction side = 0; side < grid_directions(window->grid); side++) {
                if (rect_contains(area, grid_neighbour(window->grid, cell, side)) &&
                    !maze_is_solid(window, index + window->step[side])) {
                    maze_open(window, index, side);
                }
            }
        }
    }
}

WallRow water_edge_kerbs(WallRow all, const WallRow *tall) {
    for (size_t side = 0; side < MAX_DIRECTIONS; side++) {
        all.walls[side] &= ~tall->walls[side];
        all.posts[side] &= ~tall->posts[side];
    }
    return all;
}
