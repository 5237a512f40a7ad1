#include "world/maker.h"

#include "base/path.h"

#include <stdlib.h>
#include <string.h>

struct Maker {
    Task task;
    Recipe recipe;
    OpenMaze maze;
    Error error;
    char path[]; // only when opening a file
};

static void make(Task *task) {
    Maker *self = (Maker *)task;
    open_recipe(&self->maze, &self->recipe, task_progress(task), &self->error);
}

static void open_path(Task *task) {
    Maker *self = (Maker *)task;
    char *message = self->error.message;
    const size_t folder = (size_t)(path_name(self->path) - self->path);
    // The player knows which folder it came from, and a notice has room for only one line.
    if (!open_argument(&self->maze, self->path, (MovedEnds){0}, task_progress(task),
                       &self->error) &&
        strncmp(message, self->path, folder) == 0) {
        memmove(message, message + folder, strlen(message + folder) + 1);
    }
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

Maker *maker_open_file(Pool *pool, const char *path, Error *error) {
    const size_t size = strlen(path) + 1;
    Maker *maker = calloc(1, sizeof *maker + size);
    if (!maker) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    maker->task = (Task){.run = open_path, .destroy = destroy};
    memcpy(maker->path, path, size);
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
