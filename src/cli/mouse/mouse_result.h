// The result of `solve --mouse` for one maze, and how it is printed.
#pragma once

#include "cli/options/options.h"
#include "mouse/outcome.h"

typedef struct {
    MouseOutcome outcome;
    Route route; // the way that it first took to a goal, if it did
    double seconds;
} MouseResult;

// Runs the program to its end. Any thread may call it. Destroy the route afterwards.
bool mouse_result_find(MouseResult *result, const OpenMaze *maze, const MouseOptions *options,
                       Error *error);
bool mouse_result_print(const MouseResult *result, const OpenMaze *maze, const Options *options,
                        Error *error);

// Over all the mazes of one command.
typedef struct {
    uint64_t runs, solved;
    double score;
} MouseTotals;

void mouse_totals_add(MouseTotals *totals, const MouseResult *result);
void mouse_totals_print(MouseTotals totals);
