// Kruskal's algorithm: begin with every cell in a set of its own, and go through all the walls in
// a random order. Open a wall only if its two cells are in different sets, and merge those. Scraps
// of maze appear everywhere at once and grow together, leaving many short dead ends.
#include "generate/generator.h"

// A wall is the index of the cell that owns it * 4 + its side.
typedef uint32_t Wall;

// For each cell, its parent in its set's tree; or, at a root, minus the number of other members.
typedef int32_t Parent;

// Walls come in a random order, so their memory is prefetched this many walls ahead.
enum { LOOK_AHEAD = 32 };

static ALWAYS_INLINE CellIndex root_of(Parent *links, CellIndex index) {
    while (links[index] > 0) {
        const Parent parent = links[index];
        links[index] = links[parent] > 0 ? links[parent] : parent; // halves the path for next time
        index = links[index];
    }
    return index;
}

// Lists the walls between cells, shuffling each in as it comes (Fisher and Yates, inside out).
static ALWAYS_INLINE uint64_t shuffle_walls(Carver *carver, const uint64_t *blocked, Wall *walls) {
    const Maze *maze = &carver->maze;
    Random ahead = carver->random;
    for (int32_t i = 0; i < LOOK_AHEAD; i++) {
        random_next(&ahead);
    }
    uint64_t count = 0;
    for (CellIndex index = maze_first_index(maze); index < maze_end_index(maze) && !carver->stopped;
         index++) {
        carver_tick(carver, (uint64_t)index);
        for (Direction side = 0; side < grid_owned_directions(maze->grid); side++) {
            if (!bit_get(blocked, index) && !bit_get(blocked, index + maze->step[side])) {
                __builtin_prefetch(&walls[random_below(&ahead, count + 1 + LOOK_AHEAD)]);
                const uint64_t place = random_below(&carver->random, count + 1);
                walls[count++] = walls[place];
                walls[place] = (Wall)index * 4 + side;
            }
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
    for (Direction side = grid_turn(maze->grid, entrance, 1);
         (here != first || side != entrance) && !carver->stopped;
         side = grid_turn(maze->grid, side, 1)) {
        if (maze_is_open(maze, here, side)) {
            here += maze->step[side];
            side = grid_opposite(maze->grid, side);
            carver_also_mark(carver, here, MARK_VISITED, (uint64_t)label);
        }
    }
}

// The larger set takes in the smaller, which keeps the trees shallow.
static ALWAYS_INLINE void open_if_apart(Carver *carver, Parent *links, CellIndex index,
                                        Direction side) {
    const CellIndex beyond = index + carver->maze.step[side];
    const CellIndex near_root = root_of(links, index);
    const CellIndex far_root = root_of(links, beyond);
    if (near_root == far_root) {
        return;
    }
    const bool near_is_larger = links[near_root] <= links[far_root];
    const CellIndex larger = near_is_larger ? near_root : far_root;
    const CellIndex smaller = near_root + far_root - larger;
    links[larger] += links[smaller] - 1;
    links[smaller] = (Parent)larger;
    carver_open(carver, index, side, MARK_VISITED, (uint64_t)larger);
    if (carver_is_watched(carver)) {
        carver_also_mark(carver, beyond, MARK_VISITED, (uint64_t)larger);
        show_relabelling(carver, near_is_larger ? beyond : index,
                         near_is_larger ? grid_opposite(carver->maze.grid, side) : side, larger);
    }
}

// Prefetches the links of a wall far ahead. For a nearer wall, whose links have arrived by now, it
// prefetches their parents and its passage bit.
static ALWAYS_INLINE void prefetch_for(const Maze *maze, const Parent *links, const Wall *next) {
    const Wall far = next[LOOK_AHEAD];
    const Wall near = next[LOOK_AHEAD / 2];
    __builtin_prefetch(&links[far / 4]);
    __builtin_prefetch(&links[far / 4 + maze->step[far % 4]]);
    __builtin_prefetch(&links[max_i64(links[near / 4], 0)]);
    __builtin_prefetch(&links[max_i64(links[near / 4 + maze->step[near % 4]], 0)]);
    __builtin_prefetch(&maze->passages[(near / 4 + maze->edge[near % 4]) / 64]);
}

static ALWAYS_INLINE bool merge_sets(Carver *carver) {
    const Maze *maze = &carver->maze;
    const uint64_t most_walls = (carver->passages_needed + 1) * grid_owned_directions(maze->grid);
    uint64_t *blocked = carver_blocked_plane(carver);
    Wall *walls = memory_zeroed(most_walls + LOOK_AHEAD, sizeof *walls);
    Parent *links = memory_zeroed((uint64_t)maze->index_count, sizeof *links);
    const uint64_t count = blocked && walls && links ? shuffle_walls(carver, blocked, walls) : 0;

    for (uint64_t i = 0; i < count && carver_has_work(carver); i++) {
        prefetch_for(maze, links, &walls[i]);
        open_if_apart(carver, links, walls[i] / 4, walls[i] % 4);
        carver_tick(carver, i + 1); // near the end, hardly any wall opens
    }
    free(links);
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
