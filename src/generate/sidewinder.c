// Sidewinder: along each row, toss a coin to either extend the current run or end it. A run that
// ends opens upward from one of its cells, at random. The top row is one corridor, and the way
// there never has to go down.
#include "generate/chains.h"
#include "generate/rows.h"

static ALWAYS_INLINE void end_run(Carver *carver, int64_t first, Cell last) {
    const Maze *maze = &carver->maze;
    if (last.y > 0) {
        const Cell door = {
            first + (int64_t)random_below(&carver->random, (uint64_t)(last.x - first + 1)), last.y};
        carver_open(carver, maze_index(maze, door), row_way_across(carver, door, -1), MARK_VISITED,
                    0);
    }
    for (; first <= last.x && carver_is_watched(carver); first++) {
        carver_also_mark(carver, maze_index(maze, (Cell){first, last.y}), MARK_VISITED, 0);
    }
}

static ALWAYS_INLINE bool wind_sideways(Carver *carver) {
    const Rect area = carver->maze.area;
    for (Cell cell = {0, 0}; cell.y < area.height && !carver->stopped; cell.y++) {
        uint64_t coins = 0;
        int64_t run_first = 0;
        for (cell.x = 0; cell.x < area.width && !carver->stopped; cell.x++) {
            const bool heads = row_coin(carver, &coins, cell.x);
            if (cell.x < area.width - 1 && (heads || cell.y == 0)) {
                carver_open(carver, maze_index(&carver->maze, cell), EAST, MARK_TRIAL, 0);
            } else {
                end_run(carver, run_first, cell);
                run_first = cell.x + 1;
            }
        }
    }
    return true;
}

DEFINE_LATTICE_CARVE(sidewinder_carve, wind_sideways)

// On a stored plan, not every cell has a way up. So a run may end only if both it and the rest of
// its chain have one.
static void wind_along_chain(Carver *carver, Chain chain) {
    const Maze *maze = &carver->maze;
    const CellIndex last_way_up = chain_last_way_across(maze, chain, -1);
    CellIndex run_first = chain.first;
    CellIndex door = 0;
    uint64_t candidates = 0;
    for (CellIndex index = chain.first; index < chain.end && !carver->stopped; index++) {
        if (chain_ways_across(maze, chain, index, -1) &&
            random_below(&carver->random, ++candidates) == 0) {
            door = index;
        }
        if (index + 1 < chain.end &&
            (candidates == 0 || index >= last_way_up || random_below(&carver->random, 2))) {
            carver_open(carver, index, chain_onward(maze, index), MARK_TRIAL, 0);
            continue;
        }
        if (candidates > 0) {
            const Direction up = chain_pick(carver, chain_ways_across(maze, chain, door, -1));
            carver_open(carver, door, up, MARK_VISITED, 0);
        }
        for (candidates = 0; run_first <= index; run_first++) {
            carver_also_mark(carver, run_first, MARK_VISITED, 0);
        }
    }
}

static bool wind_in_chains(Carver *carver) {
    for (Chain chain = {0}; chain_advance(carver, &chain);) {
        wind_along_chain(carver, chain);
    }
    return true;
}

const Generator sidewinder_generator = {
    .name = "sidewinder",
    .carve = sidewinder_carve,
    .carve_stored = wind_in_chains,
    .traits = NEEDS_ROWS,
    .turns_a_cell = 1,
    .info = {.title = "Sidewinder",
             .idea = "Makes a run along the row, then opens one of its cells upward.",
             .legend = {[MARK_TRIAL] = "this run", [MARK_VISITED] = "in the maze"}},
};
