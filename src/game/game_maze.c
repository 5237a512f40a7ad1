#include "game/game_maze.h"

#include "formats/route_file.h"
#include "game/challenges/challenges.h"

#include <assert.h>
#include <stdlib.h>

struct RouteTask {
    Task task;
    Source *source;
    Rules rules;
    Things *things; // until the maze takes them
    bool succeeded, is_solvable;
    RouteLength best;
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
    const Source *source = self->source;
    if (self->succeeded && source_is_in_memory(source)) {
        self->is_solvable = source_reaches_goal(source, source->ends.start);
        self->succeeded =
            route_length_of_best(source, source->ends.start, UINT64_MAX, &self->best, &self->error);
    }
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

// Rules carry over to the next maze, but another maze is not the same level.
static void confirm_challenge(GameMaze *maze) {
    Rules *rules = &maze->rules;
    if (challenge_exists(rules->challenge) &&
        challenge_matches(open_maze_id(&maze->open), *rules)) {
        challenge_name(rules->challenge, maze->open.name, sizeof maze->open.name);
    } else {
        rules->challenge = (Challenge){CHALLENGE_NONE, 0};
    }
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
    static uint64_t mazes_created;
    *maze = (GameMaze){1, *open, rules, .route_task = task, .lineage = ++mazes_created};
    *task = (RouteTask){{.run = find_routes, .destroy = destroy_task},
                        .source = source_retain(open->source),
                        .rules = rules};
    confirm_challenge(maze);
    (open->is_edited && game_maze_is_small(open) ? pool_run_now : pool_submit)(pool, &task->task);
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
    given_route_destroy(maze->given_route);
    ghost_destroy(&maze->ghost);
    open_maze_close(&maze->open);
    free(maze);
}

Fingerprint game_maze_edited_fingerprint(const GameMaze *maze) {
    assert(maze->open.is_edited);
    return maze->fingerprint.text[0] ? maze->fingerprint : fingerprint_edited(maze->open.source);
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
    maze->is_solvable = task->is_solvable;
    maze->best = task->best;
    maze->route_task = NULL;
    task_release(&task->task);
    return maze->has_routes;
}
