// Finds the fewest doorways that part the start from every goal, within a stretch of the way
// between them. That is a minimum cut, found by sending one unit of flow after another.
#pragma once

#include "maze/ends.h"
#include "sim/things/distances.h"
#include "sim/things/gate.h"

typedef struct {
    const Maze *maze;
    const Distances *from_start;
    uint32_t *bottleneck; // by index: the nearest to the start that one must go, to reach a goal
    uint32_t *queue;
    uint8_t *way_back; // by index, during one search: 1 + the side it was entered by
    uint8_t *flow;     // by index: the sides through which flow leaves
} CutFinder;

// Neither a gate nor a key goes on a slope, on a bridge or under one.
static inline bool is_level_ground(const Maze *maze, CellIndex index) {
    return maze_is_lattice(maze) || maze->plan->features[index].kind == ROOM_PLAIN;
}

// `route_moves` is how far the nearest goal is. Destroy it whether or not this succeeds.
bool cut_finder_create(CutFinder *finder, const Maze *maze, const Distances *from_start,
                       const Ends *ends, uint32_t route_moves, Error *error);
void cut_finder_destroy(CutFinder *finder);

// Gives `gate` the doorways, which lie between `near` and `far` moves from the start, or beside
// that stretch. None is on a slope or a bridge. False if it would take too many.
bool cut_finder_find(CutFinder *finder, uint32_t near, uint32_t far, Gate *gate);
