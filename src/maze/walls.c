#include "maze/walls.h"

static ALWAYS_INLINE uint64_t in_bounds(Rect bounds, Cell first) {
    if (first.y < bounds.y || first.y >= bounds.y + bounds.height) {
        return 0;
    }
    return bits_below(bounds.x + bounds.width - first.x) & ~bits_below(bounds.x - first.x);
}

static ALWAYS_INLINE uint64_t solids(const Maze *window, Spot first) {
    return window->solid ? bits_load(window->solid, first) : 0;
}

// Solid cells are walls in a tile maze. In any other they lie outside its outline.
static uint64_t inside(const Source *source, const Maze *window, Cell first) {
    const uint64_t cut_out = source->tiles ? 0 : solids(window, maze_spot(window, first));
    return in_bounds(source->bounds, first) & ~cut_out;
}

// A run of cells, by both of its names.
typedef struct {
    Cell cell;
    Spot spot;
} Run;

static ALWAYS_INLINE Run run_beside(const Maze *window, Grid grid, Run run, Direction direction) {
    return (Run){grid_neighbour(grid, run.cell, direction), run.spot + window->step[direction]};
}

// `outline` is NULL where every cell is known to be inside the maze.
static ALWAYS_INLINE uint64_t walls_toward(const Source *outline, const Maze *window, Grid grid,
                                           Run run, Direction direction) {
    const uint64_t closed = ~bits_load(window->passages, run.spot + window->edge[direction]);
    if (!outline) {
        return closed;
    }
    return closed & (inside(outline, window, run.cell) |
                     inside(outline, window, grid_neighbour(grid, run.cell, direction)));
}

static ALWAYS_INLINE void read_row(WallRow *row, const Source *outline, const Maze *window,
                                   Grid grid, Run run) {
    // How much further a neighbour must turn to face along an edge that leaves our corner.
    const int32_t slant = grid == GRID_HEX;
    for (Direction side = 0; side < grid_directions(grid); side++) {
        row->walls[side] = walls_toward(outline, window, grid, run, side);
    }
    for (Direction after = 0; after < grid_directions(grid); after++) {
        const Direction before = grid_turn(grid, after, -1);
        row->posts[after] =
            row->walls[before] | row->walls[after] |
            walls_toward(outline, window, grid, run_beside(window, grid, run, before),
                         grid_turn(grid, after, slant)) |
            walls_toward(outline, window, grid, run_beside(window, grid, run, after),
                         grid_turn(grid, before, -slant));
    }
}

WallRow walls_of_row(const Source *source, const Maze *window, Cell first) {
    const Run run = {first, maze_spot(window, first)};
    WallRow row = {.filled = source->tiles ? solids(window, run.spot) : 0};
    const Rect interior = rect_grown(source->bounds, -1);
    if ((window->solid && !source->tiles) || !rect_contains(interior, first) ||
        !rect_contains(interior, (Cell){first.x + 63, first.y})) {
        read_row(&row, source, window, window->grid, run);
    } else if (window->grid == GRID_HEX) {
        read_row(&row, NULL, window, GRID_HEX, run);
    } else {
        read_row(&row, NULL, window, GRID_SQUARE, run);
    }
    return row;
}

CellWalls walls_pick(const WallRow *row, int32_t column) {
    CellWalls cell = {.filled = row->filled >> column & 1};
    for (int32_t direction = 0; direction < MAX_DIRECTIONS; direction++) {
        cell.walls |= (uint8_t)((row->walls[direction] >> column & 1) << direction);
        cell.posts |= (uint8_t)((row->posts[direction] >> column & 1) << direction);
    }
    return cell;
}
