// An algorithm running on a worker, with its steps coming through a queue.
#pragma once

#include "base/pool.h"
#include "game/algorithms/step_queue.h"
#include "generate/recipe.h"
#include "maze/source.h"
#include "solve/solution.h"

typedef struct {
    Task task;
    Source *source;
    const Solver *solver; // NULL to carve the recipe again
    Recipe recipe;
    Cell player; // in a tiled maze, only their region is carved
    StepQueue queue;

    // For a solver's colours, the distance of the furthest cell. It is set before the first step.
    uint64_t furthest;

    // The reader may look at these once the queue is exhausted.
    bool succeeded;
    Solution solution;
    Error error;
} AlgorithmTask;

// One of `solver` and `recipe` is NULL. The pool needs a thread to spare until it ends.
AlgorithmTask *algorithm_task_start(Pool *pool, Source *source, const Solver *solver,
                                    const Recipe *recipe, Cell player, Error *error);
void algorithm_task_abandon(AlgorithmTask *task);
