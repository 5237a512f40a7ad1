#include "solve/solution.h"

#include "base/memory.h"

#include <stdlib.h>

static bool trace_route(const Search *search, Solution *solution, Error *error) {
    const Maze *maze = &search->maze;
    const Spot start = maze_spot(maze, search->roots[0]);
    int64_t moves = 0;
    for (Spot spot = search->found; spot != start; moves++) {
        solution->cost += maze_cost(maze, spot);
        spot -= maze->step[notes_way_in(search->notes, spot)];
    }
    if (!route_create(&solution->route, maze->grid, moves, error)) {
        return false;
    }
    for (Spot spot = search->found; spot != start;) {
        const Direction way_in = notes_way_in(search->notes, spot);
        route_set_move(&solution->route, --moves, way_in);
        spot -= maze->step[way_in];
    }
    route_lay(&solution->route, search->roots[0]);
    return true;
}

bool solution_find(Problem problem, Solution *solution, Error *error) {
    *solution = (Solution){0};
    Search search = {
        .maze = *problem.maze,
        .roots = &problem.ends->start,
        .root_count = 1,
        .ends = problem.ends,
        .notes = memory_zeroed(nibbles_byte_count(problem.maze->spot_count), 1),
        .observer = problem.observer,
        .progress = problem.progress,
    };
    if (!search.notes) {
        return FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0; i < problem.ends->goal_count; i++) {
        nibble_merge(search.notes, maze_spot(problem.maze, problem.ends->goals[i]), NOTE_GOAL);
    }
    solution->verdict = problem.solver->solve(&search);
    solution->visited = search.visited;
    const bool ok = search_succeeded(&search, solution->verdict, error) &&
                    (solution->verdict != VERDICT_SOLVED || trace_route(&search, solution, error));
    free(search.notes);
    return ok;
}

void solution_destroy(Solution *solution) {
    route_destroy(&solution->route);
}
