#include "world/maker.h"

#include "base/path.h"
#include "open/memory_source.h"

#include <stdlib.h>
#include <string.h>

struct Maker {
    Task task;
    Recipe recipe;
    MovedEnds moved;
    SavedMaze saved;
    RebuiltMask *mask;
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
    if (!open_argument(&self->maze, self->path, self->moved, task_progress(task), &self->error) &&
        strncmp(message, self->path, folder) == 0) {
        memmove(message, message + folder, strlen(message + folder) + 1);
    }
}

static void open_saved(Task *task) {
    Maker *self = (Maker *)task;
    saved_maze_open(&self->saved, task_progress(task), &self->maze, &self->mask, &self->error);
}

// A source's ends never change once it is shared, so this takes a copy.
static void move_ends(Task *task) {
    Maker *self = (Maker *)task;
    Source *copy =
        memory_source_load((Sweep){self->maze.source, 1, task_progress(task)}, &self->error);
    open_maze_close(&self->maze);
    self->maze.source = copy;
    if (copy && ends_move(&copy->ends, self->moved, &self->error)) {
        copy->id[0] = '\0';
    } else {
        open_maze_close(&self->maze);
    }
}

static void destroy(Task *task) {
    open_maze_close(&((Maker *)task)->maze);
    rebuilt_masks_destroy(((Maker *)task)->mask);
    free(task);
}

static Maker *start(Pool *pool, const Maker *order, const char *path, Error *error) {
    const size_t size = strlen(path) + 1;
    Maker *maker = malloc(sizeof *maker + size);
    if (!maker) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    memcpy(maker, order, sizeof *maker);
    memcpy(maker->path, path, size);
    maker->task.destroy = destroy;
    if (maker->maze.source) {
        source_hold(maker->maze.source);
    }
    pool_submit(pool, &maker->task);
    return maker;
}

Maker *maker_start(Pool *pool, const Recipe *recipe, Error *error) {
    return start(pool, &(Maker){.task.run = make, .recipe = *recipe}, "", error);
}

Maker *maker_open_file(Pool *pool, const char *path, Error *error) {
    return start(pool, &(Maker){.task.run = open_path}, path, error);
}

Maker *maker_open_saved(Pool *pool, const SavedMaze *saved, Error *error) {
    return start(pool, &(Maker){.task.run = open_saved, .saved = *saved}, "", error);
}

Maker *maker_move_ends(Pool *pool, const OpenMaze *maze, MovedEnds moved, Error *error) {
    return start(pool, &(Maker){.task.run = move_ends, .moved = moved, .maze = *maze}, "", error);
}

bool maker_is_done(const Maker *maker, bool wait) {
    if (wait) {
        task_wait(&maker->task);
    }
    return task_done(&maker->task);
}

bool maker_hand_over(Maker *maker, OpenMaze *maze, RebuiltMask **masks, Error *error) {
    if (maker->mask) {
        maker->mask->next = *masks;
        *masks = maker->mask;
        maker->mask = NULL;
    }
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
