#include "game/editing/edit_task.h"

#include "open/memory_source.h"

#include <stdlib.h>

struct EditTask {
    Task task;
    OpenMaze maze; // its source is the old version's, and then the new one's
    EditList edits;
    bool has_changed, has_failed;
    Fingerprint fingerprint;
    Error error;
};

static void make_version(Task *task) {
    EditTask *self = (EditTask *)task;
    const Source *old = self->maze.source;
    for (size_t i = 0; i < self->edits.count && !self->has_changed; i++) {
        self->has_changed = edit_is_possible(source_cells(old), &old->ends, self->edits.items[i]);
    }
    if (!self->has_changed) {
        return;
    }
    Source *copy = memory_source_edit(old, self->edits.items, self->edits.count, &self->error);
    self->has_failed = !copy;
    if (copy) {
        open_maze_mark_edited(&self->maze);
        open_maze_close(&self->maze);
        self->maze.source = copy;
        self->fingerprint = fingerprint_edited(copy);
    }
}

static void destroy(Task *task) {
    EditTask *self = (EditTask *)task;
    open_maze_close(&self->maze);
    free(self->edits.items);
    free(self);
}

EditTask *edit_task_start(Pool *pool, const OpenMaze *maze, EditList *edits, Error *error) {
    EditTask *self = malloc(sizeof *self);
    if (!self) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    *self = (EditTask){{.run = make_version, .destroy = destroy}, *maze, .edits = *edits};
    *edits = (EditList){0};
    source_retain(maze->source);
    (game_maze_is_small(maze) ? pool_run_now : pool_submit)(pool, &self->task);
    return self;
}

bool edit_task_is_done(const EditTask *task, bool wait) {
    if (wait) {
        task_wait(&task->task);
    }
    return task_done(&task->task);
}

bool edit_task_finish(EditTask *task, GameMaze **version, Error *error) {
    assert(task_done(&task->task));
    *version = NULL;
    if (task->has_failed) {
        *error = task->error;
    } else if (task->has_changed) {
        *version = game_maze_create(&task->maze, (Rules){0}, task->task.pool, error);
        task->maze.source = NULL;
    }
    if (*version) {
        (*version)->fingerprint = task->fingerprint;
    }
    const bool ok = *version || !task->has_changed;
    edit_task_abandon(task);
    return ok;
}

void edit_task_abandon(EditTask *task) {
    if (task) {
        task_release(&task->task);
    }
}
