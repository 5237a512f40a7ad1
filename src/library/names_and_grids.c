// The functions that need no maze: the version, the names that options take, and grid geometry.
#include "formats/format.h"
#include "library/api.h"

const char *mazewalk_version(void) {
    return MAZEWALK_VERSION;
}

static const char *name_in(NameTable table, size_t index) {
    return index < table.count ? names_at(table, index) : NULL;
}

const char *mazewalk_algorithm_name(size_t index) {
    return name_in(generator_names(), index);
}

const char *mazewalk_grid_name(size_t index) {
    return name_in(tessellation_names(), index);
}

const char *mazewalk_solver_name(size_t index) {
    return name_in(solver_names(), index);
}

const char *mazewalk_format_name(size_t index) {
    return name_in(format_names(), index);
}

static Grid grid_from_public(MazewalkGrid grid) {
    return grid == MAZEWALK_GRID_HEX ? GRID_HEX : GRID_SQUARE;
}

MazewalkCell mazewalk_neighbour(MazewalkGrid grid, MazewalkCell cell, int32_t side) {
    if (side < 0 || side >= grid_directions(grid_from_public(grid))) {
        return cell;
    }
    return cell_to_public(
        grid_neighbour(grid_from_public(grid), cell_from_public(cell), (Direction)side));
}

MazewalkPoint mazewalk_offset(MazewalkGrid grid, MazewalkCell from, MazewalkCell to) {
    const MazewalkPoint cells = {(double)(to.x - from.x), (double)(to.y - from.y)};
    if (grid_from_public(grid) == GRID_SQUARE) {
        return cells;
    }
    const double shift = (double)((to.y & 1) - (from.y & 1)) / 2;
    return (MazewalkPoint){(cells.x + shift) * SQRT_3, cells.y * 1.5};
}
