// How hard a maze is for someone who cannot see it from above. Only whole numbers are used, so
// every build gives the same figures.
#pragma once

#include "base/progress.h"
#include "maze/ends.h"
#include "maze/maze.h"

typedef struct {
    bool has_route;       // else the rest are zero
    uint64_t route_moves; // of the cheapest route
    uint64_t decisions;   // cells on that route with more than one way on
    // The average moves to a goal, to the nearest whole number, of a walker who steps at random to
    // a cell that it has not been in, and backs out when there is none.
    uint64_t expected_moves;
    bool is_estimate; // the walker can meet a loop, so that average is of simulated walks
} Difficulty;

// Takes time in proportion to the cells. A maze with no route is an answer, not a failure.
bool difficulty_measure(const Maze *maze, const Ends *ends, Progress progress,
                        Difficulty *difficulty, Error *error);
