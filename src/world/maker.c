#include "world/maker.h"

#include <stdlib.h>

struct Maker {
    Task task;
    Recipe recipe;
    OpenMaze maze;
    Error error;
};

static void make(Task *task) {
    Maker *self = (Maker *)task;
    open_recipe(&self->maze, &self->recipe, task_progress(task), &self->error);
}

static void destroy(Task *task) {
    open_maze_close(&((Maker *)task)->maze);
    free(task);
}

Maker *maker_start(Pool *pool, const Recipe *recipe, Error *error) {
    Maker *maker = calloc(1, sizeof *maker);
    if (!maker) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    maker->task = (Task){.run = make, .destroy = destroy};
    maker->recipe = *recipe;
    pool_submit(pool, &maker->task);
    return maker;
}

bool maker_is_done(const Maker *maker, bool wait) {
    if (wait) {
        task_wait(&maker->task);
    }
    return task_done(&maker->task);
}

bool maker_hand_over(Maker *maker, OpenMaze *maze, Error *error) {
    *maze = maker->maze;
    *error = maker->error;
    maker->maze.source = NULL;
    maker_abandon(maker);
    return maze->source != NULL;
}

void maker_abandon(Maker *maker) {
    if (maker) {
        task_release(&maker->task);
    }
}
