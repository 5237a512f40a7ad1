#include "game/game_maze.h"

#include <assert.h>
#include <stdlib.h>

struct RouteTask {
    Task task;
    Source *source;
    Rules rules;
    Things *things; // until the maze takes them
    bool succeeded;
    Error error;
};

static void free_things(Things *things) {
    if (things) {
        things_destroy(things);
        free(things);
    }
}

static void find_routes(Task *task) {
    RouteTask *self = (RouteTask *)task;
    self->succeeded = source_find_routes(self->source, task_progress(task), &self->error);
    if (self->succeeded && rules_have_things(self->rules)) {
        self->things = malloc(sizeof *self->things);
        self->succeeded = self->things ? things_place(self->things, self->source, self->rules,
                                                      task_progress(task), &self->error)
                                       : FAIL_NO_MEMORY(&self->error);
    }
}

static void destroy_task(Task *task) {
    free_things(((RouteTask *)task)->things);
    source_release(((RouteTask *)task)->source);
    free(task);
}

GameMaze *game_maze_create(OpenMaze *open, Rules rules, Pool *pool, Error *error) {
    GameMaze *maze = malloc(sizeof *maze);
    RouteTask *task = malloc(sizeof *task);
    if (!maze || !task) {
        free(maze);
        free(task);
        open_maze_close(open);
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    *maze = (GameMaze){1, *open, rules, .route_task = task};
    *task = (RouteTask){{.run = find_routes, .destroy = destroy_task},
                        .source = source_retain(open->source),
                        .rules = rules};
    pool_submit(pool, &task->task);
    return maze;
}

GameMaze *game_maze_hold(GameMaze *maze) {
    maze->references++;
    return maze;
}

void game_maze_release(GameMaze *maze) {
    assert(!maze || maze->references > 0);
    if (!maze || --maze->references > 0) {
        return;
    }
    if (maze->route_task) {
        task_release(&maze->route_task->task);
    }
    free_things(maze->things);
    open_maze_close(&maze->open);
    free(maze);
}

bool game_maze_poll_routes(GameMaze *maze, bool wait, Error *error) {
    RouteTask *task = maze->route_task;
    if (task && wait) {
        task_wait(&task->task);
    }
    if (!task || !task_done(&task->task)) {
        return true;
    }
    maze->has_routes =
        task->succeeded || FAIL(error, "cannot find the route: %s", task->error.message);
    if (maze->has_routes) {
        maze->things = task->things;
        task->things = NULL;
    }
    maze->route_task = NULL;
    task_release(&task->task);
    return maze->has_routes;
}
