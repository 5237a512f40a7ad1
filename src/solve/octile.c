// Dijkstra and A* over a binary heap. Here a cell's cost depends on the way in, so unlike the other
// solvers this one keeps a cost for every cell, and lowers it. Costs are fixed-point numbers, so
// that equal routes tie exactly.
#include "solve/octile.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#define STRAIGHT (UINT64_C(1) << 30)
#define DIAGONAL UINT64_C(1518500250) // √2 times that

typedef struct OctileEntry {
    uint64_t rank; // the cost so far, and for A* an estimate of the cost to come
    uint32_t index;
    uint32_t moves;
} Entry;

// A diagonal is allowed where both ways round its corner are open.
static uint8_t moves_from(const Maze *maze, CellIndex index) {
    uint32_t moves = 0;
    for (Direction side = 0; side < grid_directions(GRID_SQUARE); side++) {
        const Direction next = grid_turn(GRID_SQUARE, side, 1);
        const bool straight = maze_is_open(maze, index, side);
        const bool diagonal = straight && maze_is_open(maze, index, next) &&
                              maze_is_open(maze, index + maze->step[side], next) &&
                              maze_is_open(maze, index + maze->step[next], side);
        moves |= (straight + 2U * diagonal) << 2 * side;
    }
    return (uint8_t)moves;
}

bool octile_map_create(OctileMap *map, const Maze *maze, Error *error) {
    *map = (OctileMap){.maze = maze};
    if (maze->grid != GRID_SQUARE || maze->index_count > UINT32_MAX) {
        return FAIL(error, "eight-way movement needs a square grid of under 2^32 cells");
    }
    map->moves = memory_zeroed((uint64_t)maze->index_count, 1);
    if (!map->moves) {
        return FAIL_NO_MEMORY(error);
    }
    for (size_t side = 0; side < 4; side++) {
        map->steps[2 * side] = maze->step[side];
        map->steps[2 * side + 1] = maze->step[side] + maze->step[(side + 1) % 4];
    }
    for (CellIndex index = maze_first_index(maze); index < maze_end_index(maze); index++) {
        map->moves[index] = moves_from(maze, index);
    }
    return true;
}

void octile_map_destroy(OctileMap *map) {
    free(map->moves);
}

void octile_scratch_destroy(OctileScratch *scratch) {
    free(scratch->costs);
    free(scratch->heap);
}

// On a tie the entry with more moves goes first, which takes A* straight across an open area.
static ALWAYS_INLINE bool goes_before(Entry a, Entry b) {
    return ((__uint128_t)a.rank << 32 | ~a.moves) < ((__uint128_t)b.rank << 32 | ~b.moves);
}

static ALWAYS_INLINE void heap_raise(Entry *heap, size_t hole, Entry entry) {
    for (; hole > 0 && goes_before(entry, heap[(hole - 1) / 2]); hole = (hole - 1) / 2) {
        heap[hole] = heap[(hole - 1) / 2];
    }
    heap[hole] = entry;
}

// Pops the first entry. Its hole sinks to a leaf, with no branch to mispredict, and the last entry
// rises from there.
static ALWAYS_INLINE Entry heap_take(Entry *heap, size_t *count) {
    const Entry first = heap[0];
    const size_t last = --*count;
    size_t hole = 0;
    for (size_t child = 1; child < last; hole = child, child = 2 * child + 1) {
        child += goes_before(heap[child + 1], heap[child]);
        heap[hole] = heap[child];
    }
    heap_raise(heap, hole, heap[last]);
    return first;
}

typedef struct {
    const OctileMap *map;
    OctileScratch *scratch;
    bool guided;
    uint32_t goal;
    CellIndex lowest, highest; // the costs that have been written lie between these
} OctileSearch;

// The cost with no walls in the way, which is never too high.
static ALWAYS_INLINE uint64_t heuristic(const OctileSearch *search, uint32_t index) {
    if (!search->guided) {
        return 0;
    }
    const uint32_t stride = (uint32_t)search->map->maze->stride;
    const int64_t across = llabs((int64_t)(index % stride) - search->goal % stride);
    const int64_t down = llabs((int64_t)(index / stride) - search->goal / stride);
    return (uint64_t)min_i64(across, down) * DIAGONAL + (uint64_t)llabs(across - down) * STRAIGHT;
}

// Costs are kept inverted, so that zeroed memory means "not reached".
static ALWAYS_INLINE void relax(OctileSearch *search, uint32_t index, uint64_t cost,
                                uint32_t moves) {
    OctileScratch *scratch = search->scratch;
    if (cost < ~scratch->costs[index]) {
        scratch->costs[index] = ~cost;
        search->lowest = min_i64(search->lowest, index);
        search->highest = max_i64(search->highest, index);
        heap_raise(scratch->heap, scratch->heap_count++,
                   (Entry){cost + heuristic(search, index), index, moves});
    }
}

// False means out of memory.
static bool find_route(OctileSearch *search, uint32_t start, OctileAnswer *answer) {
    OctileScratch *scratch = search->scratch;
    const OctileMap *map = search->map;
    relax(search, start, 0, 0);
    while (scratch->heap_count > 0) {
        const Entry here = heap_take(scratch->heap, &scratch->heap_count);
        const uint64_t cost = ~scratch->costs[here.index];
        if (here.rank != cost + heuristic(search, here.index)) {
            continue; // a cheaper way in was found while this one waited
        }
        answer->visited++;
        if (here.index == search->goal) {
            *answer = (OctileAnswer){true, (double)cost / STRAIGHT, here.moves, answer->visited};
            break;
        }
        if (!RESERVE(scratch->heap, scratch->heap_count + 8, scratch->heap_capacity)) {
            return false;
        }
        for (uint32_t moves = map->moves[here.index]; moves; moves &= moves - 1) {
            const int32_t way = bits_lowest(moves);
            relax(search, (uint32_t)(here.index + map->steps[way]),
                  cost + (way % 2 ? DIAGONAL : STRAIGHT), here.moves + 1);
        }
    }
    return true;
}

bool octile_solve(const OctileMap *map, OctileScratch *scratch, OctileProblem problem,
                  OctileAnswer *answer, Error *error) {
    *answer = (OctileAnswer){0};
    if (!scratch->costs) {
        scratch->costs = memory_zeroed((uint64_t)map->maze->index_count, sizeof *scratch->costs);
    }
    scratch->heap_count = 0;
    if (!scratch->costs || !RESERVE(scratch->heap, 0, scratch->heap_capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    const CellIndex start = maze_index(map->maze, problem.start);
    OctileSearch search = {
        map, scratch, problem.guided, (uint32_t)maze_index(map->maze, problem.goal), start, start};
    const bool ok = find_route(&search, (uint32_t)start, answer);
    memset(scratch->costs + search.lowest, 0,
           (size_t)(search.highest - search.lowest + 1) * sizeof *scratch->costs);
    return ok || FAIL_NO_MEMORY(error);
}
