// The backtracker for a batch of small grids at once, with the plain form's mazes bit for bit. One
// walk spends most of its time waiting for its own last step, or on a mispredicted branch. Here the
// walks are interleaved and nothing branches, so the processor overlaps them.
#include "generate/backtracker.h"

enum {
    ROUNDS_BETWEEN_CHECKS = 128,
    SLACK = 256, // loops read up to a row and a word past the last index
    GRID_BYTES = BATCH_MOST_INDICES + SLACK,
    VISITED = PICKER_ROLLS, // so that the neighbours' weighted sum is an offset into `steps`
};

// One walk's maze, at a byte for each cell.
typedef struct {
    uint8_t visited[GRID_BYTES];
    int8_t steps_in[GRID_BYTES]; // the index offset of the move into the cell; 0 at the origin
    uint8_t rolls[GRID_BYTES];   // one for each dig
} WalkGrid;

typedef struct {
    int8_t steps[PICKER_ROLLS << MAX_DIRECTIONS]; // by visited neighbours and roll; 0 if boxed in
    WalkGrid grids[CARVER_BATCH];
} Workspace;

typedef struct {
    uint8_t *here; // in a WalkGrid's `visited`
    int64_t dug;   // the step that has just brought it here, or 0 if it was boxed in
    const uint8_t *roll;
} Walk;

static void fill_steps(int8_t *steps, const Maze *maze) {
    const DirectionSet all = grid_all_directions(maze->grid);
    DirectionPicker picker;
    picker_init(&picker, maze_sides(maze));
    for (DirectionSet visited = 0; visited < all; visited++) {
        for (size_t roll = 0; roll < PICKER_ROLLS; roll++) {
            *steps++ = (int8_t)maze->step[picker.choice[roll][visited ^ all]];
        }
    }
    memset(steps, 0, PICKER_ROLLS);
}

static void init_grid(WalkGrid *cells, const Carver *carver) {
    const CellIndex index_count = carver->maze.index_count;
    const uint8_t *solid = (const uint8_t *)carver->maze.solid;
    for (CellIndex index = 0; index < index_count; index += 8) {
        bytes_store(&cells->visited[index], bits_spread(solid[index / 8]) * VISITED);
    }
    memset(cells->steps_in, 0, (size_t)(index_count + SLACK));
    picker_roll_many(cells->rolls, (size_t)carver->passages_needed + 1, carver->random);
}

static ALWAYS_INLINE size_t visited_neighbours(const uint8_t *here, Grid grid, int64_t down) {
    if (grid == GRID_SQUARE) {
        return here[1] + 2 * (size_t)here[down] + 4 * (here[-1] + 2 * (size_t)here[-down]);
    }
    return here[1] + 2 * (size_t)here[down] + 4 * (here[down - 1] + 2 * (size_t)here[-1]) +
           16 * (here[-down] + 2 * (size_t)here[1 - down]);
}

// One move of a walk, without a branch. A new cell's `steps_in` is still 0, so subtracting it backs
// up only a walk that is boxed in. The stores come first, so that no other walk's loads wait.
static ALWAYS_INLINE void take_turn(Walk *walk, const int8_t *steps, Grid grid, int64_t down) {
    int8_t *step_in = (int8_t *)walk->here + offsetof(WalkGrid, steps_in);
    const int64_t back = (int64_t)*step_in;
    *step_in = (int8_t)(back | walk->dug);
    *walk->here = VISITED;
    walk->here -= back;
    walk->dug = (int64_t)steps[visited_neighbours(walk->here, grid, down) + *walk->roll];
    walk->here += walk->dug;
    walk->roll += walk->dug != 0;
}

// A walk that has finished backs up to its origin and idles there.
static ALWAYS_INLINE void walk_together(Workspace *space, Carver *const *carvers, size_t first,
                                        size_t count, Grid grid) {
    const int64_t down = carvers[0]->maze.step[1];
    WalkGrid *grids = &space->grids[first];
    Walk walks[CARVER_BATCH];
    for (size_t i = 0; i < count; i++) {
        walks[i] = (Walk){(uint8_t *)&grids[i] + carvers[first + i]->origin, 0, grids[i].rolls};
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
                          walks[i].roll < &grids[i].rolls[carvers[first + i]->passages_needed];
        }
    }
}

// Splits the batch into constant counts, so that the compiler can keep the walks in registers.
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
    const CellIndex index_count = maze->index_count;
    for (Direction side = 0; side < grid_owned_directions(maze->grid); side++) {
        const int8_t step = (int8_t)maze->step[side];
        const int8_t back = (int8_t)-step;
        uint8_t *plane = (uint8_t *)&maze->passages[maze->edge[side] / 64];
        for (CellIndex first = 0; first < index_count; first += 64) {
            uint8_t dug[64];
            for (CellIndex i = 0; i < 64; i++) {
                dug[i] = (steps_in[first + i + step] == step) | (steps_in[first + i] == back);
            }
            for (CellIndex i = 0; i < 64; i += 8) {
                plane[(first + i) / 8] = bits_gather(bytes_load(&dug[i]));
            }
        }
    }
}

void backtracker_batch(Carver *const *carvers, size_t count) {
    assert(count > 0 && count <= CARVER_BATCH);
    Workspace on_stack; // some allocators would map and unmap this much for every batch
    Workspace *space = &on_stack;
    const Maze *maze = &carvers[0]->maze;
    fill_steps(space->steps, maze);
    for (size_t walk = 0; walk < count; walk++) {
        init_grid(&space->grids[walk], carvers[walk]);
    }
    if (maze->grid == GRID_HEX) {
        walk_all(space, carvers, count, GRID_HEX);
    } else {
        walk_all(space, carvers, count, GRID_SQUARE);
    }
    for (size_t walk = 0; walk < count; walk++) {
        Carver *carver = carvers[walk];
        const int8_t *steps_in = space->grids[walk].steps_in;
        open_passages(steps_in, &carver->maze);
        if (carver->steps_in) {
            memcpy(carver->steps_in, steps_in, (size_t)carver->maze.index_count);
        }
    }
}
