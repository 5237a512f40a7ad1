#include "maze/walls.h"

static ALWAYS_INLINE uint64_t in_bounds(Rect bounds, Cell first) {
    if (first.y < bounds.y || first.y >= bounds.y + bounds.height) {
        return 0;
    }
    return bits_below(bounds.x + bounds.width - first.x) & ~bits_below(bounds.x - first.x);
}

static ALWAYS_INLINE uint64_t solids(const Maze *window, CellIndex first) {
    return window->solid ? bits_load(window->solid, first) : 0;
}

static uint64_t inside(const Outline *outline, const Maze *window, Cell first) {
    const uint64_t cut_out = outline->block_walls ? 0 : solids(window, maze_index(window, first));
    return in_bounds(outline->bounds, first) & ~cut_out;
}

// The first of 64 cells along a row.
typedef struct {
    Cell cell;
    CellIndex index;
} Span;

static ALWAYS_INLINE Span span_beside(const Maze *window, Grid grid, Span span,
                                      Direction direction) {
    return (Span){grid_neighbour(grid, span.cell, direction), span.index + window->step[direction]};
}

// `outline` is NULL where every cell is known to be inside the maze.
static ALWAYS_INLINE uint64_t walls_toward(const Outline *outline, const Maze *window, Grid grid,
                                           Span span, Direction direction) {
    const uint64_t closed = ~bits_load(window->passages, span.index + window->edge[direction]);
    if (!outline) {
        return closed;
    }
    return closed & (inside(outline, window, span.cell) |
                     inside(outline, window, grid_neighbour(grid, span.cell, direction)));
}

static ALWAYS_INLINE void read_row(WallRow *row, const Outline *outline, const Maze *window,
                                   Grid grid, Span span) {
    for (Direction side = 0; side < grid_directions(grid); side++) {
        row->walls[side] = walls_toward(outline, window, grid, span, side);
    }
    for (Direction corner = 0; corner < grid_directions(grid); corner++) {
        const PostSides sides = post_sides(grid, corner);
        row->posts[corner] =
            row->walls[sides.before] | row->walls[sides.after] |
            walls_toward(outline, window, grid, span_beside(window, grid, span, sides.before),
                         sides.beyond_before) |
            walls_toward(outline, window, grid, span_beside(window, grid, span, sides.after),
                         sides.beyond_after);
    }
}

WallRow walls_of_row(Outline outline, const Maze *window, Cell first) {
    const Span span = {first, maze_index(window, first)};
    WallRow row = {.filled = outline.block_walls ? solids(window, span.index) : 0};
    const Rect interior = rect_grown(outline.bounds, -1);
    if ((window->solid && !outline.block_walls) || !rect_contains(interior, first) ||
        !rect_contains(interior, (Cell){first.x + 63, first.y})) {
        read_row(&row, &outline, window, window->grid, span);
    } else if (window->grid == GRID_HEX) {
        read_row(&row, NULL, window, GRID_HEX, span);
    } else {
        read_row(&row, NULL, window, GRID_SQUARE, span);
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
