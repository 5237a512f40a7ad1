// Rows of triangles. Cell x,y points up when x + y is even. Their sides are as long as two hexes'
// centres are apart, which leaves a corridor wide enough to walk.
#include "maze/tessellation.h"

#define HALF_SIDE (SQRT_3 / 2)
#define ROW_HEIGHT 1.5

// Clockwise from the right-hand side.
enum { RIGHT, UP_BASE = 1, UP_LEFT = 2, DOWN_LEFT = 1, DOWN_BASE = 2 };

static bool points_up(Cell cell) {
    return (cell.x + cell.y) % 2 == 0;
}

// 97 / 56 is very nearly the square root of 3.
static int64_t width_for(int64_t height) {
    return min_i64((height * 97 + 28) / 56 - 1, MAX_SIDE);
}

static bool measure(Patch *patch, Error *error) {
    patch->columns = patch->width;
    patch->rows = patch->height;
    patch->cells = (double)patch->width * (double)patch->height;
    patch->extent.most =
        (Vec2d){(double)(patch->width + 1) * HALF_SIDE, (double)patch->height * ROW_HEIGHT};
    return patch->width > 1 || patch->height <= 2 ||
           FAIL(error, "triangles in one column touch only at their corners; make the maze at "
                       "least 2 wide");
}

static Vec2d corner(int64_t half_sides, int64_t rows) {
    return (Vec2d){(double)half_sides * HALF_SIDE, (double)rows * ROW_HEIGHT};
}

static Footprint footprint(const Patch *patch, Cell cell) {
    (void)patch;
    const int64_t x = cell.x;
    const int64_t y = cell.y;
    const Vec2d top = corner(x + 1, y);
    if (points_up(cell)) {
        return (Footprint){3,
                           {top.x, top.y + ROW_HEIGHT * 2 / 3},
                           .corners = {top, corner(x + 2, y + 1), corner(x, y + 1)}};
    }
    return (Footprint){3,
                       {top.x, top.y + ROW_HEIGHT / 3},
                       .corners = {corner(x + 2, y), corner(x + 1, y + 1), corner(x, y)}};
}

static void neighbours(const Patch *patch, Cell cell, Portal *portals) {
    (void)patch;
    const Cell left = {cell.x - 1, cell.y};
    const Cell right = {cell.x + 1, cell.y};
    if (points_up(cell)) {
        portals[RIGHT] = (Portal){right, DOWN_LEFT};
        portals[UP_BASE] = (Portal){{cell.x, cell.y + 1}, DOWN_BASE};
        portals[UP_LEFT] = (Portal){left, RIGHT};
    } else {
        portals[RIGHT] = (Portal){right, UP_LEFT};
        portals[DOWN_LEFT] = (Portal){left, RIGHT};
        portals[DOWN_BASE] = (Portal){{cell.x, cell.y - 1}, UP_BASE};
    }
}

static Axes axes(const Patch *patch, Cell cell) {
    (void)patch;
    return (Axes){{cell.x + cell.y, cell.x - cell.y, 2 * cell.y + points_up(cell)}};
}

const Tessellation triangle_tessellation = {
    .name = "triangle",
    .sides = 3,
    .grid = NO_GRID,
    .spacing = 1,
    .thickest_wall = 0.8f,
    .traits = HAS_LINKED_ROWS,
    .width_for = width_for,
    .measure = measure,
    .footprint = footprint,
    .neighbours = neighbours,
    .axes = axes,
};
