// Kruskal's algorithm: begin with every cell in a set of its own, and go through all the walls in
// a random order. Open a wall only if its two cells are in different sets, and merge those. Scraps
// of maze appear everywhere at once and grow together, leaving many short dead ends.
#include "generate/generator.h"
#include "generate/sets.h"

// A wall is the index of the earlier of its cells * walls_a_cell() + its side.
typedef uint32_t Wall;

// Walls come in a random order, so their memory is prefetched this many walls ahead.
enum { LOOK_AHEAD = 32, FURTHEST_AHEAD = 2 * LOOK_AHEAD };

static ALWAYS_INLINE Wall walls_a_cell(const Maze *maze) {
    return maze_is_lattice(maze) ? 4 : 8;
}

static ALWAYS_INLINE CellIndex wall_cell(const Maze *maze, Wall wall) {
    return wall / walls_a_cell(maze);
}

static ALWAYS_INLINE Direction wall_side(const Maze *maze, Wall wall) {
    return (Direction)(wall % walls_a_cell(maze));
}

static ALWAYS_INLINE CellIndex wall_beyond(const Maze *maze, Wall wall) {
    return maze_next(maze, wall_cell(maze, wall), wall_side(maze, wall));
}

// Lists the walls between cells, shuffling each in as it comes (Fisher and Yates, inside out).
static ALWAYS_INLINE uint64_t shuffle_walls(Carver *carver, const uint64_t *blocked, Wall *walls) {
    const Maze *maze = &carver->maze;
    Random ahead = carver->random;
    for (int32_t i = 0; i < LOOK_AHEAD; i++) {
        random_next(&ahead);
    }
    const Direction sides =
        maze_is_lattice(maze) ? grid_owned_directions(maze->grid) : maze_sides(maze);
    uint64_t count = 0;
    const CellIndex end = maze_end_index(maze);
    for (CellIndex index = maze_first_index(maze); index < end && !carver->stopped;) {
        for (const CellIndex pause = min_i64(index + PROGRESS_TICKS_A_REPORT, end); index < pause;
             index++) {
            if (!maze_is_lattice(maze) && bit_get(blocked, index)) {
                continue; // without reading the links of names that are not cells
            }
            for (Direction side = 0; side < sides; side++) {
                const CellIndex beyond = maze_next(maze, index, side);
                if ((maze_is_lattice(maze) || beyond > index) && !bit_get(blocked, index) &&
                    !bit_get(blocked, beyond)) {
                    __builtin_prefetch(&walls[random_below(&ahead, count + 1 + LOOK_AHEAD)]);
                    const uint64_t place = random_below(&carver->random, count + 1);
                    walls[count++] = walls[place];
                    walls[place] = (Wall)index * walls_a_cell(maze) + side;
                }
            }
        }
        if (index < end) {
            carver_report(carver);
        }
    }
    return count;
}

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

// Prefetches the entries of a wall far ahead. For a nearer wall, whose entries have arrived by now,
// it prefetches their parents and its passage bit.
static ALWAYS_INLINE void prefetch_for(const Maze *maze, const Parent *parents, const Wall *next) {
    const Wall far = next[LOOK_AHEAD];
    const Wall near = next[LOOK_AHEAD / 2];
    __builtin_prefetch(&parents[wall_cell(maze, far)]);
    __builtin_prefetch(&parents[wall_beyond(maze, far)]);
    __builtin_prefetch(&parents[max_i64(parents[wall_cell(maze, near)], 0)]);
    __builtin_prefetch(&parents[max_i64(parents[wall_beyond(maze, near)], 0)]);
    if (maze_is_lattice(maze)) {
        __builtin_prefetch(
            &maze->passages[(wall_cell(maze, near) + maze->edge[wall_side(maze, near)]) / 64]);
    } else {
        __builtin_prefetch(&maze->exits[wall_cell(maze, near)]);
        __builtin_prefetch(&maze->exits[wall_beyond(maze, near)]);
        const Wall furthest = next[FURTHEST_AHEAD];
        __builtin_prefetch(
            &maze->links[wall_cell(maze, furthest) * maze_sides(maze) + wall_side(maze, furthest)]);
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
