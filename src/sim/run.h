// One attempt at one maze: the player's place, the clock, the trail, and what help was used. All of
// it is in this struct, so a new run cannot inherit anything from the last.
#pragma once

#include "sim/events.h"
#include "sim/ghost.h"
#include "sim/intent.h"
#include "sim/route_length.h"
#include "sim/things/chalk.h"
#include "sim/things/encounters.h"

#define LONGEST_RUN_SECONDS 1e9

// The part of a run that a saved game keeps.
typedef struct {
    Cell began_at;
    double seconds;     // from the first movement to the goal
    RouteLength walked; // likewise; release 0.1.0 saved no cost, which is then 0
    bool finished;
    bool helped;        // by the route, a solver or the tour
    bool took_shortcut; // by the map, or through a wall that a replayed carving had yet to build
    Trail trail;
    ThingsRecord things;
    ChalkMarks chalk;
    Ghost ghost; // empty unless the run is recorded
} RunRecord;

// Destroy the copy only if this succeeds.
bool run_record_copy(const RunRecord *record, RunRecord *copy, Error *error);
void run_record_destroy(RunRecord *record);

typedef struct {
    Pose pose;
    RunRecord record;
} RunSnapshot;

// Whether the goal can be reached from where the player is. In a large maze, finding out takes
// time.
typedef enum { ROUTE_UNKNOWN, ROUTE_FOUND, ROUTE_NONE } RouteStatus;

// What is worked out once a run has finished.
typedef struct {
    bool has_best;
    RouteLength best;    // from where the run began
    bool timed;          // its time has been compared with the best so far
    double time_to_beat; // 0 for none
    bool dismissed;      // the player has turned from the result to something else
} RunResult;

typedef struct {
    Walker walker;
    RunRecord record;
    Encounters encounters;
    RunResult result;
    RouteStatus route;
    bool touring;
    bool was_carried; // by a mouse or along a route, so it is not the player's to save or to time
    bool placed_by_options; // the player did not begin it at the start, or it began as a tour
    double unsimulated;     // seconds, less than one step
    float until_footstep;   // as a share of one stride
} Run;

// What a run needs to know of its surroundings, for one frame.
typedef struct {
    Source *walls;        // the maze's own, or those of a carving in progress
    bool walls_are_final; // only then can the goal be reached
    bool walls_missing;   // some are yet to be built, so any move may be a shortcut
    bool help_shown;      // the route or a solver
    bool is_strict;       // before the clock starts, help counts and the pursuer waits
    bool is_drawing;      // the editor is open, so the pursuer does not hunt
    bool is_recorded;     // as a ghost
    double tour_speed;    // times the usual
} RunConditions;

// Destroy the run only if these succeed. The second copies the snapshot's trail.
bool run_create(Run *run, Source *source, Cell from, Error *error);
bool run_restore(Run *run, Source *source, const RunSnapshot *snapshot, Error *error);
void run_destroy(Run *run);

// Gives it the maze's things, before its first step. They must outlast it.
bool run_add_things(Run *run, const Things *things, Error *error);

// The source whose routes lead to the next key; NULL once only the goal is left.
Source *run_routes_to_key(const Run *run);

// Simulates `seconds` in fixed steps.
bool run_advance(Run *run, RunConditions conditions, Intent intent, double seconds, Events *events,
                 Error *error);

// In place of that, puts the player at a pose that took `seconds` to reach. Walls are ignored.
bool run_carry(Run *run, Pose pose, double seconds, Events *events, Error *error);

// Stands the player in another cell, which counts as a shortcut.
bool run_jump(Run *run, Cell cell, Error *error);

// Where to draw the player, between two steps of the simulation.
Pose run_pose(const Run *run);

static inline Cell run_cell(const Run *run) {
    return run->walker.pose.position.cell;
}

// Its trail is borrowed from the run.
static inline RunSnapshot run_snapshot(const Run *run) {
    return (RunSnapshot){run->walker.pose, run->record};
}
