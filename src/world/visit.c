#include "world/visit.h"

#include <stdlib.h>

#define LONGEST_WALK (UINT64_C(1) << 26)
#define TIME_GRAIN 0.001 // finer than a step, and coarser than the digits that a time is kept to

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
    if (!visit_keep_score(visit, error)) {
        visit_destroy(visit);
        return NULL;
    }
    return visit;
}

bool visit_place(Visit *visit, Cell cell, const char *role, Error *error) {
    Walker walker;
    if (!source_check_floor(visit_source(visit), cell, role, error) ||
        !walker_create(&walker, visit_source(visit), cell, error)) {
        return false;
    }
    walker.moves = visit->walker.moves;
    walker_destroy(&visit->walker);
    visit->walker = walker;
    return true;
}

// It is no longer than the way that has just been walked, unless that had a shortcut in it.
static void count_best_in_huge_maze(Visit *visit) {
    if (visit->finished && visit_source(visit)->tier_shift > 0 && !visit->took_shortcut) {
        const uint64_t most =
            visit->moves_at_finish < LONGEST_WALK ? visit->moves_at_finish : LONGEST_WALK;
        visit->best_moves =
            source_visit_way(visit_source(visit), visit->began_at, most, (RouteVisitor){0});
    }
}

Visit *visit_resume(OpenMaze *maze, Bookmark *bookmark, Pool *pool, Error *error) {
    const Pose pose = bookmark->pose;
    if (!source_check_floor(maze->source, bookmark->began_at, "where the run began", error)) {
        open_maze_close(maze);
        return NULL;
    }
    Visit *visit = visit_create(maze, bookmark->began_at, pool, error);
    if (!visit || !visit_place(visit, pose.position.cell, "the player's place", error) ||
        !footpath_add(&bookmark->path, pose.position.cell, error)) {
        visit_destroy(visit);
        return NULL;
    }
    const Grid grid = visit_source(visit)->grid;
    visit->walker.pose = pose;
    if (!cell_equal(geometry_locate(grid, pose.position).cell, pose.position.cell)) {
        visit->walker.pose.position.offset = (Point){0, 0};
    }
    visit->walker.earlier = visit->walker.pose;
    visit->walker.moves = bookmark->moves;
    visit->moves_at_finish = bookmark->moves;
    visit->seconds = bookmark->seconds;
    visit->finished = bookmark->finished;
    visit->helped = bookmark->helped;
    visit->took_shortcut = bookmark->took_shortcut;
    footpath_destroy(&visit->path);
    visit->path = bookmark->path;
    bookmark->path = (Footpath){0};
    count_best_in_huge_maze(visit);
    return visit;
}

void visit_destroy(Visit *visit) {
    if (!visit) {
        return;
    }
    if (visit->survey) {
        task_release(&visit->survey->task);
    }
    footpath_destroy(&visit->path);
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

bool visit_keep_score(Visit *visit, Error *error) {
    if (!footpath_add(&visit->path, visit_cell(visit), error)) {
        return false;
    }
    if (visit->finished) {
        return true;
    }
    if (visit->seconds > 0 || point_length(visit->walker.velocity) > 0) {
        visit->seconds += STEP_SECONDS;
    }
    // Among the walls of a replayed carving, the player is only watching.
    visit->finished = visit->walker.source == visit_source(visit) &&
                      ends_is_goal(&visit_source(visit)->ends, visit_cell(visit));
    visit->moves_at_finish = visit->walker.moves;
    count_best_in_huge_maze(visit);
    return true;
}

bool visit_sets_best_time(const Visit *visit) {
    return visit->finished && !visit->helped && !visit->took_shortcut && visit->seconds > 0 &&
           cell_equal(visit->began_at, visit_source(visit)->ends.start) &&
           (visit->time_to_beat == 0 || visit->seconds < visit->time_to_beat - TIME_GRAIN);
}
