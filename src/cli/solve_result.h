// The result of `solve` for one maze, and how it is printed.
#pragma once

#include "cli/mouse/mouse_result.h"
#include "open/answer.h"

typedef struct {
    Answer answer;
    double seconds;
} TimedAnswer;

typedef struct {
    OpenMaze maze;
    TimedAnswer answers[MOST_NAMED_SOLVERS]; // one for each solver
    size_t answer_count;
    MouseResult mouse; // in their place, with --mouse
    bool found;
    Error error; // set if `found` is false
} SolveResult;

// Whether every solver found a route.
bool solve_result_is_solved(const SolveResult *result);

// A line for each answer.
bool solve_result_print(const SolveResult *result, const Options *options, Error *error);
