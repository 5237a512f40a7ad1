// The walls and posts round a cell. A wall stands on each closed edge of the maze, and a post on
// each corner where a wall ends. A lattice's chunks, overlays and line drawings start from this.
#pragma once

#include "maze/source.h"

// A window must reach this far past the cells that are asked about.
enum { WALLS_MARGIN = 1 };

// A bit for each of 64 cells along a row.
typedef struct {
    uint64_t filled; // blocks: cells that are all wall
    uint64_t walls[MAX_DIRECTIONS];
    uint64_t posts[MAX_DIRECTIONS]; // post d is at corner d
} WallRow;

typedef struct {
    bool filled;
    uint8_t walls; // a DirectionSet
    uint8_t posts;
} CellWalls;

// The edges that meet at a corner of a lattice, any of which gives it a post: two of the cell's
// own, and one of the neighbour behind each of those. On hexes the last two are the same edge.
typedef struct {
    Direction before, after, beyond_before, beyond_after;
} PostSides;

static ALWAYS_INLINE PostSides post_sides(Grid grid, Direction corner) {
    const Direction before = grid_turn(grid, corner, -1);
    return (PostSides){before, corner, grid_turn(grid, grid_opposite(grid, before), -1),
                       grid_turn(grid, grid_opposite(grid, corner), 1)};
}

// What decides which cells are inside a maze. A closed edge between two outside cells is no wall.
typedef struct {
    Rect bounds;
    bool block_walls; // solid cells are walls; else they are outside the maze, as under a mask
} Outline;

static inline Outline source_outline(const Source *source) {
    return (Outline){source->bounds, source->block_walls};
}

// The 64 cells from `first` rightward. Cells just outside the maze have its outer wall too.
WallRow walls_of_row(Outline outline, const Maze *window, Cell first);
CellWalls walls_pick(const WallRow *row, int32_t column);
