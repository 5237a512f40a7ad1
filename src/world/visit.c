#include "world/visit.h"

#include <stdlib.h>

struct SurveyTask {
    Task task;
    Source *source;
    Cell from;
    bool succeeded;
    uint64_t moves;
    Error error;
};

static void survey(Task *task) {
    SurveyTask *self = (SurveyTask *)task;
    self->succeeded = source_find_routes(self->source, task_progress(task), &self->error);
    // The way through a tiled maze may be longer than anybody could count.
    if (self->source->tier_shift == 0) {
        self->moves = source_visit_way(self->source, self->from, UINT64_MAX, (RouteVisitor){0});
    }
}

static void destroy_survey(Task *task) {
    source_release(((SurveyTask *)task)->source);
    free(task);
}

Visit *visit_create(OpenMaze *maze, Cell from, Pool *pool, Error *error) {
    Visit *visit = calloc(1, sizeof *visit);
    SurveyTask *task = calloc(1, sizeof *task);
    const bool ok = visit && task ? walker_create(&visit->walker, maze->source, from, error)
                                  : FAIL_NO_MEMORY(error);
    if (!ok) {
        free(visit);
        free(task);
        open_maze_close(maze);
        return NULL;
    }
    visit->maze = *maze;
    visit->survey = task;
    visit->began_at = from;
    task->task = (Task){.run = survey, .destroy = destroy_survey};
    task->source = source_hold(maze->source);
    task->from = from;
    pool_submit(pool, &task->task);
    visit_keep_score(visit);
    return visit;
}

void visit_destroy(Visit *visit) {
    if (!visit) {
        return;
    }
    if (visit->survey) {
        task_release(&visit->survey->task);
    }
    walker_destroy(&visit->walker);
    open_maze_close(&visit->maze);
    free(visit);
}

bool visit_poll_survey(Visit *visit, bool wait, Error *error) {
    SurveyTask *task = visit->survey;
    if (task && wait) {
        task_wait(&task->task);
    }
    if (!task || !task_done(&task->task)) {
        return true;
    }
    const bool succeeded = task->succeeded;
    if (succeeded) {
        visit->way = source_reaches_goal(task->source, task->from) ? WAY_FOUND : WAY_NONE;
        visit->best_moves = task->moves ? task->moves : visit->best_moves;
    } else {
        FAIL(error, "cannot find the route: %s", task->error.message);
    }
    visit->survey = NULL;
    task_release(&task->task);
    return succeeded;
}

void visit_keep_score(Visit *visit) {
    if (visit->finished) {
        return;
    }
    if (visit->seconds > 0 || point_length(visit->walker.velocity) > 0) {
        visit->seconds += STEP_SECONDS;
    }
    // Among the walls of a replayed carving, the player is only watching.
    visit->finished = visit->walker.source == visit_source(visit) &&
                      ends_is_goal(&visit_source(visit)->ends, visit_cell(visit));
    visit->moves_at_finish = visit->walker.moves;
    // It is no longer than the way that has just been walked.
    if (visit->finished && visit_source(visit)->tier_shift > 0) {
        visit->best_moves =
            source_visit_way(visit_source(visit), visit->began_at, UINT64_MAX, (RouteVisitor){0});
    }
}
