#include "game/algorithms/algorithm_task.h"

#include "solve/flood.h"
#include "tiled/region.h"

#include <stdlib.h>

static bool measure_furthest(AlgorithmTask *self) {
    const DistanceUnit unit =
        self->solver->promise == PROMISE_FEWEST_MOVES ? DISTANCE_IN_MOVES : DISTANCE_IN_COST;
    return self->solver->info.values != VALUE_DISTANCE ||
           flood_furthest(self->source, unit, task_progress(&self->task), &self->furthest,
                          &self->error);
}

static void run_algorithm(Task *task) {
    AlgorithmTask *self = (AlgorithmTask *)task;
    const Observer observer = step_queue_observer(&self->queue);
    if (self->solver) {
        const Problem problem = {source_cells(self->source), &self->source->ends, self->solver,
                                 observer, NO_PROGRESS};
        self->succeeded =
            measure_furthest(self) && solution_find(problem, &self->solution, &self->error);
    } else if (recipe_is_tiled(&self->recipe)) {
        const Tiling tiling = tiling_of(&self->recipe);
        self->succeeded = region_carve_observed(&tiling, tiling_region_of(&tiling, 0, self->player),
                                                observer, &self->error);
    } else {
        Carving carving;
        self->succeeded =
            recipe_carve(&self->recipe, observer, NO_PROGRESS, &carving, &self->error);
        carving_destroy(&carving);
    }
    step_queue_finish(&self->queue);
}

static void destroy(Task *task) {
    AlgorithmTask *self = (AlgorithmTask *)task;
    solution_destroy(&self->solution);
    step_queue_destroy(&self->queue);
    source_release(self->source);
    free(self);
}

AlgorithmTask *algorithm_task_start(Pool *pool, Source *source, const Solver *solver,
                                    const Recipe *recipe, Cell player, Error *error) {
    AlgorithmTask *self = calloc(1, sizeof *self);
    if (!self) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    self->task = (Task){.run = run_algorithm, .destroy = destroy};
    self->source = source_retain(source);
    self->solver = solver;
    self->player = player;
    if (recipe) {
        self->recipe = *recipe;
        self->recipe.layout = recipe_is_tiled(recipe) ? LAYOUT_TILED : LAYOUT_WHOLE;
        self->recipe.terrain = 0; // it changes no wall, and takes no steps
    }
    step_queue_init(&self->queue);
    pool_submit(pool, &self->task);
    return self;
}

void algorithm_task_abandon(AlgorithmTask *task) {
    if (task) {
        step_queue_close(&task->queue);
        task_release(&task->task);
    }
}
