// Solves any open maze: by a search in memory or, if it is tiled and no solver is named, by going
// down its tiers, which users know as the solver "hierarchy".
#pragma once

#include "maze/source_pass.h"
#include "open/open.h"
#include "solve/solution.h"

typedef struct {
    const Solver *solver; // NULL for the hierarchy, whose route stays with the source
    Recipe recipe;        // for the hierarchy
    Solution solution;
    bool counted; // else the route is too long for its moves, cost and cells to be known
    uint64_t moves;
} Answer;

// Chooses the solver if `named` is NULL, and loads the maze into memory if the solver needs that.
bool answer_prepare(Answer *answer, OpenMaze *maze, const Solver *named, int32_t threads,
                    Progress progress, Error *error);

// A maze with no route is an answer, not a failure.
bool answer_find(Answer *answer, Source *source, int32_t threads, Observer observer,
                 Progress progress, Error *error);
void answer_destroy(Answer *answer);

static inline const char *answer_solver_name(const Answer *answer) {
    return answer->solver ? answer->solver->name : "hierarchy";
}

// The value for an Export's `route`: NULL means that the source is asked for it.
static inline const Route *answer_route(const Answer *answer) {
    return answer->solver ? &answer->solution.route : NULL;
}
