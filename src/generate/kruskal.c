// Kruskal's algorithm: begin with every cell in a set of its own, and go through all the walls in
// a random order. Open a wall only if its two cells are in different sets, and merge those. Scraps
// of maze appear everywhere at once and grow together, leaving many short dead ends.
#include "generate/kruskal_walls.h"

// Shows a set taking on a new label. The set is a tree, so following one wall visits all of it.
static ALWAYS_INLINE void show_relabelling(Carver *carver, CellIndex first, Direction entrance,
                                           CellIndex label) {
    const Maze *maze = &carver->maze;
    carver_also_mark(carver, first, MARK_VISITED, (uint64_t)label);
    CellIndex here = first;
    for (Direction side = maze_turn(maze, entrance, 1);
         (here != first || side != entrance) && !carver->stopped; side = maze_turn(maze, side, 1)) {
        if (maze_is_open(maze, here, side)) {
            const Direction back = maze_back(maze, here, side);
            here = maze_next(maze, here, side);
            side = back;
            carver_also_mark(carver, here, MARK_VISITED, (uint64_t)label);
        }
    }
}

// A wall between two cells of one set stays, since opening it would make a loop.
static ALWAYS_INLINE void open_if_apart(Carver *carver, Parent *parents, CellIndex index,
                                        Direction side) {
    const CellIndex beyond = maze_next(&carver->maze, index, side);
    const CellIndex near_root = sets_root(parents, index);
    const CellIndex far_root = sets_root(parents, beyond);
    if (near_root == far_root) {
        return;
    }
    const CellIndex larger = sets_merge(parents, near_root, far_root);
    carver_open(carver, index, side, MARK_VISITED, (uint64_t)larger);
    if (carver_is_watched(carver)) {
        const bool near_is_larger = larger == near_root;
        carver_also_mark(carver, beyond, MARK_VISITED, (uint64_t)larger);
        show_relabelling(carver, near_is_larger ? beyond : index,
                         near_is_larger ? maze_back(&carver->maze, index, side) : side, larger);
    }
}

static ALWAYS_INLINE bool merge_sets(Carver *carver) {
    const Maze *maze = &carver->maze;
    const uint64_t most_walls = (carver->passages_needed + 1) * maze_sides(maze) / 2;
    uint64_t *blocked = carver_blocked_plane(carver);
    Wall *walls = memory_zeroed(most_walls + FURTHEST_AHEAD, sizeof *walls);
    Parent *parents = memory_zeroed((uint64_t)maze->index_count, sizeof *parents);
    uint64_t count = blocked && walls && parents ? shuffle_walls(carver, blocked, walls) : 0;

    for (const Wall *wall = walls; count > 0 && carver_has_work(carver);) {
        // Near the end hardly any wall opens, so opening them would seldom report progress.
        const uint64_t batch = (uint64_t)min_i64((int64_t)count, PROGRESS_TICKS_A_REPORT);
        for (const Wall *end = wall + batch; wall < end && carver_has_work(carver); wall++) {
            prefetch_for(maze, parents, wall);
            open_if_apart(carver, parents, wall_cell(maze, *wall), wall_side(maze, *wall));
        }
        count -= batch;
        if (count > 0 && carver_has_work(carver)) {
            carver_report(carver);
        }
    }
    free(parents);
    free(walls);
    free(blocked);
    return !carver_has_work(carver);
}

DEFINE_CARVE(kruskal_carve, merge_sets)

const Generator kruskal_generator = {
    .name = "kruskal",
    .carve = kruskal_carve,
    .traits = FOLLOWS_MASKS | CAN_BE_TILED | COUNTS_IN_32_BITS,
    .scratch_bits = 128,
    .turns_a_cell = 1,
    .info = {.title = "Kruskal",
             .idea = "Opens random walls, but only between cells of different sets.",
             .legend = {[MARK_VISITED] = "a colour for each set"},
             .values = VALUE_SET},
};
