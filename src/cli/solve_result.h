// What `solve` finds out about one maze, and how it tells of it.
#pragma once

#include "cli/options.h"
#include "open/answer.h"

typedef struct {
    OpenMaze maze;
    Answer answer;
    double seconds;
    bool found;
    Error error; // unless it was found
} SolveResult;

bool solve_result_print(const SolveResult *result, const Options *options, Error *error);
