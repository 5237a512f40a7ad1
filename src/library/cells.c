// One cell of a maze of any shape: its neighbours and its corners.
#include "library/api.h"

_Static_assert((int)MAX_DIRECTIONS == (int)MAZEWALK_MOST_SIDES, "callers' arrays have this length");

static bool check_cell(const Source *source, MazewalkCell cell, const char *role, Error *error) {
    return source_check_cell(source, cell_from_public(cell), role, error) ||
           FAIL_MISUSE(error, "%s", error->message);
}

static int32_t list_neighbours(const Source *source, Cell cell, MazewalkNeighbour *neighbours,
                               Error *error) {
    Maze window;
    if (!source_read(source, rect_of_cell(cell), 0, &window, error)) {
        return 0;
    }
    const Direction sides = plan_room(source->plan, cell, cell).sides;
    for (Direction side = 0; side < sides; side++) {
        const Portal portal = plan_portal(source->plan, cell, side);
        neighbours[side] =
            portal.back != NO_DIRECTION && rect_contains(source->bounds, portal.cell)
                ? (MazewalkNeighbour){cell_to_public(portal.cell), portal.back,
                                      maze_is_open(&window, maze_index(&window, cell), side)}
                : (MazewalkNeighbour){cell_to_public(cell), -1, false};
    }
    maze_destroy(&window);
    return sides;
}

int32_t mazewalk_cell_neighbours(const MazewalkMaze *maze, MazewalkCell cell,
                                 MazewalkNeighbour neighbours[MAZEWALK_MOST_SIDES],
                                 MazewalkError *error) {
    Error cause;
    const bool ok = CHECK_GIVEN(maze, &cause) && CHECK_GIVEN(neighbours, &cause) &&
                    check_cell(maze->open.source, cell, "the cell", &cause);
    const int32_t sides =
        ok ? list_neighbours(maze->open.source, cell_from_public(cell), neighbours, &cause) : 0;
    api_result(sides > 0, &cause, error);
    return sides;
}

static int32_t list_corners(const FloorPlan *plan, Cell origin, Cell cell,
                            MazewalkCorner *corners) {
    const Room room = plan_room(plan, cell, cell);
    if (plan_is_lattice(plan)) {
        // Near 0,0, where doubles are exact. Only a row's parity matters.
        cell = (Cell){cell.x - origin.x, cell.y - origin.y + (origin.y & 1)};
        origin = (Cell){0, origin.y & 1};
    }
    const Footprint print = plan_footprint(plan, cell);
    const Vec2d zero = plan_footprint(plan, origin).centre;
    for (Direction side = 0; side < room.sides; side++) {
        const Vec2d place = vec2d_add_scaled(print.corners[side], zero, -1);
        corners[side] = (MazewalkCorner){{place.x, place.y},
                                         (double)room_floor_height(&room, room.corners[side]),
                                         (double)room.bends[side]};
    }
    return room.sides;
}

int32_t mazewalk_cell_corners(const MazewalkMaze *maze, MazewalkCell origin, MazewalkCell cell,
                              MazewalkCorner corners[MAZEWALK_MOST_SIDES], MazewalkError *error) {
    Error cause;
    const bool ok = CHECK_GIVEN(maze, &cause) && CHECK_GIVEN(corners, &cause) &&
                    check_cell(maze->open.source, origin, "the origin", &cause) &&
                    check_cell(maze->open.source, cell, "the cell", &cause);
    return api_result(ok, &cause, error)
               ? list_corners(maze->open.source->plan, cell_from_public(origin),
                              cell_from_public(cell), corners)
               : 0;
}
