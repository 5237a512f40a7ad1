#include "maze/corner.h"

Portal corner_passage(const Maze *maze, RoomSide side) {
    return maze_is_open(maze, maze_index(maze, side.cell), side.side)
               ? plan_portal(maze->plan, side.cell, side.side)
               : NO_PORTAL;
}

RoomSide corner_next_wall(const Maze *maze, RoomSide from, int32_t turn, Opening opening) {
    RoomSide at = from;
    do {
        const Direction sides = plan_footprint(maze->plan, at.cell).sides;
        at.side = (Direction)((at.side + sides + turn) % sides);
        const Portal portal = opening(maze, at);
        if (portal.back == NO_DIRECTION) {
            return at;
        }
        at = (RoomSide){portal.cell, portal.back};
    } while (!cell_equal(at.cell, from.cell));
    return (RoomSide){from.cell, NO_DIRECTION};
}
