#include "sim/things/distances.h"

#include "base/memory.h"

#include <stdlib.h>

bool distances_create(Distances *distances, const Maze *maze, Error *error) {
    const uint64_t count = (uint64_t)maze->index_count;
    *distances = (Distances){memory_zeroed(count, sizeof(uint32_t)),
                             memory_zeroed(count, sizeof(uint32_t)), 0};
    if (!distances->moves || !distances->order) {
        return FAIL_NO_MEMORY(error);
    }
    memset(distances->moves, UINT8_MAX, (size_t)count * sizeof(uint32_t));
    return true;
}

void distances_destroy(Distances *distances) {
    free(distances->moves);
    free(distances->order);
}

void distances_spread(Distances *distances, const Maze *maze, const uint64_t *barred) {
    for (size_t i = 0; i < distances->count; i++) {
        const CellIndex here = distances->order[i];
        for (DirectionSet exits = maze_exits(maze, here); exits; exits &= exits - 1) {
            const CellIndex next = maze_next(maze, here, (Direction)bits_lowest(exits));
            if (!barred || !bit_get(barred, next)) {
                distances_add(distances, next, distances->moves[here] + 1);
            }
        }
    }
}
