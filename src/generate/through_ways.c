// A generator takes a ramp or a stair for any other cell, and may leave it a dead end. This
// rebuilds the tree as Kruskal's algorithm would from three lists of edges: those along bridges,
// underpasses and stairs; the generator's passages, less any that would now make a loop; and, only
// if a generator that works in rows was cut off by slopes, the other walls.
#include "generate/post_processing.h"
#include "generate/sets.h"

static void change_wall(Carver *carver, CellIndex index, Direction side, WallChange change) {
    if (change == WALL_OPENED) {
        maze_open(&carver->maze, index, side);
        carver->passages_opened++;
    } else {
        maze_close(&carver->maze, index, side);
        carver->passages_opened--;
    }
    carver_notify(carver, (Step){index, 0, MARK_VISITED, (uint8_t)change, side, false});
}

static bool is_through_way(const Maze *maze, CellIndex index) {
    return maze->plan->features[index].kind > ROOM_PLAIN;
}

static void open_ways(Carver *carver, Parent *parents) {
    const Maze *maze = &carver->maze;
    for (CellIndex index = 0; index < maze->index_count && !carver->stopped; index++) {
        for (Direction side = 0; is_through_way(maze, index) && side < maze_sides(maze); side++) {
            const CellIndex next = maze_next(maze, index, side);
            if (next == 0 || (is_through_way(maze, next) && next < index)) {
                continue;
            }
            const bool joins = sets_join(parents, index, next);
            if (joins != maze_is_open(maze, index, side)) {
                change_wall(carver, index, side, joins ? WALL_OPENED : WALL_CLOSED);
            }
        }
    }
}

// Joins plain cells through their open sides, closing loops; or through their closed ones.
static void join_plain_cells(Carver *carver, Parent *parents, bool open) {
    const Maze *maze = &carver->maze;
    for (CellIndex index = 0; index < maze->index_count && !carver->stopped; index++) {
        carver_tick(carver, (uint64_t)index + 1);
        if (maze->plan->features[index].kind != ROOM_PLAIN) {
            continue;
        }
        for (DirectionSet sides = maze_exits(maze, index) ^ (open ? 0 : maze_all_sides(maze));
             sides; sides &= sides - 1) {
            const Direction side = (Direction)bits_lowest(sides);
            const CellIndex next = maze_next(maze, index, side);
            if (next > index && !is_through_way(maze, next) &&
                sets_join(parents, index, next) != open) {
                change_wall(carver, index, side, open ? WALL_CLOSED : WALL_OPENED);
            }
        }
    }
}

bool open_through_ways(Carver *carver) {
    Parent *parents = memory_zeroed((uint64_t)carver->maze.index_count, sizeof *parents);
    if (!parents) {
        return false;
    }
    open_ways(carver, parents);
    join_plain_cells(carver, parents, true);
    if (carver_has_work(carver)) {
        join_plain_cells(carver, parents, false);
    }
    free(parents);
    return true;
}
