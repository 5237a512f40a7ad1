// The backtracker's mazes, bit for bit, for a batch of small grids at once. One walk spends most of
// its time waiting for its own last step, or on a wrong guess at whether it is boxed in. Here the
// walks take turns and nothing branches, so the processor works on all of them side by side.
#include "generate/backtracker.h"

enum {
    ROUNDS_BETWEEN_CHECKS = 128,
    SLACK = 256, // for a row and a word past the last spot
    SHEET_SPOTS = BATCH_MOST_SPOTS + SLACK,
    VISITED = CHOOSER_FACES, // so that a cell's neighbours add up to their row of the steps
};

// One walk's maze, at a byte a spot.
typedef struct {
    uint8_t visited[SHEET_SPOTS];
    int8_t steps_in[SHEET_SPOTS]; // the step that first entered; 0 at the origin
    uint8_t rolls[SHEET_SPOTS];   // one for each dig
} Sheet;

typedef struct {
    int8_t steps[CHOOSER_FACES << MAX_DIRECTIONS]; // by visited neighbours and roll; 0 if boxed in
    Sheet sheets[CARVER_BATCH];
} Workspace;

typedef struct {
    uint8_t *here; // in a sheet's `visited`
    int64_t dug;   // the step that has just brought it here, or 0 if it was boxed in
    const uint8_t *roll;
} Walk;

static void fill_steps(int8_t *steps, const Maze *maze) {
    const DirectionSet all = grid_all_directions(maze->grid);
    Chooser chooser;
    chooser_init(&chooser, maze->grid);
    for (DirectionSet visited = 0; visited < all; visited++) {
        for (size_t face = 0; face < CHOOSER_FACES; face++) {
            *steps++ = (int8_t)maze->step[chooser.choice[face][visited ^ all]];
        }
    }
    memset(steps, 0, CHOOSER_FACES);
}

static void lay_out(Sheet *sheet, const Carver *carver) {
    const Spot spot_count = carver->maze.spot_count;
    const uint8_t *solid = (const uint8_t *)carver->maze.solid;
    for (Spot spot = 0; spot < spot_count; spot += 8) {
        bytes_store(&sheet->visited[spot], bits_spread(solid[spot / 8]) * VISITED);
    }
    memset(sheet->steps_in, 0, (size_t)(spot_count + SLACK));
    chooser_roll_many(sheet->rolls, (size_t)carver->passages_needed + 1, carver->random);
}

static ALWAYS_INLINE size_t visited_round(const uint8_t *here, Grid grid, int64_t down) {
    if (grid == GRID_SQUARE) {
        return here[1] + 2 * (size_t)here[down] + 4 * (here[-1] + 2 * (size_t)here[-down]);
    }
    return here[1] + 2 * (size_t)here[down] + 4 * (here[down - 1] + 2 * (size_t)here[-1]) +
           16 * (here[-down] + 2 * (size_t)here[1 - down]);
}

// A cell that has just been dug into has no step in yet, so taking that step back moves only a walk
// that is boxed in. The stores come first, where no other walk's loads have to wait for them.
static ALWAYS_INLINE void take_turn(Walk *walk, const int8_t *steps, Grid grid, int64_t down) {
    int8_t *step_in = (int8_t *)walk->here + offsetof(Sheet, steps_in);
    const int64_t back = (int64_t)*step_in;
    *step_in = (int8_t)(back | walk->dug);
    *walk->here = VISITED;
    walk->here -= back;
    walk->dug = (int64_t)steps[visited_round(walk->here, grid, down) + *walk->roll];
    walk->here += walk->dug;
    walk->roll += walk->dug != 0;
}

// A walk that has finished backs up to its origin and idles there.
static ALWAYS_INLINE void walk_together(Workspace *space, Carver *const *carvers, size_t first,
                                        size_t count, Grid grid) {
    const int64_t down = carvers[0]->maze.step[1];
    Sheet *sheets = &space->sheets[first];
    Walk walks[CARVER_BATCH];
    for (size_t i = 0; i < count; i++) {
        walks[i] = (Walk){(uint8_t *)&sheets[i] + carvers[first + i]->origin, 0, sheets[i].rolls};
    }
    for (bool unfinished = true; unfinished;) {
        for (int32_t round = 0; round < ROUNDS_BETWEEN_CHECKS; round++) {
#pragma GCC unroll 8
            for (size_t i = 0; i < count; i++) {
                take_turn(&walks[i], space->steps, grid, down);
            }
        }
        unfinished = false;
#pragma GCC unroll 8
        for (size_t i = 0; i < count; i++) {
            unfinished |= walks[i].dug != 0 ||
                          walks[i].roll < &sheets[i].rolls[carvers[first + i]->passages_needed];
        }
    }
}

// The compiler must know how many there are, to keep them in registers.
static ALWAYS_INLINE void walk_all(Workspace *space, Carver *const *carvers, size_t count,
                                   Grid grid) {
    if (count == CARVER_BATCH) {
        walk_together(space, carvers, 0, CARVER_BATCH, grid);
        return;
    }
    size_t first = 0;
    if (count & 4) {
        walk_together(space, carvers, first, 4, grid);
        first += 4;
    }
    if (count & 2) {
        walk_together(space, carvers, first, 2, grid);
        first += 2;
    }
    if (count & 1) {
        walk_together(space, carvers, first, 1, grid);
    }
}

// An edge is open if the walk dug through it in either direction.
static void open_passages(const int8_t *steps_in, Maze *maze) {
    const Spot spot_count = maze->spot_count;
    for (Direction side = 0; side < grid_owned_directions(maze->grid); side++) {
        const int8_t step = (int8_t)maze->step[side];
        const int8_t back = (int8_t)-step;
        uint8_t *plane = (uint8_t *)&maze->passages[maze->edge[side] / 64];
        for (Spot first = 0; first < spot_count; first += 64) {
            uint8_t dug[64];
            for (Spot i = 0; i < 64; i++) {
                dug[i] = (steps_in[first + i + step] == step) | (steps_in[first + i] == back);
            }
            for (Spot i = 0; i < 64; i += 8) {
                plane[(first + i) / 8] = bits_gather(bytes_load(&dug[i]));
            }
        }
    }
}

void backtracker_batch(Carver *const *carvers, size_t count) {
    Workspace room; // some heaps would hand so much back to the system after every batch
    Workspace *space = &room;
    const Maze *maze = &carvers[0]->maze;
    fill_steps(space->steps, maze);
    for (size_t walk = 0; walk < count; walk++) {
        lay_out(&space->sheets[walk], carvers[walk]);
    }
    if (maze->grid == GRID_HEX) {
        walk_all(space, carvers, count, GRID_HEX);
    } else {
        walk_all(space, carvers, count, GRID_SQUARE);
    }
    for (size_t walk = 0; walk < count; walk++) {
        Carver *carver = carvers[walk];
        const int8_t *steps_in = space->sheets[walk].steps_in;
        open_passages(steps_in, &carver->maze);
        if (carver->steps_in) {
            memcpy(carver->steps_in, steps_in, (size_t)carver->maze.spot_count);
        }
    }
}
