// What `solve` finds out about one maze, and how it tells of it.
#pragma once

#include "cli/batch.h"
#include "solve/solution.h"

typedef struct {
    OpenMaze maze;
    const Solver *solver; // NULL for a tiled maze's hierarchy, whose route stays with the source
    Solution solution;
    bool counted; // else the route is too long for its moves, cost and cells to be known
    uint64_t moves;
    double seconds;
    bool found;
    Error error; // unless it was found
} Answer;

// Prints nothing when there are several mazes, so any thread may call it. `answer` begins as
// zeroes.
void answer_find(Answer *answer, const Options *options, const Batch *batch, const char *argument);
bool answer_print(const Answer *answer, const Options *options, Error *error);
