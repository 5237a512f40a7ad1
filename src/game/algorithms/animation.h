// A solver or a generator at work, slowed down for watching. It is the very code that the command
// line runs, on a worker whose steps are shown as they come.
//
// In a race, several solvers take their turns together. Each has a lane: the first is the animation
// itself, which sets the pace, and the others are its rivals.
#pragma once

#include "game/algorithms/algorithm_task.h"
#include "game/algorithms/carving_replay.h"

// Where an animation is being watched from.
typedef struct {
    Cell centre;     // only the walls near it are seen to move
    float attention; // roughly the share of its turns that a following camera sees; 0 with none
    bool sees_from_above; // and so sees more of the maze than a walker can
} Audience;

enum { MOST_RIVALS = 3 };

typedef struct {
    const Solver *of[MOST_RIVALS]; // NULL after the last
} Rivals;

typedef struct Animation {
    const AlgorithmInfo *info; // NULL when nothing is being shown
    const Solver *solver;      // NULL for a carving
    const Solver *next_solver; // to start when a carving has ended; may be NULL
    Replay *replay;            // NULL for a solver
    Source *search_area;       // NULL for a carving
    const Maze *maze;
    StepHistory history;
    bool finished;            // the last step has been shown
    double ending;            // then from 0 to 1, as the route is drawn or the marks fade
    const Solution *solution; // once a solver has finished
    struct Animation *rivals;
    size_t rival_count;
    const struct Lesson *lesson; // that the race belongs to; may be NULL
    bool shows_numbers;          // from `history.search`

    bool paused;
    double turns_a_second;
    Audience audience;
    uint64_t revision; // changes whenever what is to be drawn does

    AlgorithmTask *task;
    bool wait_for_steps;
    uint64_t catches_up; // steps to show at once, since it was started again; or TO_THE_END
    int64_t turns;       // shown so far
    double turns_owed;
    double cells_a_second; // the rate that suits this maze, before any change of speed
    double watchable_rate; // the most cells a second that a following camera is shown
} Animation;

typedef struct {
    const Solver *solver; // one of these two is NULL
    const Recipe *recipe;
    double speed;        // times the rate that suits the maze's size
    bool wait_for_steps; // wait for the worker when it is slow, so that every run gives the same
                         // frames
    Cell player;         // in a maze that is not in memory, only the part round this cell is used
    Rivals rivals;
    bool numbers;
} AnimationOptions;

static inline size_t animation_lane_count(const Animation *animation) {
    return 1 + animation->rival_count;
}

static inline Animation *animation_lane(const Animation *animation, size_t lane) {
    assert(lane < animation_lane_count(animation));
    return lane == 0 ? (Animation *)animation : &animation->rivals[lane - 1];
}

bool animation_start(Animation *animation, Pool *pool, Source *source, AnimationOptions options,
                     Error *error);

#define TO_THE_END UINT64_MAX

// Starts the same solvers in another version of its maze, and hurries to as many steps as it had
// shown, or to the end if it had finished. With `wait`, that takes only the next frame.
bool animation_start_again(Animation *animation, Pool *pool, Source *source, bool wait,
                           Error *error);
void animation_stop(Animation *animation);

bool animation_advance(Animation *animation, Audience audience, double seconds, Error *error);

// In all the lanes together.
uint64_t animation_steps_shown(const Animation *animation);
// Whether every lane has finished, and drawn its route.
bool animation_has_ended(const Animation *animation);
bool animation_is_moving(const Animation *animation);

// With numbers, a lone solver goes a step at a time. False if it has kept no record of them, and so
// must be started again.
bool animation_show_numbers(Animation *animation, bool shown);

// These two pause it.
void animation_step_on(Animation *animation);
void animation_step_back(Animation *animation);

void animation_change_speed(Animation *animation, double factor);

// The rate at which it really runs, in turns a second. A large maze's usual rate is a blur from
// close by, so while a camera follows it, it slows until what is in view can be watched.
double animation_pace(const Animation *animation);
