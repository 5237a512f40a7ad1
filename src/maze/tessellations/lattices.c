// Squares and hexes, from the tables of maze/grid.h and maze/geometry.h.
#include "maze/tessellation.h"

// From the top of a cell to its centre.
static double half_height(Grid grid) {
    return -(double)geometries[grid].corners[grid_upward(grid)].y;
}

// The corners and centres are multiples of one float, so these sums are exact in doubles.
static Footprint footprint(const Patch *patch, Cell cell) {
    const Grid grid = patch->tessellation->grid;
    const Geometry *geometry = &geometries[grid];
    const Vec2d pitch = vec2d_of(geometry->pitch);
    const double shift = (double)(cell.y & 1) * (double)geometry->odd_row_shift;
    Footprint print = {grid_directions(grid),
                       .centre = {((double)cell.x + 0.5) * pitch.x + shift,
                                  (double)cell.y * pitch.y + half_height(grid)}};
    for (Direction corner = 0; corner < print.sides; corner++) {
        print.corners[corner] =
            vec2d_add_scaled(print.centre, vec2d_of(geometry->corners[corner]), 1);
    }
    return print;
}

static bool measure(Patch *patch, Error *error) {
    (void)error;
    const Grid grid = patch->tessellation->grid;
    const Vec2d pitch = vec2d_of(geometries[grid].pitch);
    const double shift = patch->height > 1 ? (double)geometries[grid].odd_row_shift : 0;
    patch->columns = patch->width;
    patch->rows = patch->height;
    patch->cells = (double)patch->width * (double)patch->height;
    patch->extent.most = (Vec2d){(double)patch->width * pitch.x + shift,
                                 2 * half_height(grid) + (double)(patch->height - 1) * pitch.y};
    return true;
}

static void neighbours(const Patch *patch, Cell cell, Portal *portals) {
    const Grid grid = patch->tessellation->grid;
    for (Direction side = 0; side < grid_directions(grid); side++) {
        portals[side] = (Portal){grid_neighbour(grid, cell, side), grid_opposite(grid, side)};
    }
}

static Axes axes(const Patch *patch, Cell cell) {
    if (patch->tessellation->grid == GRID_SQUARE) {
        return (Axes){{cell.x + cell.y, cell.x - cell.y}};
    }
    const int64_t slanted = cell.x - (cell.y >> 1);
    return (Axes){{slanted, cell.y, slanted + cell.y}};
}

const Tessellation square_tessellation = {
    .name = "square",
    .sides = 4,
    .grid = GRID_SQUARE,
    .spacing = 1,
    .thickest_wall = 0.9f,
    .traits = HAS_LINKED_ROWS,
    .measure = measure,
    .footprint = footprint,
    .neighbours = neighbours,
    .axes = axes,
};

const Tessellation hex_tessellation = {
    .name = "hex",
    .sides = 6,
    .grid = GRID_HEX,
    .spacing = (float)SQRT_3,
    .thickest_wall = 0.5f,
    .traits = HAS_LINKED_ROWS,
    .measure = measure,
    .footprint = footprint,
    .neighbours = neighbours,
    .axes = axes,
};
