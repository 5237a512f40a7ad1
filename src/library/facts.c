// What needs no maze: the version, the names in the tables, and the grids.
#include "formats/format.h"
#include "formats/vector/plan_geometry.h"
#include "library/border.h"

const char *mazewalk_version(void) {
    return MAZEWALK_VERSION;
}

static const char *name_in(NameTable table, size_t index) {
    return index < table.count ? names_at(table, index) : NULL;
}

const char *mazewalk_algorithm_name(size_t index) {
    return name_in(generator_names(), index);
}

const char *mazewalk_solver_name(size_t index) {
    return name_in(solver_names(), index);
}

const char *mazewalk_format_name(size_t index) {
    return name_in(format_names(), index);
}

static Grid grid_inward(MazewalkGrid grid) {
    return grid == MAZEWALK_GRID_HEX ? GRID_HEX : GRID_SQUARE;
}

MazewalkCell mazewalk_neighbour(MazewalkGrid grid, MazewalkCell cell, int32_t side) {
    if (side < 0 || side >= grid_directions(grid_inward(grid))) {
        return cell;
    }
    return cell_outward(grid_neighbour(grid_inward(grid), cell_inward(cell), (Direction)side));
}

MazewalkPoint mazewalk_offset(MazewalkGrid grid, MazewalkCell from, MazewalkCell to) {
    const FloorPlan plan = {.grid = grid_inward(grid), .area = rect_of_cell(cell_inward(from))};
    const Vec2d offset = vec2d_add_scaled(plan_centre(&plan, cell_inward(to)),
                                          plan_centre(&plan, cell_inward(from)), -1);
    return (MazewalkPoint){offset.x, offset.y};
}
