#include "solve/solvers.h"

#define EACH_SOLVER(X)                                                                             \
    X(dfs_solver)                                                                                  \
    X(dijkstra_solver)                                                                             \
    X(astar_solver)                                                                                \
    X(bfs_solver)                                                                                  \
    X(wall_follower_solver)                                                                        \
    X(dead_end_solver)                                                                             \
    X(tremaux_solver)                                                                              \
    X(greedy_solver)                                                                               \
    X(bidirectional_solver)

#define DECLARE(solver) extern const Solver solver;
EACH_SOLVER(DECLARE)

#define ENTRY(solver) {(solver).name, &(solver)},
static const struct {
    const char *name;
    const Solver *solver;
} solvers[] = {EACH_SOLVER(ENTRY)};

NameTable solver_names(void) {
    return NAME_TABLE(solvers);
}

const Solver *solver_at(size_t index) {
    assert(index < COUNT_OF(solvers));
    return solvers[index].solver;
}

const Solver *solver_default(void) {
    return &dijkstra_solver;
}

size_t solver_index(const Solver *solver) {
    size_t index = 0;
    while (solver_at(index) != solver) {
        index++;
    }
    return index;
}
