// Runs a solver on a maze in memory, and gathers what it found.
#pragma once

#include "maze/ends.h"
#include "maze/route.h"
#include "solve/solvers.h"

typedef struct {
    const Maze *maze;
    const Ends *ends;
    const Solver *solver;
    Observer observer;
    Progress progress;
} Problem;

typedef struct {
    Verdict verdict;
    uint64_t visited; // distinct cells
    uint64_t cost;    // of the cells that the route enters
    Route route;
} Solution;

// A maze with no route is an answer, not a failure.
bool solution_find(Problem problem, Solution *solution, Error *error);
void solution_destroy(Solution *solution);
