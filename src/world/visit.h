// One stay in one maze: the maze, the player in it, and how the run has gone.
#pragma once

#include "base/pool.h"
#include "open/open.h"
#include "solve/solution.h"
#include "world/action.h"
#include "world/bookmark.h"
#include "world/route_length.h"
#include "world/walker.h"

#define LONGEST_RUN_SECONDS 1e9

// What is known of the way to the goal. In a large maze, finding out takes a moment.
typedef enum { WAY_UNKNOWN, WAY_FOUND, WAY_NONE } Way;

// What a solver made of the maze, once it has been watched to the end.
typedef struct {
    bool known;
    Verdict verdict;
    uint64_t visited, moves, cost;
} SolverScore;

// How its maze was opened, which decides whether a saved game of that maze takes its place.
typedef enum { OPENED_EARLIER, OPENED_AFRESH, OPENED_TO_CONTINUE, OPENED_BY_OPTIONS } Opening;

typedef struct SurveyTask SurveyTask;

typedef struct {
    OpenMaze maze;
    Opening opening;
    Walker walker;
    double seconds; // from the first movement to the goal
    bool finished;
    RouteLength walked; // up to the goal
    Footpath path;
    bool took_shortcut;  // by the map, or through a wall that a replay had not yet built
    bool helped;         // by the solution, a solver or the tour
    bool reviewed;       // the player has turned from the solved screen to something else
    bool timed;          // its time has been held against the best
    double time_to_beat; // 0 for none

    Way way;
    RouteLength best; // from where the player began; 0 in a huge maze, until they finish
    Cell began_at;
    SurveyTask *survey;
    SolverScore scores[SOLVER_KEYS]; // in the order of the table
    Cell scored_from;
} Visit;

// Takes over `maze`, even when it fails.
Visit *visit_create(OpenMaze *maze, Cell from, Pool *pool, Error *error);
// The same, going on from a bookmark, whose path it takes over too.
Visit *visit_resume(OpenMaze *maze, Bookmark *bookmark, Pool *pool, Error *error);
void visit_destroy(Visit *visit);

// The run as it stands. Its trail is borrowed.
Bookmark visit_bookmark(const Visit *visit);

// Takes in the survey of routes if it is done, or once it is.
bool visit_poll_survey(Visit *visit, bool wait, Error *error);

// Call after each step of the walker.
bool visit_keep_score(Visit *visit, Error *error);

// Stands the player in another cell. A refusal calls it `role`.
bool visit_place(Visit *visit, Cell cell, const char *role, Error *error);

// Whether it was a whole run, without help, and faster than any before.
bool visit_sets_best_time(const Visit *visit);

typedef struct {
    char text[128];
} Sentence;

// Compares a finished run with the best route.
Sentence visit_judge_route(const Visit *visit);

static inline Source *visit_source(const Visit *visit) {
    return visit->maze.source;
}

static inline Cell visit_cell(const Visit *visit) {
    return visit->walker.pose.position.cell;
}
