#include "sim/things/loops.h"

#include "base/memory.h"

#include <stdlib.h>

// How many blocks of two by two tiles, with no wall inside them, a tile is part of.
static int32_t open_blocks_round(const Maze *maze, CellIndex index) {
    int32_t count = 0;
    for (Direction side = 0; side < grid_directions(GRID_SQUARE); side++) {
        const Direction next = grid_turn(GRID_SQUARE, side, 1);
        count += maze_is_open(maze, index, side) && maze_is_open(maze, index, next) &&
                 maze_is_open(maze, maze_next(maze, index, side), next) &&
                 maze_is_open(maze, maze_next(maze, index, next), side);
    }
    return count;
}

// Whether filling it in would neither break a loop nor part two others.
static bool is_spare(const Maze *maze, bool gridless, CellIndex index) {
    const DirectionSet exits = maze_exits(maze, index);
    return exits && bits_count(exits) - (gridless ? open_blocks_round(maze, index) : 0) == 1;
}

// First in, first out, so that a corridor is thinned from both its sides alike.
bool loops_keep(Maze *maze, bool gridless, Error *error) {
    const size_t size = (size_t)maze->index_count;
    uint32_t *ring = memory_zeroed(size, sizeof *ring);
    uint64_t *queued = memory_zeroed(bits_word_count(maze->index_count), sizeof *queued);
    const bool ok = ring && queued;
    size_t end = 0;
    for (CellIndex index = maze_first_index(maze); ok && index < maze_end_index(maze); index++) {
        if (is_spare(maze, gridless, index)) {
            bit_set(queued, index);
            ring[end++] = (uint32_t)index;
        }
    }
    for (size_t first = 0; first < end; first++) {
        const CellIndex here = ring[first % size];
        bit_clear(queued, here);
        for (DirectionSet exits = is_spare(maze, gridless, here) ? maze_exits(maze, here) : 0;
             exits; exits &= exits - 1) {
            const Direction side = (Direction)bits_lowest(exits);
            const CellIndex next = maze_next(maze, here, side);
            maze_close(maze, here, side);
            if (!bit_get(queued, next)) {
                bit_set(queued, next);
                ring[end++ % size] = (uint32_t)next;
            }
        }
    }
    free(ring);
    free(queued);
    return ok || FAIL_NO_MEMORY(error);
}
