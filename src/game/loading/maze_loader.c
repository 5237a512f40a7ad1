#include "game/loading/maze_loader.h"

#include "base/path.h"
#include "open/memory_source.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

struct MazeLoader {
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
    MazeLoader *self = (MazeLoader *)task;
    open_recipe(&self->maze, &self->recipe, task_progress(task), &self->error);
}

static void make_empty(Task *task) {
    MazeLoader *self = (MazeLoader *)task;
    open_empty_room(&self->maze, &self->recipe, task_progress(task), &self->error);
}

static void open_path(Task *task) {
    MazeLoader *self = (MazeLoader *)task;
    char *message = self->error.message;
    const size_t folder = (size_t)(path_name(self->path) - self->path);
    // The folder is left out of an error: the player knows it, and a notice should be short.
    if (!open_argument(&self->maze, self->path, self->moved, task_progress(task), &self->error) &&
        strncmp(message, self->path, folder) == 0) {
        memmove(message, message + folder, strlen(message + folder) + 1);
    }
}

static void open_saved(Task *task) {
    MazeLoader *self = (MazeLoader *)task;
    saved_maze_open(&self->saved, task_progress(task), &self->maze, &self->mask, &self->error);
}

// A source's ends never change once it is shared, so this takes a copy.
static void move_ends(Task *task) {
    MazeLoader *self = (MazeLoader *)task;
    Source *copy =
        memory_source_load((SourcePass){self->maze.source, 1, task_progress(task)}, &self->error);
    open_maze_close(&self->maze);
    self->maze.source = copy;
    if (copy && ends_move(&copy->ends, self->moved, &self->error)) {
        copy->id[0] = '\0';
    } else {
        open_maze_close(&self->maze);
    }
}

static void destroy(Task *task) {
    open_maze_close(&((MazeLoader *)task)->maze);
    rebuilt_masks_destroy(((MazeLoader *)task)->mask);
    free(task);
}

static MazeLoader *start(Pool *pool, const MazeLoader *order, const char *path, Error *error) {
    const size_t size = strlen(path) + 1;
    MazeLoader *loader = malloc(sizeof *loader + size);
    if (!loader) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    memcpy(loader, order, sizeof *loader);
    memcpy(loader->path, path, size);
    loader->task.destroy = destroy;
    if (loader->maze.source) {
        source_retain(loader->maze.source);
    }
    pool_submit(pool, &loader->task);
    return loader;
}

MazeLoader *maze_loader_generate(Pool *pool, const Recipe *recipe, Error *error) {
    return start(pool, &(MazeLoader){.task.run = make, .recipe = *recipe}, "", error);
}

MazeLoader *maze_loader_empty_room(Pool *pool, const Recipe *recipe, Error *error) {
    return start(pool, &(MazeLoader){.task.run = make_empty, .recipe = *recipe}, "", error);
}

MazeLoader *maze_loader_open_file(Pool *pool, const char *path, Error *error) {
    return start(pool, &(MazeLoader){.task.run = open_path}, path, error);
}

MazeLoader *maze_loader_open_saved(Pool *pool, const SavedMaze *saved, Error *error) {
    return start(pool, &(MazeLoader){.task.run = open_saved, .saved = *saved}, "", error);
}

MazeLoader *maze_loader_move_ends(Pool *pool, const OpenMaze *maze, MovedEnds moved, Error *error) {
    return start(pool, &(MazeLoader){.task.run = move_ends, .moved = moved, .maze = *maze}, "",
                 error);
}

bool maze_loader_is_done(const MazeLoader *loader, bool wait) {
    if (wait) {
        task_wait(&loader->task);
    }
    return task_done(&loader->task);
}

bool maze_loader_finish(MazeLoader *loader, OpenMaze *maze, RebuiltMask **masks, Error *error) {
    assert(task_done(&loader->task));
    if (loader->mask) {
        loader->mask->next = *masks;
        *masks = loader->mask;
        loader->mask = NULL;
    }
    *maze = loader->maze;
    *error = loader->error;
    loader->maze.source = NULL;
    maze_loader_abandon(loader);
    return maze->source != NULL;
}

void maze_loader_abandon(MazeLoader *loader) {
    if (loader) {
        task_release(&loader->task);
    }
}
