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
    carver_notify(carver, (Step){index, 0, MARK_VISITED, (uint8_t)change, side, .follows = false});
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

// Passages that are put off until last, in a random order, so that a loop is cut at a random place.
// In reading order it would always be cut at its bottom, and routes would lean upward.
typedef struct {
    Link *passages; // each is a cell and its side
    size_t count, capacity;
} Deferred;

enum { ONE_DEFERRED_IN = 4 };

static void keep_unless_loop(Carver *carver, Parent *parents, CellIndex index, Direction side) {
    if (!sets_join(parents, index, maze_next(&carver->maze, index, side))) {
        change_wall(carver, index, side, WALL_CLOSED);
    }
}

// Whether a side leads from a plain cell to a later one. That counts each edge between two once.
static bool owns_plain_edge(const Maze *maze, CellIndex index, Direction side) {
    const CellIndex next = maze_next(maze, index, side);
    return next > index && !is_through_way(maze, index) && !is_through_way(maze, next);
}

static bool keep_or_defer(Carver *carver, Parent *parents, Deferred *deferred) {
    const Maze *maze = &carver->maze;
    for (CellIndex index = 0; index < maze->index_count && !carver->stopped; index++) {
        carver_tick(carver, (uint64_t)index + 1);
        for (DirectionSet exits = maze_exits(maze, index); exits; exits &= exits - 1) {
            const Direction side = (Direction)bits_lowest(exits);
            if (!owns_plain_edge(maze, index, side)) {
                continue;
            }
            uint64_t bits = random_next(&carver->random);
            if (random_extract(&bits, ONE_DEFERRED_IN) != 0) {
                keep_unless_loop(carver, parents, index, side);
                continue;
            }
            if (!RESERVE(deferred->passages, deferred->count, deferred->capacity)) {
                return false;
            }
            Link *last = &deferred->passages[deferred->count++];
            Link *place = &deferred->passages[random_extract(&bits, deferred->count)];
            *last = place == last ? 0 : *place;
            *place = link_of(index, side);
        }
    }
    return true;
}

static bool close_loops(Carver *carver, Parent *parents) {
    Deferred deferred = {0};
    const bool had_memory = keep_or_defer(carver, parents, &deferred);
    for (size_t i = 0; had_memory && i < deferred.count && !carver->stopped; i++) {
        const Link passage = deferred.passages[i];
        keep_unless_loop(carver, parents, link_index(passage), link_back(passage));
        carver_tick(carver, i + 1);
    }
    free(deferred.passages);
    return had_memory;
}

static void join_the_rest(Carver *carver, Parent *parents) {
    const Maze *maze = &carver->maze;
    for (CellIndex index = 0; index < maze->index_count && carver_has_work(carver); index++) {
        carver_tick(carver, (uint64_t)index + 1);
        for (Direction side = 0; side < maze_sides(maze); side++) {
            if (owns_plain_edge(maze, index, side) &&
                sets_join(parents, index, maze_next(maze, index, side))) {
                change_wall(carver, index, side, WALL_OPENED);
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
    const bool had_memory = close_loops(carver, parents);
    if (had_memory) {
        join_the_rest(carver, parents);
    }
    free(parents);
    return had_memory;
}
