// Shortest routes with eight-way movement, by the rules of the Moving AI benchmarks: a diagonal
// costs √2, may not cut a corner, and terrain costs nothing extra.
#pragma once

#include "maze/maze.h"

// A square maze, made ready for many searches. Threads may share it.
typedef struct {
    const Maze *maze;
    uint8_t *moves;   // for each index, a bit for each of the eight ways out
    int64_t steps[8]; // clockwise from east, so the odd ones are the diagonals
} OctileMap;

bool octile_map_create(OctileMap *map, const Maze *maze, Error *error);
void octile_map_destroy(OctileMap *map);

// One thread's working memory, which is reused from search to search. Start it zeroed.
typedef struct {
    uint64_t *costs;
    struct OctileEntry *heap;
    size_t heap_count, heap_capacity;
} OctileScratch;

void octile_scratch_destroy(OctileScratch *scratch);

typedef struct {
    Cell start, goal; // both on floor
    bool guided;      // A*, rather than Dijkstra
} OctileProblem;

typedef struct {
    bool solved;
    double cost;
    uint64_t moves;
    uint64_t visited;
} OctileAnswer;

bool octile_solve(const OctileMap *map, OctileScratch *scratch, OctileProblem problem,
                  OctileAnswer *answer, Error *error);
