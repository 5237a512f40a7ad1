// The binary tree: toss a coin for each cell, and open it either to the right or downward. Every
// cell then drains to the bottom-right corner. It needs no memory at all, and pays for that with a
// diagonal grain and two sides that are plain corridors.
#include "generate/chains.h"
#include "generate/rows.h"

static ALWAYS_INLINE bool toss_for_each_cell(Carver *carver) {
    const Rect area = carver->maze.area;
    for (Cell cell = {0, 0}; cell.y < area.height && !carver->stopped; cell.y++) {
        uint64_t coins = 0;
        for (cell.x = 0; cell.x < area.width && carver_has_work(carver); cell.x++) {
            const bool heads = row_coin(carver, &coins, cell.x);
            const bool rightward = cell.y == area.height - 1 || (heads && cell.x < area.width - 1);
            const Direction side = rightward ? EAST : row_way_across(carver, cell, 1);
            carver_open(carver, maze_index(&carver->maze, cell), side, MARK_VISITED, 0);
        }
    }
    return true;
}

DEFINE_LATTICE_CARVE(binary_tree_carve, toss_for_each_cell)

// On the square grid, one random word is the coins of 64 cells, and is stored as their passages.
static void toss_along_row(const Maze *maze, Random *random, Cell cell, int64_t end) {
    const uint64_t last_row = cell.y == maze->area.height - 1 ? UINT64_MAX : 0;
    for (; cell.x < end; cell.x += 64) {
        const int64_t left = maze->area.width - cell.x;
        const uint64_t rightward = (random_next(random) | last_row) & bits_below(left - 1);
        const uint64_t downward = ~rightward & ~last_row & bits_below(left);
        bits_merge(maze->passages, maze_index(maze, cell) + maze->edge[EAST], rightward);
        bits_merge(maze->passages, maze_index(maze, cell) + maze->edge[SQUARE_SOUTH], downward);
    }
}

static bool toss_by_words(Carver *carver) {
    if (carver->maze.grid == GRID_HEX) {
        return binary_tree_carve(carver);
    }
    Maze maze = carver->maze;
    maze_specialise_grid(&maze, GRID_SQUARE);
    Random random = carver->random;
    uint64_t next_report = PROGRESS_TICKS_A_REPORT;
    for (Cell cell = {0, 0}; cell.y < maze.area.height && !carver->stopped; cell.y++) {
        for (cell.x = 0; cell.x < maze.area.width && !carver->stopped;
             cell.x += PROGRESS_TICKS_A_REPORT) {
            const int64_t end = min_i64(cell.x + PROGRESS_TICKS_A_REPORT, maze.area.width);
            toss_along_row(&maze, &random, cell, end);
            carver->passages_opened =
                (uint64_t)min_i64(cell.y * maze.area.width + end, (int64_t)carver->passages_needed);
            if (carver->passages_opened >= next_report) {
                next_report += PROGRESS_TICKS_A_REPORT;
                carver_report(carver);
            }
        }
    }
    carver->random = random;
    return true;
}

// On a stored plan, not every cell has a way down. Those after a chain's last one drain backward to
// it.
static bool toss_in_chains(Carver *carver) {
    const Maze *maze = &carver->maze;
    for (Chain chain = {0}; chain_advance(carver, &chain);) {
        const CellIndex drain = chain_last_way_across(maze, chain, 1);
        for (CellIndex index = chain.first; index < chain.end && !carver->stopped; index++) {
            const DirectionSet down = chain_ways_across(maze, chain, index, 1);
            const bool descends = down && (index == drain || random_below(&carver->random, 2));
            if (descends) {
                carver_open(carver, index, chain_pick(carver, down), MARK_VISITED, 0);
            }
            if (index + 1 < chain.end && (!descends || index == drain)) {
                carver_open(carver, index, chain_onward(maze, index), MARK_VISITED, 0);
            }
        }
        carver_also_mark(carver, chain.end - 1, MARK_VISITED, 0);
    }
    return true;
}

const Generator binary_tree_generator = {
    .name = "binary-tree",
    .carve = binary_tree_carve,
    .kernel = toss_by_words,
    .carve_stored = toss_in_chains,
    .traits = NEEDS_ROWS,
    .turns_a_cell = 1,
    .info = {.title = "Binary tree",
             .idea = "Tosses a coin for each cell: open to the right, or downward.",
             .legend = {[MARK_VISITED] = "decided"}},
};
