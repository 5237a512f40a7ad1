#include "open/answer.h"

#include "formats/route_file.h"
#include "tiled/move_count.h"

bool answer_prepare(Answer *answer, OpenMaze *maze, const Solver *named, int32_t threads,
                    Progress progress, Error *error) {
    *answer = (Answer){.solver = named || source_is_tiled(maze->source) ? named : solver_default(),
                       .recipe = maze->recipe};
    return !answer->solver || open_maze_load(maze, "--solver", threads, progress, error);
}

// A tiled maze is perfect, so it has a route. The hierarchy visits no cell that is off it.
static bool follow_hierarchy(Answer *answer, SourcePass pass, Error *error) {
    Solution *solution = &answer->solution;
    solution->verdict = VERDICT_SOLVED;
    answer->counted = rect_cell_count(pass.source->bounds) <= MOST_CELLS_FOR_A_WHOLE_ROUTE;
    if (answer->counted && !tiled_count_moves(&answer->recipe, pass, &answer->moves, error)) {
        return false;
    }
    solution->cost = answer->moves;
    solution->visited = answer->counted ? answer->moves + 1 : 0;
    return true;
}

bool answer_find(Answer *answer, Source *source, int32_t threads, Observer observer,
                 Progress progress, Error *error) {
    if (!answer->solver) {
        return source_find_routes(source, progress, error) &&
               follow_hierarchy(answer, (SourcePass){source, threads, progress}, error);
    }
    const Problem problem = {source_cells(source), &source->ends, answer->solver, observer,
                             progress};
    const bool ok = solution_find(problem, &answer->solution, error);
    answer->counted = true;
    answer->moves = (uint64_t)answer->solution.route.moves;
    return ok;
}

void answer_destroy(Answer *answer) {
    solution_destroy(&answer->solution);
}
