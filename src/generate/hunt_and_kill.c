// Hunt and kill: dig at random until boxed in, as the backtracker does. Then, instead of backing
// up, hunt in reading order for the first unvisited cell beside the maze, join it on, and dig from
// there. Scanning afresh for each hunt would take quadratic time, so the walk notes the cells that
// it passes by.
#include "generate/chooser.h"
#include "generate/generator.h"

// Cells that have been beside the maze, with a summary that lets a hunt skip 4,096 at a time.
typedef struct {
    uint64_t *cells;
    uint64_t *summary; // a bit for each word of `cells`
    Spot first;        // none comes before this
} Prey;

static ALWAYS_INLINE void prey_add(Prey *prey, Spot spot) {
    bit_set(prey->cells, spot);
    bit_set(prey->summary, spot / 64);
    prey->first = min_i64(prey->first, spot);
}

// There must be one left that is unvisited.
static ALWAYS_INLINE Spot hunt(Prey *prey, const uint64_t *visited) {
    for (int64_t group = prey->first / 64 / 64;; group++) {
        for (; prey->summary[group]; prey->summary[group] &= prey->summary[group] - 1) {
            const int64_t word = group * 64 + bits_lowest(prey->summary[group]);
            const uint64_t unvisited = prey->cells[word] & ~visited[word];
            if (unvisited) {
                prey->first = word * 64 + bits_lowest(unvisited);
                return prey->first;
            }
        }
    }
}

// Sweeps along the last stretch of the row that the hunt ends in, then wipes the sweep away.
static ALWAYS_INLINE void show_scan(Carver *carver, const uint64_t *inside, Spot found) {
    enum { LONGEST = 32, CELLS_A_TURN = 3 };
    const int64_t column = maze_cell(&carver->maze, found).x - carver->maze.area.x;
    const Spot first = found - min_i64(column, LONGEST);
    for (Spot spot = first; spot <= found; spot++) {
        carver_tell(carver, (Step){.spot = spot,
                                   .mark = MARK_FRONTIER,
                                   .follows = (spot - first) % CELLS_A_TURN != 0});
    }
    carver_mark(carver, found, MARK_FRONTIER);
    for (Spot spot = first; spot < found; spot++) {
        carver_also_mark(carver, spot, bit_get(inside, spot) ? MARK_VISITED : MARK_NONE, 0);
    }
}

static ALWAYS_INLINE bool hunt_and_kill(Carver *carver) {
    const Maze *maze = &carver->maze;
    uint64_t *inside = carver_empty_plane(carver);
    uint64_t *visited = carver_blocked_plane(carver);
    Prey prey = {carver_empty_plane(carver),
                 memory_zeroed(bits_word_count(maze->spot_count / 64), sizeof(uint64_t)),
                 maze->spot_count};
    Chooser chooser;
    chooser_init(&chooser, maze->grid);

    Spot here = carver->origin;
    carver_mark(carver, here, MARK_VISITED);
    while (inside && visited && prey.cells && prey.summary && carver_has_work(carver)) {
        bit_set(inside, here);
        bit_set(visited, here);
        const DirectionSet unvisited = carver_neighbours_outside(carver, visited, here);
        if (unvisited) {
            const Direction onward = chooser_pick(&chooser, unvisited, &carver->random);
            for (DirectionSet passed = unvisited ^ 1U << onward; passed; passed &= passed - 1) {
                prey_add(&prey, here + maze->step[bits_lowest(passed)]);
            }
            here = carver_dig(carver, here, onward);
            continue;
        }
        here = hunt(&prey, visited);
        if (carver_is_watched(carver)) {
            show_scan(carver, inside, here);
        }
        const Direction inward =
            chooser_pick(&chooser, carver_neighbours_in(carver, inside, here), &carver->random);
        carver_open(carver, here, inward, MARK_VISITED, 0);
    }
    free(prey.summary);
    free(prey.cells);
    free(visited);
    free(inside);
    return !carver_has_work(carver);
}

DEFINE_CARVE(hunt_and_kill_carve, hunt_and_kill)

const Generator hunt_and_kill_generator = {
    .name = "hunt-and-kill",
    .carve = hunt_and_kill_carve,
    .traits = FOLLOWS_MASKS | MAKES_TILES,
    .scratch_bits = 3,
    .turns_a_cell = 1.5f,
    .story = {.title = "Hunt and kill",
              .idea = "Digs until it is boxed in, then scans for a cell beside the maze.",
              .legend = {[MARK_FRONTIER] = "the scan", [MARK_VISITED] = "in the maze"}},
};
