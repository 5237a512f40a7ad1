#include "game/algorithms/animation.h"

#include "game/algorithms/search_area.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#define ENDING_SECONDS 1.5
#define SLOWEST_RATE 1.0
#define FASTEST_RATE 8e6
#define WATCHABLE_RATE 130.0 // cells a second, within one picture

enum { MOST_STEPS_A_FRAME = 400000 }; // so that a frame stays short however fast the animation is

// A record takes 28 bytes a cell, so in a larger maze one is kept only if numbers are asked for.
enum { MOST_CELLS_ALWAYS_RECORDED = 1 << 18 };

// Slow enough to follow in a small maze; a large one takes about half a minute.
static double suitable_rate(const Maze *maze) {
    const double cells = (double)maze_floor_count(maze);
    return fmax(6, cells / fmin(5 + 1.2 * log2(cells), 30));
}

static bool start_carving(Animation *animation, Pool *pool, Source *source,
                          AnimationOptions options, Error *error) {
    animation->info = &options.recipe->generator->info;
    animation->replay = replay_create(source, options.recipe, options.player, error);
    if (!animation->replay) {
        return false;
    }
    animation->maze = &animation->replay->cells;
    if (step_history_create(&animation->history, animation->maze, animation->info->values,
                            replay_listener(animation->replay), error)) {
        animation->task =
            algorithm_task_start(pool, source, NULL, options.recipe, options.player, error);
    }
    return animation->task != NULL;
}

// The lane has its solver and its search area already.
static bool start_lane(Animation *lane, Pool *pool, AnimationOptions options, Error *error) {
    lane->info = &lane->solver->info;
    lane->maze = source_cells(lane->search_area);
    lane->wait_for_steps = options.wait_for_steps;
    const bool recorded = options.numbers || lane->maze->index_count <= MOST_CELLS_ALWAYS_RECORDED;
    if (step_history_create(&lane->history, lane->maze, lane->info->values, (WallListener){0},
                            error) &&
        (!recorded ||
         search_record_create(&lane->history.search, lane->maze, lane->solver->explanation,
                              STEP_HISTORY_LENGTH, error))) {
        lane->task = algorithm_task_start(pool, lane->search_area, lane->solver, NULL,
                                          options.player, error);
    }
    return lane->task != NULL;
}

static bool start_solvers(Animation *animation, Pool *pool, Source *source,
                          AnimationOptions options, Error *error) {
    animation->solver = options.solver;
    animation->search_area = search_area_create(source, options.player, error);
    bool ok = animation->search_area && start_lane(animation, pool, options, error);
    if (ok && options.rivals.of[0]) {
        animation->rivals = calloc(MOST_RIVALS, sizeof(Animation));
        ok = animation->rivals || FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0; ok && i < MOST_RIVALS && options.rivals.of[i]; i++) {
        Animation *rival = &animation->rivals[animation->rival_count++];
        *rival = (Animation){.solver = options.rivals.of[i],
                             .search_area = source_retain(animation->search_area),
                             .revision = animation->revision};
        ok = start_lane(rival, pool, options, error);
    }
    return ok;
}

bool animation_start(Animation *animation, Pool *pool, Source *source, AnimationOptions options,
                     Error *error) {
    assert(!options.solver != !options.recipe);
    animation_stop(animation);
    if (!(options.recipe ? start_carving : start_solvers)(animation, pool, source, options,
                                                          error)) {
        animation_stop(animation);
        return FAIL(error, "cannot animate this maze: %s", error->message);
    }
    animation->wait_for_steps = options.wait_for_steps;
    animation->turns_owed = 1;
    animation->watchable_rate = WATCHABLE_RATE;
    animation->cells_a_second = suitable_rate(animation->maze);
    animation->turns_a_second =
        animation->cells_a_second *
        (options.recipe ? (double)options.recipe->generator->turns_a_cell : 1);
    animation_change_speed(animation, options.speed);
    animation_show_numbers(animation, options.numbers);
    return true;
}

static bool has_finished(const Animation *animation) {
    bool finished = true;
    for (size_t i = 0; i < animation_lane_count(animation); i++) {
        finished &= animation_lane(animation, i)->finished;
    }
    return finished;
}

