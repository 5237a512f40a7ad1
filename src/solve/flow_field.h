// A flow field: the best move toward a goal from every cell. A search that starts at the goals and
// visits every cell leaves each one pointing back toward them.
#pragma once

#include "maze/route.h"
#include "solve/search.h"

typedef struct {
    const Maze *maze;
    uint8_t *states;
} FlowField;

bool flow_field_create(FlowField *field, const Maze *maze, const Ends *ends, Progress progress,
                       Error *error);
// The same with no search, for a perfect maze. `steps_in` has, for each cell, the index offset of
// the move that enters it from its parent in the tree, and 0 at the root.
bool flow_field_from_tree(FlowField *field, const Maze *maze, const int8_t *steps_in, Cell goal,
                          Error *error);
void flow_field_destroy(FlowField *field);

// Moves `index` one cell toward the goal, and says which way that was, or NO_DIRECTION.
static inline Direction flow_field_advance(const FlowField *field, CellIndex *index) {
    const Direction way = states_way_back(field->states, *index);
    if (way != NO_DIRECTION) {
        *index = maze_next(field->maze, *index, way);
    }
    return way;
}

// Follows the field for up to `most` moves, and returns how many there were. `moves` may be NULL.
size_t flow_field_follow(const FlowField *field, Cell from, Direction *moves, size_t most);

// Follows the field all the way to a goal. `from` must have a route.
bool flow_field_route(const FlowField *field, Cell from, Route *route, Error *error);
