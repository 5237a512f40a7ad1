// The backtracker's mazes, bit for bit, for a batch of small grids at once. One walk spends most of
// its time waiting for its own last step, or on a wrong guess at whether it is boxed in. Here the
// walks take turns and nothing branches, so the processor works on all of them side by side.
#include "generate/carver.h"
#include "generate/chooser.h"

BatchFunction backtracker_batch;

enum {
    ROUNDS_BETWEEN_CHECKS = 128,
    SLACK = 256, // for a row and a word past the last spot
    WALK_SPOTS = BATCH_MOST_SPOTS + SLACK,
};

// The walks' spots lie one after another, a byte each.
typedef struct {
    uint8_t visited[CARVER_BATCH * WALK_SPOTS];
    int8_t steps_in[CARVER_BATCH * WALK_SPOTS];     // the step that first entered; 0 at the origin
    uint16_t rolls[CARVER_BATCH][BATCH_MOST_SPOTS]; // for each dig, a row of the next table
    int8_t steps[CHOOSER_FACES << MAX_DIRECTIONS];  // by roll and visited neighbours; 0 if boxed in
    Spot origins[CARVER_BATCH];
    uint64_t digs[CARVER_BATCH];
} Workspace;

static void fill_steps(Workspace *space, const Maze *maze) {
    const DirectionSet all = grid_all_directions(maze->grid);
    Chooser chooser;
    chooser_init(&chooser, maze->grid);
    for (size_t face = 0; face < CHOOSER_FACES; face++) {
        int8_t *row = &space->steps[face * (all + 1)];
        for (DirectionSet visited = 0; visited < all; visited++) {
            row[visited] = (int8_t)maze->step[chooser.choice[face][visited ^ all]];
        }
        row[all] = 0;
    }
}

static void lay_out(Workspace *space, size_t walk, const Carver *carver) {
    const Spot spot_count = carver->maze.spot_count;
    const uint8_t *solid = (const uint8_t *)carver->maze.solid;
    for (Spot spot = 0; spot < spot_count; spot += 8) {
        bytes_store(&space->visited[(Spot)walk * WALK_SPOTS + spot], bits_spread(solid[spot / 8]));
    }
    memset(&space->steps_in[walk * WALK_SPOTS], 0, (size_t)(spot_count + SLACK));
    space->origins[walk] = (Spot)walk * WALK_SPOTS + carver->origin;
    space->digs[walk] = carver->passages_needed;

    const int32_t row_shift = grid_directions(carver->maze.grid);
    Random random = carver->random;
    for (uint64_t dig = 0; dig <= space->digs[walk]; dig++) {
        space->rolls[walk][dig] = (uint16_t)(random_below(&random, CHOOSER_FACES) << row_shift);
    }
}

static ALWAYS_INLINE size_t visited_round(const uint8_t *here, Grid grid, int64_t down) {
    if (grid == GRID_SQUARE) {
        return here[1] + 2 * (size_t)here[down] + 4 * (here[-1] + 2 * (size_t)here[-down]);
    }
    return here[1] + 2 * (size_t)here[down] + 4 * (here[down - 1] + 2 * (size_t)here[-1]) +
           16 * (here[-down] + 2 * (size_t)here[1 - down]);
}

typedef struct {
    Spot here;
    int64_t dug; // the step that has just brought it here, or 0 if it backed up
    const uint16_t *roll;
} Walk;

// A cell is marked on leaving it rather than on arriving. The place of every store is then known
// early, and no walk's loads have to wait for another's step.
static ALWAYS_INLINE void take_turn(Workspace *space, Walk *walk, Grid grid, int64_t down) {
    const int64_t step_in = space->steps_in[walk->here] | walk->dug;
    walk->dug =
        (int64_t)space->steps[*walk->roll + visited_round(&space->visited[walk->here], grid, down)];
    space->steps_in[walk->here] = (int8_t)step_in;
    space->visited[walk->here] = 1;
    const int64_t digs = walk->dug != 0;
    walk->here += walk->dug - (step_in & (digs - 1));
    walk->roll += digs;
}

// A walk that has finished backs up to its origin and idles there.
static ALWAYS_INLINE void walk_together(Workspace *space, size_t first, size_t count, Grid grid,
                                        int64_t down) {
    Walk walks[CARVER_BATCH];
    for (size_t i = 0; i < count; i++) {
        walks[i] = (Walk){space->origins[first + i], 0, space->rolls[first + i]};
    }
    for (bool unfinished = true; unfinished;) {
        for (int32_t round = 0; round < ROUNDS_BETWEEN_CHECKS; round++) {
#pragma GCC unroll 8
            for (size_t i = 0; i < count; i++) {
                take_turn(space, &walks[i], grid, down);
            }
        }
        unfinished = false;
#pragma GCC unroll 8
        for (size_t i = 0; i < count; i++) {
            unfinished |= walks[i].dug != 0 ||
                          walks[i].roll < &space->rolls[first + i][space->digs[first + i]];
        }
    }
}

// The compiler must know how many there are, to keep them in registers.
static ALWAYS_INLINE void walk_all(Workspace *space, size_t count, Grid grid, int64_t down) {
    if (count == CARVER_BATCH) {
        walk_together(space, 0, CARVER_BATCH, grid, down);
        return;
    }
    for (size_t first = 0; first + 1 < count; first += 2) {
        walk_together(space, first, 2, grid, down);
    }
    if (count % 2) {
        walk_together(space, count - 1, 1, grid, down);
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

bool backtracker_batch(Carver *const *carvers, size_t count) {
    Workspace *space = malloc(sizeof *space);
    if (!space) {
        return false;
    }
    const Maze *maze = &carvers[0]->maze;
    fill_steps(space, maze);
    for (size_t walk = 0; walk < count; walk++) {
        lay_out(space, walk, carvers[walk]);
    }
    if (maze->grid == GRID_HEX) {
        walk_all(space, count, GRID_HEX, maze->step[1]);
    } else {
        walk_all(space, count, GRID_SQUARE, maze->step[1]);
    }
    for (size_t walk = 0; walk < count; walk++) {
        Carver *carver = carvers[walk];
        const int8_t *steps_in = &space->steps_in[walk * WALK_SPOTS];
        open_passages(steps_in, &carver->maze);
        if (carver->steps_in) {
            memcpy(carver->steps_in, steps_in, (size_t)carver->maze.spot_count);
        }
    }
    free(space);
    return true;
}
