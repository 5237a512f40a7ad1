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
    uint64_t rank; // the cost so far, and for A* a guess of the cost to come
    uint32_t spot;
    uint32_t moves;
} Entry;

// A diagonal is allowed where both ways round its corner are open.
static uint8_t moves_from(const Maze *maze, Spot spot) {
    uint32_t moves = 0;
    for (Direction side = 0; side < grid_directions(GRID_SQUARE); side++) {
        const Direction next = grid_turn(GRID_SQUARE, side, 1);
        const bool straight = maze_is_open(maze, spot, side);
        const bool diagonal = straight && maze_is_open(maze, spot, next) &&
                              maze_is_open(maze, spot + maze->step[side], next) &&
                              maze_is_open(maze, spot + maze->step[next], side);
        moves |= (straight + 2U * diagonal) << 2 * side;
    }
    return (uint8_t)moves;
}

bool octile_map_create(OctileMap *map, const Maze *maze, Error *error) {
    *map = (OctileMap){.maze = maze};
    if (maze->grid != GRID_SQUARE || maze->spot_count > UINT32_MAX) {
        return FAIL(error, "eight-way movement needs a square grid of under 2^32 cells");
    }
    map->moves = memory_zeroed((uint64_t)maze->spot_count, 1);
    if (!map->moves) {
        return FAIL_NO_MEMORY(error);
    }
    for (size_t side = 0; side < 4; side++) {
        map->steps[2 * side] = maze->step[side];
        map->steps[2 * side + 1] = maze->step[side] + maze->step[(side + 1) % 4];
    }
    for (Spot spot = maze_first_spot(maze); spot < maze_end_spot(maze); spot++) {
        map->moves[spot] = moves_from(maze, spot);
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

// Of equals, the one that has come furthest goes first, which takes A* straight across a hall.
static ALWAYS_INLINE bool goes_before(Entry a, Entry b) {
    return ((__uint128_t)a.rank << 32 | ~a.moves) < ((__uint128_t)b.rank << 32 | ~b.moves);
}

static ALWAYS_INLINE void heap_raise(Entry *heap, size_t hole, Entry entry) {
    for (; hole > 0 && goes_before(entry, heap[(hole - 1) / 2]); hole = (hole - 1) / 2) {
        heap[hole] = heap[(hole - 1) / 2];
    }
    heap[hole] = entry;
}

// The hole sinks all the way, with no branch to mispredict, and the last entry rises from there.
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
    Spot lowest, highest; // the costs that have been written lie between these
} Quest;

// The cost with no walls in the way, which is never too high.
static ALWAYS_INLINE uint64_t guess(const Quest *quest, uint32_t spot) {
    if (!quest->guided) {
        return 0;
    }
    const uint32_t stride = (uint32_t)quest->map->maze->stride;
    const int64_t across = llabs((int64_t)(spot % stride) - quest->goal % stride);
    const int64_t down = llabs((int64_t)(spot / stride) - quest->goal / stride);
    return (uint64_t)min_i64(across, down) * DIAGONAL + (uint64_t)llabs(across - down) * STRAIGHT;
}

// Costs are kept inverted, so that zeroed memory means "not reached".
static ALWAYS_INLINE void offer(Quest *quest, uint32_t spot, uint64_t cost, uint32_t moves) {
    OctileScratch *scratch = quest->scratch;
    if (cost < ~scratch->costs[spot]) {
        scratch->costs[spot] = ~cost;
        quest->lowest = min_i64(quest->lowest, spot);
        quest->highest = max_i64(quest->highest, spot);
        heap_raise(scratch->heap, scratch->heap_count++,
                   (Entry){cost + guess(quest, spot), spot, moves});
    }
}

// False means out of memory.
static bool search(Quest *quest, uint32_t start, OctileAnswer *answer) {
    OctileScratch *scratch = quest->scratch;
    const OctileMap *map = quest->map;
    offer(quest, start, 0, 0);
    while (scratch->heap_count > 0) {
        const Entry here = heap_take(scratch->heap, &scratch->heap_count);
        const uint64_t cost = ~scratch->costs[here.spot];
        if (here.rank != cost + guess(quest, here.spot)) {
            continue; // a cheaper way in was found while this one waited
        }
        answer->visited++;
        if (here.spot == quest->goal) {
            *answer = (OctileAnswer){true, (double)cost / STRAIGHT, here.moves, answer->visited};
            break;
        }
        if (!RESERVE(scratch->heap, scratch->heap_count + 8, scratch->heap_capacity)) {
            return false;
        }
        for (uint32_t moves = map->moves[here.spot]; moves; moves &= moves - 1) {
            const int32_t way = bits_lowest(moves);
            offer(quest, (uint32_t)(here.spot + map->steps[way]),
                  cost + (way % 2 ? DIAGONAL : STRAIGHT), here.moves + 1);
        }
    }
    return true;
}

bool octile_solve(const OctileMap *map, OctileScratch *scratch, OctileProblem problem,
                  OctileAnswer *answer, Error *error) {
    *answer = (OctileAnswer){0};
    if (!scratch->costs) {
        scratch->costs = memory_zeroed((uint64_t)map->maze->spot_count, sizeof *scratch->costs);
    }
    scratch->heap_count = 0;
    if (!scratch->costs || !RESERVE(scratch->heap, 0, scratch->heap_capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    const Spot start = maze_spot(map->maze, problem.start);
    Quest quest = {map,   scratch, problem.guided, (uint32_t)maze_spot(map->maze, problem.goal),
                   start, start};
    const bool ok = search(&quest, (uint32_t)start, answer);
    memset(scratch->costs + quest.lowest, 0,
           (size_t)(quest.highest - quest.lowest + 1) * sizeof *scratch->costs);
    return ok || FAIL_NO_MEMORY(error);
}
