#include "solve/solvers.h"

SolveFunction dfs_solve, dijkstra_solve, astar_solve, bfs_solve, wall_follower_solve,
    dead_end_solve, tremaux_solve;

static const Solver solvers[] = {
    {"dfs", dfs_solve,
     .story = {"Depth-first search", "Goes as deep as it can, and backs out of dead ends.",
               .legend = {[MARK_VISITED] = "on its path", [MARK_ABANDONED] = "backed out"}}},
    {"dijkstra", dijkstra_solve, .promise = PROMISE_LEAST_COST,
     .story = {"Dijkstra",
               "Always visits the cheapest waiting cell next.",
               {[MARK_FRONTIER] = "frontier", [MARK_VISITED] = "by cost"},
               VALUE_DISTANCE}},
    {"astar", astar_solve, .promise = PROMISE_LEAST_COST,
     .story = {"A*",
               "Adds a guess of the cost to come, so it leans toward the goal.",
               {[MARK_FRONTIER] = "frontier", [MARK_VISITED] = "by cost"},
               VALUE_DISTANCE}},
    {"bfs", bfs_solve, .promise = PROMISE_FEWEST_MOVES,
     .story = {"Breadth-first search",
               "Spreads one move at a time, whatever the ground costs.",
               {[MARK_FRONTIER] = "frontier", [MARK_VISITED] = "by moves"},
               VALUE_DISTANCE}},
    {"wall-follower", wall_follower_solve, .may_give_up = true,
     .story = {"Wall follower",
               "Keeps its left hand on the wall; the line shows its heading.",
               {[MARK_VISITED] = "walked once", [MARK_ABANDONED] = "walked again"},
               VALUE_SIGN}},
    {"dead-end", dead_end_solve, .promise = PROMISE_FEWEST_MOVES,
     .story = {"Dead-end filling", "Fills each dead end back to its fork, then walks what is left.",
               .legend = {[MARK_FRONTIER] = "next",
                          [MARK_VISITED] = "left open",
                          [MARK_ABANDONED] = "filled"}}},
    {"tremaux", tremaux_solve,
     .story = {"Trémaux",
               "Marks each passage that it takes, and takes none a third time.",
               {[MARK_VISITED] = "line: marked once", [MARK_ABANDONED] = "bars: twice"},
               VALUE_SIGN}},
};

NameTable solver_names(void) {
    return NAME_TABLE(solvers);
}

const Solver *solver_at(size_t index) {
    return &solvers[index];
}

const Solver *solver_default(void) {
    return &solvers[1];
}

size_t solver_index(const Solver *solver) {
    size_t index = 0;
    while (solver_at(index) != solver) {
        index++;
    }
    return index;
}
