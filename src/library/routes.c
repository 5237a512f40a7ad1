// A solver's route, and the way to a goal from any cell.
#include "base/pipeline.h"
#include "library/api.h"

#include <stdlib.h>

static bool visit_way(Source *source, Cell from, MazewalkCellVisitor *visit, void *context,
                      Error *error) {
    if (!source_find_routes(source, NO_PROGRESS, error)) {
        return false;
    }
    // A few moves at first, since a game may want only the next.
    Direction moves[1024];
    Cell cell = from;
    for (size_t most = 4; !ends_is_goal(&source->ends, cell);
         most = most < COUNT_OF(moves) ? 2 * most : most) {
        const size_t count = source_next_moves(source, cell, moves, most);
        if (count == 0) {
            // In a tiled maze every cell has a route, so no moves can only mean out of memory.
            return !source_is_tiled(source) || FAIL_NO_MEMORY(error);
        }
        for (size_t i = 0; i < count; i++) {
            if (!visit(context, cell_to_public(cell))) {
                return true;
            }
            cell = plan_portal(source->plan, cell, moves[i]).cell;
        }
    }
    visit(context, cell_to_public(cell));
    return true;
}

bool mazewalk_visit_way(const MazewalkMaze *maze, MazewalkCell from, MazewalkCellVisitor *visit,
                        void *context, MazewalkError *error) {
    Error cause;
    const bool ok = CHECK_GIVEN(maze, &cause) && CHECK_GIVEN(visit, &cause) &&
                    (!rect_contains(maze->open.source->bounds, cell_from_public(from)) ||
                     visit_way(maze->open.source, cell_from_public(from), visit, context, &cause));
    return api_result(ok, &cause, error);
}

static MazewalkSolutionInfo describe(const Answer *answer) {
    const Solution *solution = &answer->solution;
    return (MazewalkSolutionInfo){
        .outcome = solution->verdict == VERDICT_SOLVED    ? MAZEWALK_SOLVED
                   : solution->verdict == VERDICT_GAVE_UP ? MAZEWALK_GAVE_UP
                                                          : MAZEWALK_NO_ROUTE,
        .counted = answer->counted,
        .moves = answer->moves,
        .cost = solution->cost,
        .visited = solution->visited,
        .solver = answer_solver_name(answer),
    };
}

static bool find(MazewalkSolution *solution, const MazewalkSolveOptions *options, Error *error) {
    size_t index = 0;
    if (!CHECK_OPTIONS(options, error) || !CHECK_RANGE(options, threads, MOST_WORKERS, error) ||
        (options->solver &&
         !api_find_name(solver_names(), "solver", options->solver, &index, error))) {
        return false;
    }
    const int32_t threads = api_threads(options->threads);
    const Progress progress = api_progress(options->watcher);
    StepAdapter adapter;
    const Observer observer =
        api_observer(&adapter, options->watcher, source_shape(solution->original));
    if (!answer_prepare(&solution->answer, &solution->open,
                        options->solver ? solver_at(index) : NULL, threads, progress, error) ||
        !answer_find(&solution->answer, solution->open.source, threads, observer, progress,
                     error)) {
        return false;
    }
    solution->info = describe(&solution->answer);
    return true;
}

static MazewalkSolution *solve(const MazewalkMaze *maze, const MazewalkSolveOptions *options,
                               Error *error) {
    MazewalkSolution *solution = calloc(1, sizeof *solution);
    if (!solution) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    solution->original = source_retain(maze->open.source);
    solution->open = api_share(&maze->open);
    if (!find(solution, options, error)) {
        mazewalk_solution_close(solution);
        return NULL;
    }
    return solution;
}

MazewalkSolution *mazewalk_solve(const MazewalkMaze *maze, const MazewalkSolveOptions *options,
                                 MazewalkError *error) {
    const MazewalkSolveOptions given = options ? *options : (MazewalkSolveOptions){0};
    Error cause;
    MazewalkSolution *solution = CHECK_GIVEN(maze, &cause) ? solve(maze, &given, &cause) : NULL;
    api_result(solution, &cause, error);
    return solution;
}

void mazewalk_solution_close(MazewalkSolution *solution) {
    if (solution) {
        answer_destroy(&solution->answer);
        open_maze_close(&solution->open);
        source_release(solution->original);
        free(solution);
    }
}

const MazewalkSolutionInfo *mazewalk_solution_info(const MazewalkSolution *solution) {
    return solution ? &solution->info : NULL;
}

static bool visit_route(const MazewalkSolution *solution, MazewalkCellVisitor *visit, void *context,
                        Error *error) {
    Source *source = solution->original;
    const Route *route = answer_route(&solution->answer);
    if (!route) {
        return visit_way(source, source->ends.start, visit, context, error);
    }
    if (solution->info.outcome == MAZEWALK_SOLVED) {
        Cell cell = source->ends.start;
        for (int64_t move = 0; visit(context, cell_to_public(cell)) && move < route->moves;
             move++) {
            cell = plan_portal(source->plan, cell, route_move(route, move)).cell;
        }
    }
    return true;
}

bool mazewalk_visit_route(const MazewalkSolution *solution, MazewalkCellVisitor *visit,
                          void *context, MazewalkError *error) {
    Error cause;
    const bool ok = CHECK_GIVEN(solution, &cause) && CHECK_GIVEN(visit, &cause) &&
                    visit_route(solution, visit, context, &cause);
    return api_result(ok, &cause, error);
}
