#include "solve/flow_field.h"

#include "base/memory.h"
#include "solve/solvers.h"

#include <stdlib.h>

bool flow_field_create(FlowField *field, const Maze *maze, const Ends *ends, Progress progress,
                       Error *error) {
    *field = (FlowField){maze, memory_zeroed(nibbles_byte_count(maze->index_count), 1)};
    if (!field->states) {
        return FAIL_NO_MEMORY(error);
    }
    Search search = {
        .maze = *maze,
        .roots = ends->goals,
        .root_count = ends->goal_count,
        .states = field->states,
        .progress = progress,
    };
    const Verdict verdict = solver_default()->solve(&search);
    if (!search_succeeded(&search, verdict, error)) {
        flow_field_destroy(field);
        return false;
    }
    return true;
}

bool flow_field_from_tree(FlowField *field, const Maze *maze, const int8_t *steps_in, Cell goal,
                          Error *error) {
    const CellIndex index_count = maze->index_count;
    uint8_t *states = memory_zeroed(nibbles_byte_count(index_count), 1);
    *field = (FlowField){maze, states};
    if (!states) {
        return FAIL_NO_MEMORY(error);
    }
    uint8_t way_of[UINT8_MAX + 1] = {0};
    for (Direction way = 0; way < grid_directions(maze->grid); way++) {
        way_of[(uint8_t)maze->step[way]] = grid_opposite(maze->grid, way) + 1;
    }
    // Two cells go into each byte. An odd one left over is in the spare ring, and needs no state.
    for (CellIndex index = 0; index + 1 < index_count; index += 2) {
        states[index / 2] =
            (uint8_t)(way_of[(uint8_t)steps_in[index]] | way_of[(uint8_t)steps_in[index + 1]] << 4);
    }
    // Reversing the moves between the goal and the root makes the goal the root.
    int64_t reversed = 0;
    CellIndex index = maze_index(maze, goal);
    do {
        nibble_set(states, index, way_of[(uint8_t)reversed]);
        reversed = -steps_in[index];
        index += reversed;
    } while (reversed != 0);
    return true;
}

void flow_field_destroy(FlowField *field) {
    free(field->states);
    *field = (FlowField){0};
}

size_t flow_field_follow(const FlowField *field, Cell from, Direction *moves, size_t most) {
    assert(rect_contains(field->maze->area, from));
    CellIndex index = maze_index(field->maze, from);
    for (size_t count = 0; count < most; count++) {
        const Direction move = flow_field_advance(field, &index);
        if (move == NO_DIRECTION) {
            return count;
        }
        if (moves) {
            moves[count] = move;
        }
    }
    return most;
}

bool flow_field_route(const FlowField *field, Cell from, Route *route, Error *error) {
    const int64_t moves = (int64_t)flow_field_follow(field, from, NULL, SIZE_MAX);
    if (!route_create(route, field->maze->plan, moves, error)) {
        return false;
    }
    CellIndex index = maze_index(field->maze, from);
    for (int64_t move = 0; move < moves; move++) {
        route_set_move(route, move, flow_field_advance(field, &index));
    }
    route_finish(route, from);
    return true;
}
