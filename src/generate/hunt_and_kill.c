// Hunt and kill: dig at random until boxed in, as the backtracker does. Then, instead of backing
// up, hunt in reading order for the first unvisited cell beside the maze, join it on, and dig from
// there. Scanning afresh for each hunt would take quadratic time, so the walk notes the cells that
// it passes by.
#include "generate/direction_picker.h"
#include "generate/generator.h"

// Cells that a walk has passed by. The summary lets a hunt skip 4,096 cells at a time.
typedef struct {
    uint64_t *cells;
    uint64_t *summary; // a bit for each word of `cells`
    CellIndex first;   // none comes before this
} Candidates;

static ALWAYS_INLINE void candidates_add(Candidates *candidates, CellIndex index) {
    bit_set(candidates->cells, index);
    bit_set(candidates->summary, index / 64);
    candidates->first = min_i64(candidates->first, index);
}

// The first candidate that is still unvisited. There must be one.
static ALWAYS_INLINE CellIndex hunt(Candidates *candidates, const uint64_t *visited) {
    for (int64_t group = candidates->first / 64 / 64;; group++) {
        for (; candidates->summary[group];
             candidates->summary[group] &= candidates->summary[group] - 1) {
            const int64_t word = group * 64 + bits_lowest(candidates->summary[group]);
            const uint64_t unvisited = candidates->cells[word] & ~visited[word];
            if (unvisited) {
                candidates->first = word * 64 + bits_lowest(unvisited);
                return candidates->first;
            }
        }
    }
}

// For an observer: marks the cells of the row just before `found`, then restores their marks.
static ALWAYS_INLINE void show_scan(Carver *carver, const uint64_t *inside, CellIndex found) {
    enum { LONGEST = 32, CELLS_A_TURN = 3 };
    const int64_t column = maze_cell(&carver->maze, found).x - carver->maze.area.x;
    CellIndex first = found;
    while (first > found - min_i64(column, LONGEST) && !maze_is_solid(&carver->maze, first - 1)) {
        first--;
    }
    for (CellIndex index = first; index <= found; index++) {
        carver_notify(carver, (Step){.index = index,
                                     .mark = MARK_FRONTIER,
                                     .follows = (index - first) % CELLS_A_TURN != 0});
    }
    carver_mark(carver, found, MARK_FRONTIER);
    for (CellIndex index = first; index < found; index++) {
        carver_also_mark(carver, index, bit_get(inside, index) ? MARK_VISITED : MARK_NONE, 0);
    }
}

static ALWAYS_INLINE bool hunt_and_kill(Carver *carver) {
    const Maze *maze = &carver->maze;
    uint64_t *inside = carver_empty_plane(carver);
    uint64_t *visited = carver_blocked_plane(carver);
    Candidates candidates = {
        carver_empty_plane(carver),
        memory_zeroed(bits_word_count(maze->index_count / 64), sizeof(uint64_t)),
        maze->index_count};
    DirectionPicker picker;
    picker_init(&picker, maze_sides(maze));

    CellIndex here = carver->origin;
    carver_mark(carver, here, MARK_VISITED);
    while (inside && visited && candidates.cells && candidates.summary && carver_has_work(carver)) {
        bit_set(inside, here);
        bit_set(visited, here);
        const DirectionSet unvisited = carver_neighbours_outside(carver, visited, here);
        if (unvisited) {
            const Direction onward = picker_pick(&picker, unvisited, &carver->random);
            for (DirectionSet passed = unvisited ^ 1U << onward; passed; passed &= passed - 1) {
                candidates_add(&candidates, maze_next(maze, here, (Direction)bits_lowest(passed)));
            }
            here = carver_dig(carver, here, onward);
            continue;
        }
        here = hunt(&candidates, visited);
        if (carver_is_watched(carver)) {
            show_scan(carver, inside, here);
        }
        const Direction inward =
            picker_pick(&picker, carver_neighbours_in(carver, inside, here), &carver->random);
        carver_open(carver, here, inward, MARK_VISITED, 0);
    }
    free(candidates.summary);
    free(candidates.cells);
    free(visited);
    free(inside);
    return !carver_has_work(carver);
}

DEFINE_CARVE(hunt_and_kill_carve, hunt_and_kill)

const Generator hunt_and_kill_generator = {
    .name = "hunt-and-kill",
    .carve = hunt_and_kill_carve,
    .traits = FOLLOWS_MASKS | CAN_BE_TILED,
    .scratch_bits = 3,
    .turns_a_cell = 1.5f,
    .info = {.title = "Hunt and kill",
             .idea = "Digs until it is boxed in, then scans for a cell beside the maze.",
             .legend = {[MARK_FRONTIER] = "the scan", [MARK_VISITED] = "in the maze"}},
};