uint64_t animation_steps_shown(const Animation *animation) {
    uint64_t steps = 0;
    for (size_t i = 0; i < animation_lane_count(animation); i++) {
        steps += animation_lane(animation, i)->history.shown;
    }
    return steps;
}

bool animation_start_again(Animation *animation, Pool *pool, Source *source, bool wait,
                           Error *error) {
    const Animation before = *animation;
    const uint64_t shown = has_finished(animation) ? TO_THE_END : animation_steps_shown(animation);
    AnimationOptions options = {.solver = before.solver,
                                .speed = 1,
                                .wait_for_steps = before.wait_for_steps || wait,
                                .player = source->ends.start,
                                .numbers = before.shows_numbers};
    for (size_t i = 0; i < before.rival_count; i++) {
        options.rivals.of[i] = before.rivals[i].solver;
    }
    if (!animation_start(animation, pool, source, options, error)) {
        return false;
    }
    animation->paused = before.paused;
    animation->turns_a_second = before.turns_a_second;
    animation->watchable_rate = before.watchable_rate;
    animation->turns_owed = 0;
    animation->catches_up = before.catches_up > shown ? before.catches_up : shown;
    return true;
}

void animation_stop(Animation *animation) {
    uint64_t revision = 0;
    for (size_t i = 0; i < animation_lane_count(animation); i++) {
        Animation *lane = animation_lane(animation, i);
        algorithm_task_abandon(lane->task);
        step_history_destroy(&lane->history);
        source_release(lane->replay ? &lane->replay->source : lane->search_area);
        revision = lane->revision > revision ? lane->revision : revision;
    }
    free(animation->rivals);
    *animation = (Animation){.revision = revision + 1};
}

bool animation_show_numbers(Animation *animation, bool shown) {
    animation->shows_numbers = shown && animation->solver;
    animation->history.by_steps = animation->shows_numbers && animation->rival_count == 0;
    return !animation->shows_numbers || animation->history.search.cells;
}

static const Step *next_step(Animation *lane) {
    return step_queue_peek(&lane->task->queue, lane->wait_for_steps);
}

static void take_step(Animation *lane, Step step) {
    lane->history.furthest = lane->task->furthest;
    step_history_apply(&lane->history, step);
    step_queue_skip(&lane->task->queue);
}

// Gives the step after them, or NULL.
static const Step *take_following_steps(Animation *lane) {
    const Step *step = next_step(lane);
    for (; step && step->follows && !lane->history.by_steps; step = next_step(lane)) {
        take_step(lane, *step);
    }
    return step;
}

static bool take_turn(Animation *lane) {
    if (!step_history_redo(&lane->history)) {
        const Step *step = next_step(lane);
        if (!step) {
            return false;
        }
        take_step(lane, *step);
        take_following_steps(lane);
    }
    lane->turns++;
    lane->revision++;
    return true;
}

// Whether it has a whole turn to take, or never will. A slow worker may have cut the last one
// short.
static bool is_ready(Animation *lane) {
    return lane->finished || lane->history.shown < lane->history.recorded ||
           take_following_steps(lane) || step_queue_exhausted(&lane->task->queue);
}

// Returns how many steps that was. To keep in step, the lanes of a race wait for the slowest
// worker.
static uint64_t take_turn_in_each_lane(Animation *animation) {
    const size_t lanes = animation_lane_count(animation);
    for (size_t i = 0; lanes > 1 && i < lanes; i++) {
        if (!is_ready(animation_lane(animation, i))) {
            return 0;
        }
    }
    uint64_t steps = 0;
    for (size_t i = 0; i < lanes; i++) {
        Animation *lane = animation_lane(animation, i);
        const uint64_t before = lane->history.shown;
        steps += !lane->finished && take_turn(lane) ? lane->history.shown - before : 0;
    }
    return steps;
}

static void take_turns(Animation *animation, uint64_t count) {
    uint64_t latest = 1;
    for (uint64_t steps = 0; count > 0 && latest > 0 && steps < MOST_STEPS_A_FRAME; count--) {
        latest = take_turn_in_each_lane(animation);
        steps += latest;
    }
}

