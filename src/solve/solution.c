#include "solve/solution.h"

#include "base/memory.h"

#include <stdlib.h>

static bool trace_route(const Search *search, Solution *solution, Error *error) {
    const Maze *maze = &search->maze;
    const CellIndex start = maze_index(maze, search->roots[0]);
    int64_t moves = 0;
    for (CellIndex index = search->found; index != start; moves++) {
        solution->cost += maze_cost(maze, index);
        index = maze_next(maze, index, states_way_back(search->states, index));
    }
    if (!route_create(&solution->route, maze->plan, moves, error)) {
        return false;
    }
    for (CellIndex index = search->found; index != start;) {
        const Direction back = states_way_back(search->states, index);
        route_set_move(&solution->route, --moves, maze_back(maze, index, back));
        index = maze_next(maze, index, back);
    }
    route_finish(&solution->route, search->roots[0]);
    return true;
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
    for (size_t i = 0; i < problem.ends->goal_count; i++) {
        nibble_merge(search.states, maze_index(problem.maze, problem.ends->goals[i]), STATE_GOAL);
    }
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
