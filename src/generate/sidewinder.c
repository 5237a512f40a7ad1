// Sidewinder: along each row, toss a coin to either extend the current run or end it. A run that
// ends opens upward from one of its cells, at random. The top row is one corridor, and the way
// there never has to go down.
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

DEFINE_CARVE(sidewinder_carve, wind_sideways)

const Generator sidewinder_generator = {
    .name = "sidewinder",
    .carve = sidewinder_carve,
    .turns_a_cell = 1,
    .info = {.title = "Sidewinder",
             .idea = "Makes a run along the row, then opens one of its cells upward.",
             .legend = {[MARK_TRIAL] = "this run", [MARK_VISITED] = "in the maze"}},
};
