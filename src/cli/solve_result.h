// The result of `solve` for one maze, and how it is printed.
#pragma once

#include "cli/options.h"
#include "open/answer.h"

typedef struct {
    OpenMaze maze;
    Answer answer;
    double seconds;
    bool found;
    Error error; // set if `found` is false
} SolveResult;

bool solve_result_print(const SolveResult *result, const Options *options, Error *error);
