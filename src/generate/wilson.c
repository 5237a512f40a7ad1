// Wilson's algorithm: from a cell outside the maze, wander at random until you meet the maze, then
// carve the walk with its loops erased. Each cell remembers only the way that it was last left,
// which erases the loops for nothing. Every possible maze is equally likely, wherever the root is;
// the walks are shortest when it is central.
#include "generate/wilson_limits.h"

// A cell's state is UNREACHED, BLOCKED, IN_MAZE, or REACHED plus the way that a walk last left it.
enum { UNREACHED = 0, WAY = 7, ON_SHOWN_WALK = 8, REACHED = 16, BLOCKED = 32, IN_MAZE = 64 };

enum { MOVES_A_DRAW = 16, ROWS_A_REPORT = 256, REACHED_SAMPLES = 2048 };

// Shows the walk arriving at `here`. If it has been there before, the loop flashes and is gone.
static ALWAYS_INLINE void show_arrival(Carver *carver, uint8_t *states, CellIndex here) {
    static const Mark flash_then_erase[] = {MARK_FRONTIER, MARK_NONE};
    const Maze *maze = &carver->maze;
    const bool closes_loop = states[here] & ON_SHOWN_WALK;
    for (size_t pass = 0; pass < (closes_loop ? 2 : 1); pass++) {
        carver_mark(carver, here, MARK_TRIAL);
        for (CellIndex index = maze_next(maze, here, states[here] & WAY);
             closes_loop && index != here; index = maze_next(maze, index, states[index] & WAY)) {
            states[index] &= REACHED | WAY;
            carver_also_mark(carver, index, flash_then_erase[pass], 0);
        }
    }
}

// For progress. Counting cells as they are reached would slow every move, so this takes a sample.
static uint64_t estimate_reached(const uint8_t *states, CellIndex index_count) {
    const int64_t gap = index_count / REACHED_SAMPLES | 1;
    int64_t reached = 0;
    for (CellIndex index = 0; index < index_count; index += gap) {
        reached += states[index] & (REACHED | IN_MAZE) ? gap : 0;
    }
    return (uint64_t)reached;
}

// Walks at random until it meets the maze. Leaving a cell again overwrites its way, so the loop
// since the last visit is forgotten.
static ALWAYS_INLINE void wander(Carver *carver, uint8_t *states, CellIndex here, uint64_t *draws) {
    const Maze *maze = &carver->maze;
    carver_mark(carver, here, MARK_TRIAL);
    while (!carver->stopped) {
        uint64_t bits = random_next(&carver->random);
        for (int32_t move = 0; move < MOVES_A_DRAW; move++) {
            const Direction way = (Direction)random_extract(&bits, maze_sides(maze));
            const CellIndex next = maze_next(maze, here, way);
            const uint8_t state = states[next];
            if (state == BLOCKED) {
                continue;
            }
            states[here] = REACHED | way | (carver->observer.on_step ? ON_SHOWN_WALK : 0);
            if (state == IN_MAZE) {
                return;
            }
            here = next;
            if (carver_is_watched(carver)) {
                show_arrival(carver, states, here);
            }
        }
        if (__builtin_expect(++*draws % PROGRESS_TICKS_A_REPORT == 0, 0)) {
            carver->cells_reached = estimate_reached(states, maze->index_count);
            carver_tick(carver, *draws);
        }
    }
}

// Wanders from each cell that is still outside the maze, then carves along the ways that were left.
static ALWAYS_INLINE void join_cells(Carver *carver, uint8_t *states, Rect cells, uint64_t *draws) {
    const Maze *maze = &carver->maze;
    for (Cell cell = {.y = cells.y}; cell.y < cells.y + cells.height && !carver->stopped;
         cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++) {
            CellIndex here = maze_index(maze, cell);
            if (states[here] < BLOCKED) {
                wander(carver, states, here, draws);
            }
            while (states[here] < BLOCKED && !carver->stopped) {
                const Direction way = states[here] & WAY;
                states[here] = IN_MAZE;
                carver_open(carver, here, way, MARK_VISITED, 0);
                here = maze_next(maze, here, way);
            }
        }
    }
}

// Lets walks enter these cells, unless they are solid.
static ALWAYS_INLINE void unblock_cells(Carver *carver, uint8_t *states, Rect cells) {
    const Maze *maze = &carver->maze;
    for (Cell cell = {.y = cells.y}; cell.y < cells.y + cells.height && !carver->stopped;
         cell.y++) {
        carver_tick(carver, (uint64_t)(cell.y + 1) * (PROGRESS_TICKS_A_REPORT / ROWS_A_REPORT));
        for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++) {
            const CellIndex index = maze_index(maze, cell);
            states[index] &= maze_is_solid(maze, index) ? BLOCKED : (uint8_t)~BLOCKED;
        }
    }
}

static ALWAYS_INLINE void join_ribbon(Carver *carver, uint8_t *states, uint64_t *draws) {
    const Rect ribbon = carver->maze.area;
    for (int64_t out = 0; carver_has_work(carver); out++) {
        unblock_cells(carver, states, stretch_of(ribbon, out));
        unblock_cells(carver, states, stretch_of(ribbon, -1 - out));
        if (out > 0) {
            join_cells(carver, states, stretch_of(ribbon, out - 1), draws);
            join_cells(carver, states, stretch_of(ribbon, -out), draws);
        }
    }
}

static ALWAYS_INLINE bool join_loop_erased_walks(Carver *carver) {
    const Maze *maze = &carver->maze;
    uint8_t *states = memory_zeroed((uint64_t)maze->index_count, 1);
    if (!states) {
        return false;
    }
    memset(states, BLOCKED, (size_t)maze->index_count);
    const CellIndex root = central_index(maze);
    states[root] = IN_MAZE;
    carver_mark(carver, root, MARK_VISITED);

    uint64_t draws = 0;
    if (is_ribbon(carver)) {
        join_ribbon(carver, states, &draws);
    } else {
        unblock_cells(carver, states, maze->area);
        join_cells(carver, states, maze->area, &draws);
    }
    assert(!carver_has_work(carver));
    free(states);
    return true;
}

DEFINE_CARVE(wilson_carve, join_loop_erased_walks)

const Generator wilson_generator = {
    .name = "wilson",
    .carve = wilson_carve,
    .traits = FOLLOWS_MASKS | CAN_BE_TILED,
    .scratch_bits = 8,
    .turns_a_cell = 6,
    .info = {.title = "Wilson",
             .idea = "Wanders until it meets the maze, erasing any loop that it makes.",
             .legend = {[MARK_FRONTIER] = "loop erased",
                        [MARK_TRIAL] = "the walk",
                        [MARK_VISITED] = "in the maze"}},
};