// False if its algorithm has failed.
static bool advance_ending(Animation *lane, double seconds, Error *error) {
    AlgorithmTask *task = lane->task;
    if (lane->history.shown < lane->history.recorded || !step_queue_exhausted(&task->queue)) {
        return true;
    }
    if (!task->succeeded) {
        *error = task->error;
        return false;
    }
    // Wait for the last walls to rise: the finished maze, which replaces the replay, would show
    // them at once.
    if (lane->replay && replay_is_raising(lane->replay)) {
        return true;
    }
    lane->finished = true;
    lane->solution = lane->solver ? &task->solution : NULL;
    if (lane->ending < 1) {
        lane->ending = fmin(lane->ending + seconds / ENDING_SECONDS, 1);
        lane->revision++;
    }
    return true;
}

static void catch_up(Animation *animation) {
    uint64_t shown = animation_steps_shown(animation);
    const uint64_t limit = shown + MOST_STEPS_A_FRAME;
    for (uint64_t latest = 1; latest > 0 && shown < animation->catches_up && shown < limit;) {
        latest = take_turn_in_each_lane(animation);
        shown += latest;
    }
}

bool animation_advance(Animation *animation, Audience audience, double seconds, Error *error) {
    if (!animation->info) {
        return true;
    }
    animation->audience = audience;
    if (animation->replay) {
        replay_advance(animation->replay, audience.centre, seconds);
    }
    catch_up(animation);
    if (!animation->paused) {
        const double owed = animation->turns_owed + animation_pace(animation) * seconds;
        take_turns(animation, (uint64_t)owed);
        animation->turns_owed = fmod(owed, 1);
    }
    for (size_t i = 0; i < animation_lane_count(animation); i++) {
        if (!advance_ending(animation_lane(animation, i),
                            animation->catches_up == TO_THE_END ? ENDING_SECONDS : seconds,
                            error)) {
            animation_stop(animation);
            return false;
        }
    }
    return true;
}

bool animation_has_ended(const Animation *animation) {
    bool ended = true;
    for (size_t i = 0; i < animation_lane_count(animation); i++) {
        ended &= animation_lane(animation, i)->ending == 1;
    }
    return ended;
}

bool animation_is_moving(const Animation *animation) {
    bool moving = false;
    for (size_t i = 0; animation->info && i < animation_lane_count(animation); i++) {
        const Animation *lane = animation_lane(animation, i);
        moving |= lane->finished ? lane->ending < 1 : !animation->paused;
    }
    return moving;
}

void animation_step_on(Animation *animation) {
    animation->paused = true;
    take_turns(animation, 1);
}

// A lane that finished early stays finished until the others have come back to its last turn.
void animation_step_back(Animation *animation) {
    const size_t lanes = animation_lane_count(animation);
    animation->paused = true;
    animation->catches_up = 0;
    int64_t latest = animation->turns;
    for (size_t i = 1; i < lanes; i++) {
        latest = max_i64(latest, animation_lane(animation, i)->turns);
    }
    for (size_t i = 0; i < lanes; i++) {
        const Animation *lane = animation_lane(animation, i);
        if (lane->turns == latest && !step_history_can_undo(&lane->history)) {
            return;
        }
    }
    for (size_t i = 0; i < lanes; i++) {
        Animation *lane = animation_lane(animation, i);
        if (lane->turns == latest) {
            step_history_undo(&lane->history);
            lane->turns--;
            lane->finished = false;
            lane->solution = NULL;
            lane->ending = 0;
            lane->revision++;
        }
    }
}

void animation_change_speed(Animation *animation, double factor) {
    animation->turns_a_second =
        fmin(fmax(animation->turns_a_second * factor, SLOWEST_RATE), FASTEST_RATE);
}

double animation_pace(const Animation *animation) {
    const double in_view = animation->cells_a_second * (double)animation->audience.attention;
    return animation->turns_a_second / fmax(in_view / animation->watchable_rate, 1);
}
