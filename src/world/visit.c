#include "world/visit.h"

#include <stdlib.h>

#define LONGEST_WALK (UINT64_C(1) << 26)
#define TIME_GRAIN 0.001 // finer than a step, and coarser than the digits that a time is kept to

struct SurveyTask {
    Task task;
    Source *source;
    Cell from;
    bool succeeded;
    RouteLength best;
    Error error;
};

static void survey(Task *task) {
    SurveyTask *self = (SurveyTask *)task;
    self->succeeded = source_find_routes(self->source, task_progress(task), &self->error);
    // The way through a tiled maze may be longer than anybody could count.
    if (self->succeeded && self->source->tier_shift == 0) {
        self->succeeded =
            route_length_of_best(self->source, self->from, UINT64_MAX, &self->best, &self->error);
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
    walker.cost = visit->walker.cost;
    walker_destroy(&visit->walker);
    visit->walker = walker;
    return true;
}

// It is no longer than the way that has just been walked, unless that had a shortcut in it.
static void count_best_in_huge_maze(Visit *visit) {
    if (visit->finished && visit_source(visit)->tier_shift > 0 && !visit->took_shortcut) {
        const uint64_t most =
            visit->walked.moves < LONGEST_WALK ? visit->walked.moves : LONGEST_WALK;
        const uint64_t moves =
            source_visit_way(visit_source(visit), visit->began_at, most, (RouteVisitor){0});
        visit->best = (RouteLength){moves, moves}; // a tiled maze has no mud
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
        !footpath_add(&bookmark->path, pose.position.cell, error) ||
        (bookmark->walked.cost < bookmark->walked.moves &&
         !route_length_add_mud(visit_source(visit), &bookmark->path, &bookmark->walked, error))) {
        visit_destroy(visit);
        return NULL;
    }
    const Grid grid = visit_source(visit)->grid;
    visit->walker.pose = pose;
    if (!cell_equal(geometry_locate(grid, pose.position).cell, pose.position.cell)) {
        visit->walker.pose.position.offset = (Point){0, 0};
    }
    visit->walker.earlier = visit->walker.pose;
    visit->walked = bookmark->walked;
    visit->walker.moves = bookmark->walked.moves;
    visit->walker.cost = bookmark->walked.cost;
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

Bookmark visit_bookmark(const Visit *visit) {
    return (Bookmark){visit->walker.pose, visit->began_at, visit->seconds,       visit->walked,
                      visit->finished,    visit->helped,   visit->took_shortcut, visit->path};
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
        visit->best = task->best.moves ? task->best : visit->best;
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
    visit->walked = (RouteLength){visit->walker.moves, visit->walker.cost};
    count_best_in_huge_maze(visit);
    return true;
}

bool visit_sets_best_time(const Visit *visit) {
    return visit->finished && !visit->helped && !visit->took_shortcut && visit->seconds > 0 &&
           cell_equal(visit->began_at, visit_source(visit)->ends.start) &&
           (visit->time_to_beat == 0 || visit->seconds < visit->time_to_beat - TIME_GRAIN);
}

Sentence visit_judge_route(const Visit *visit) {
    const RouteLength walked = visit->walked;
    const RouteLength best = visit->best;
    Sentence verdict = {""};
    if (visit->took_shortcut) {
        return (Sentence){"You took a shortcut."};
    }
    if (visit->way != WAY_FOUND) {
        return (Sentence){"Working out the best route..."};
    }
    if (walked.cost <= best.cost) {
        return (Sentence){"That is the best route there is."};
    }
    if (walked.cost == walked.moves && best.cost == best.moves) {
        text_append(verdict.text, sizeof verdict.text, "The best route is %s move%s shorter.",
                    text_grouped(walked.moves - best.moves).text,
                    walked.moves - best.moves == 1 ? "" : "s");
    } else {
        text_append(verdict.text, sizeof verdict.text,
                    "With mud at %d, yours cost %s and the best %s.", ROUGH_COST,
                    text_grouped(walked.cost).text, text_grouped(best.cost).text);
    }
    return verdict;
}
