#include "generate/eller_stored.h"

#include "generate/chains.h"
#include "generate/sets.h"

typedef struct {
    Carver *carver;
    Parent *parents;
    uint32_t *ways_left; // at a root: its cells in this chain that have yet to try their way down
    uint64_t *has_descended; // at a root, a bit
} Sets;

static CellIndex root_of(const Sets *sets, CellIndex index) {
    return sets_root(sets->parents, index);
}

static void join(Sets *sets, CellIndex index, Direction side) {
    const Maze *maze = &sets->carver->maze;
    const CellIndex beyond = maze_next(maze, index, side);
    const CellIndex near = root_of(sets, index);
    const CellIndex far = root_of(sets, beyond);
    const CellIndex root = sets_merge(sets->parents, near, far);
    sets->ways_left[root] = sets->ways_left[near] + sets->ways_left[far];
    carver_open(sets->carver, index, side, MARK_VISITED, (uint64_t)root);
    carver_also_mark(sets->carver, beyond, MARK_VISITED, (uint64_t)root);
}

static void join_sideways(Sets *sets, Chain chain) {
    Carver *carver = sets->carver;
    const Maze *maze = &carver->maze;
    for (CellIndex index = chain.first; index < chain.end; index++) {
        sets->ways_left[root_of(sets, index)] += chain_ways_across(maze, chain, index, 1) != 0;
    }
    for (CellIndex index = chain.first; index + 1 < chain.end && !carver->stopped; index++) {
        const CellIndex left = root_of(sets, index);
        const CellIndex right = root_of(sets, index + 1);
        const bool is_stranded =
            sets->ways_left[left] == 0 || (index + 2 == chain.end && sets->ways_left[right] == 0);
        if (left != right && (is_stranded || random_below(&carver->random, 2))) {
            join(sets, index, chain_onward(maze, index));
        }
    }
    for (CellIndex index = chain.first; index < chain.end; index++) {
        bit_clear(sets->has_descended, root_of(sets, index));
        carver_also_mark(carver, index, MARK_VISITED, (uint64_t)root_of(sets, index));
    }
}

// Two hexes may choose the same cell below. That joins their sets, unless they are one already.
static void send_down(Sets *sets, Chain chain) {
    Carver *carver = sets->carver;
    const Maze *maze = &carver->maze;
    for (CellIndex index = chain.first; index < chain.end && !carver->stopped; index++) {
        const DirectionSet down = chain_ways_across(maze, chain, index, 1);
        if (!down) {
            continue;
        }
        const CellIndex root = root_of(sets, index);
        const bool last_chance =
            --sets->ways_left[root] == 0 && !bit_get(sets->has_descended, root);
        const Direction side = chain_pick(carver, down);
        if ((last_chance || random_below(&carver->random, 2)) &&
            root_of(sets, maze_next(maze, index, side)) != root) {
            join(sets, index, side);
            bit_set(sets->has_descended, root_of(sets, index));
        }
    }
    for (CellIndex index = chain.first; index < chain.end; index++) {
        carver_also_mark(carver, index, MARK_ABANDONED, 0);
    }
}

bool eller_carve_stored(Carver *carver) {
    const uint64_t indices = (uint64_t)carver->maze.index_count;
    Sets sets = {carver, memory_zeroed(indices, sizeof *sets.parents),
                 memory_zeroed(indices, sizeof *sets.ways_left), carver_empty_plane(carver)};
    const bool had_memory = sets.parents && sets.ways_left && sets.has_descended;
    for (Chain chain = {0}; had_memory && chain_advance(carver, &chain);) {
        join_sideways(&sets, chain);
        send_down(&sets, chain);
    }
    free(sets.has_descended);
    free(sets.ways_left);
    free(sets.parents);
    return had_memory;
}
