#include "solve/solution.h"

#include "base/memory.h"

#include <stdlib.h>

// Following the ways back from the goal that was found to the start.
typedef struct {
    Maze maze;
    Observer observer; // none; see RUN_SPECIALISED
    const uint8_t *states;
    CellIndex start, goal;
    Solution *solution;
    Error *error;
} Trace;

static ALWAYS_INLINE bool trace_back(const Trace *trace) {
    const Maze *maze = &trace->maze;
    int64_t moves = 0;
    uint64_t cost = 0;
    for (CellIndex index = trace->goal; index != trace->start; moves++) {
        cost += maze_cost(maze, index);
        index = maze_next(maze, index, states_way_back(trace->states, index));
    }
    trace->solution->cost = cost;
    if (!route_create(&trace->solution->route, maze->plan, moves, trace->error)) {
        return false;
    }
    for (CellIndex index = trace->goal; index != trace->start;) {
        const Direction back = states_way_back(trace->states, index);
        route_set_move(&trace->solution->route, --moves, maze_back(maze, index, back));
        index = maze_next(maze, index, back);
    }
    return true;
}

static bool trace_route(const Search *search, Solution *solution, Error *error) {
    const CellIndex start = maze_index(&search->maze, search->roots[0]);
    Trace trace = {search->maze,  NO_OBSERVER, search->states, start,
                   search->found, solution,    error};
    bool ok = false;
    RUN_SPECIALISED(Trace, &trace, trace_back, ok);
    if (ok) {
        route_finish(&solution->route, search->roots[0]);
    }
    return ok;
}

bool solution_find(Problem problem, Solution *solution, Error *error) {
    assert(problem.ends->has_start && rect_contains(problem.maze->area, problem.ends->start));
    *solution = (Solution){0};
    Search search = {
        .maze = *problem.maze,
        .roots = &problem.ends->start,
        .root_count = 1,
        .ends = problem.ends,
        .states = memory_zeroed(nibbles_byte_count(problem.maze->index_count), 1),
        .observer = problem.observer,
        .progress = problem.progress,
    };
    if (!search.states) {
        return FAIL_NO_MEMORY(error);
    }
    search_flag_goals(&search);
    solution->verdict = problem.solver->solve(&search);
    solution->visited = search.visited;
    const bool ok = search_succeeded(&search, solution->verdict, error) &&
                    (solution->verdict != VERDICT_SOLVED || trace_route(&search, solution, error));
    free(search.states);
    return ok;
}

void solution_destroy(Solution *solution) {
    route_destroy(&solution->route);
}
