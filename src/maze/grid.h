// Which cells are neighbours, on square and hex grids. Hexes stand on a point, and odd rows sit
// half a cell to the right.
#pragma once

#include "base/text.h"

#define MAX_SIDE_SHIFT 48
#define MAX_SIDE (INT64_C(1) << MAX_SIDE_SHIFT)

// The two lattices. Every other shape of maze has a stored plan instead: see maze/floor_plan.h.
typedef enum { GRID_SQUARE, GRID_HEX, GRID_COUNT, NO_GRID = GRID_COUNT } Grid;

extern const char *const grid_names[GRID_COUNT];

// A side of a cell, numbered clockwise. On the lattices: E S W N, or E SE SW W NW NE.
typedef uint8_t Direction;

// One bit for each direction.
typedef uint32_t DirectionSet;

enum { EAST = 0, SQUARE_SOUTH = 1, SQUARE_WEST = 2, SQUARE_NORTH = 3 };
enum { MAX_DIRECTIONS = 6, NO_DIRECTION = 7 };

// x runs right and y runs down, from 0,0.
typedef struct {
    int64_t x, y;
} Cell;

typedef struct {
    int64_t x, y, width, height;
} Rect;

static ALWAYS_INLINE Direction grid_directions(Grid grid) {
    assert(grid != NO_GRID);
    return grid == GRID_HEX ? 6 : 4;
}

// A cell owns its edges in the first half of the directions; its neighbours own the rest.
static ALWAYS_INLINE Direction grid_owned_directions(Grid grid) {
    return grid_directions(grid) / 2;
}

static ALWAYS_INLINE DirectionSet grid_all_directions(Grid grid) {
    return (1U << grid_directions(grid)) - 1;
}

// Clockwise by `turns` sides; negative turns go anticlockwise, by at most a full circle.
static ALWAYS_INLINE Direction grid_turn(Grid grid, Direction direction, int32_t turns) {
    const uint32_t turned = (uint32_t)(direction + grid_directions(grid) + turns);
    return (Direction)(grid == GRID_HEX ? turned % 6 : turned % 4);
}

static ALWAYS_INLINE Direction grid_opposite(Grid grid, Direction direction) {
    return grid_turn(grid, direction, grid_owned_directions(grid));
}

// The edge through which a picture opens the outer wall, above and below a cell.
static inline Direction grid_upward(Grid grid) {
    return grid_directions(grid) - 1;
}

static inline Direction grid_downward(Grid grid) {
    return grid_opposite(grid, grid_upward(grid));
}

static ALWAYS_INLINE Cell grid_neighbour(Grid grid, Cell cell, Direction direction) {
    static const int8_t across[GRID_COUNT][2][MAX_DIRECTIONS] = {
        [GRID_SQUARE] = {{1, 0, -1, 0}, {1, 0, -1, 0}},
        [GRID_HEX] = {{1, 0, -1, -1, -1, 0}, {1, 1, 0, -1, 0, 1}},
    };
    static const int8_t down[GRID_COUNT][MAX_DIRECTIONS] = {
        [GRID_SQUARE] = {0, 1, 0, -1},
        [GRID_HEX] = {0, 1, 1, 0, -1, -1},
    };
    assert(grid < GRID_COUNT);
    return (Cell){cell.x + across[grid][cell.y & 1][direction], cell.y + down[grid][direction]};
}

static inline bool directions_have(DirectionSet set, Direction direction) {
    return set >> direction & 1;
}

static inline bool cell_equal(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

static inline Rect rect_of_cell(Cell cell) {
    return (Rect){cell.x, cell.y, 1, 1};
}

static inline Rect rect_grown(Rect rect, int64_t margin) {
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin};
}

// A float, since the count may not fit in 64 bits.
static inline double rect_cell_count(Rect rect) {
    return (double)rect.width * (double)rect.height;
}

static inline bool rect_equal(Rect a, Rect b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline bool rect_contains(Rect rect, Cell cell) {
    return cell.x >= rect.x && cell.x < rect.x + rect.width && cell.y >= rect.y &&
           cell.y < rect.y + rect.height;
}

static inline bool rect_overlaps(Rect a, Rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

// The cells in both; it may have no width or no height.
Rect rect_common(Rect a, Rect b);

// Cuts the plane into squares of this `side`, and gives the columns and rows that `rect` touches.
Rect rect_divided(Rect rect, int64_t side);

// The smallest rectangle that holds both.
Rect rect_including(Rect rect, Cell cell);

// Reads two numbers with `separator` between them.
bool cell_take(const char **cursor, const char *separator, Cell *cell);
