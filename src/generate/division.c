// Recursive division, with a stack of rooms for its recursion: split a room across its longer side
// with a wall that has one door, then do the same to both halves. Its long straight walls show from
// afar. The maze starts with every wall standing, so the code opens the doors and the final
// corridors instead of building walls; only an observer sees walls being built.
#include "generate/division.h"

// The smaller half is split first, so each room on the stack is at most half the one below.
enum { MOST_ROOMS = 128 };

static ALWAYS_INLINE void show_wall(Carver *carver, Split split) {
    const Maze *maze = &carver->maze;
    const CellIndex door = maze_index(maze, split.door);
    const bool vertical = split.far.x > split.near.x;
    const int64_t length = vertical ? split.near.height : split.near.width;
    for (int64_t i = 0; i < 2 * length; i++) {
        const Cell cell = vertical ? (Cell){split.door.x, split.near.y + i % length}
                                   : (Cell){split.near.x + i % length, split.door.y};
        const CellIndex index = maze_index(maze, cell);
        // The first pass along the wall builds it. The second clears the marks, except the door's.
        if (i >= length) {
            carver_notify(carver, (Step){.index = index,
                                         .mark = index == door ? MARK_FRONTIER : MARK_NONE,
                                         .follows = i > length});
            continue;
        }
        DirectionSet walls =
            edges_into(maze->grid, cell, split.far) & ~(index == door ? 1U << split.side : 0);
        for (; walls; walls &= walls - 1) {
            carver_notify(carver, (Step){index, 0, MARK_TRIAL, WALL_CLOSED,
                                         (Direction)bits_lowest(walls), .follows = false});
        }
    }
}

// A room one cell wide has nothing left to divide.
static ALWAYS_INLINE void finish_corridor(Carver *carver, Rect room) {
    Maze *maze = &carver->maze;
    CellIndex index = maze_index(maze, (Cell){room.x, room.y});
    carver_also_mark(carver, index, MARK_VISITED, 0);
    for (int64_t i = 0; i < room.width + room.height - 2; i++) {
        const Direction onward = room.width > 1 ? EAST : row_straight(maze->grid, room.y + i, 1);
        maze_open(maze, index, onward);
        index += maze->step[onward];
        carver->passages_opened++;
        carver_also_mark(carver, index, MARK_VISITED, 0);
    }
}

static ALWAYS_INLINE bool divide(Carver *carver) {
    Rect rooms[MOST_ROOMS] = {carver->maze.area};
    uint64_t turns = 0;
    for (size_t count = 1; count > 0 && !carver->stopped; carver_tick(carver, ++turns)) {
        const Rect room = rooms[--count];
        if (is_corridor(room)) {
            finish_corridor(carver, room);
            continue;
        }
        const Split split = split_room(carver, room, draw_for(carver, room));
        if (carver_is_watched(carver)) {
            show_wall(carver, split);
        }
        const bool near_is_smaller =
            split.near.width + split.near.height <= split.far.width + split.far.height;
        rooms[count++] = near_is_smaller ? split.far : split.near;
        rooms[count++] = near_is_smaller ? split.near : split.far;
    }
    return true;
}

DEFINE_LATTICE_CARVE(division_carve, divide)

const Generator division_generator = {
    .name = "division",
    .carve = division_carve,
    .kernel = division_kernel,
    .carve_stored = division_carve_stored,
    .traits = BUILDS_WALLS,
    .turns_a_cell = 1.3f,
    .info =
        {.title = "Division",
         .idea = "Splits each room with a wall, and leaves one door in it.",
         .legend =
             {[MARK_FRONTIER] = "door", [MARK_TRIAL] = "new wall", [MARK_VISITED] = "finished"}},
};
