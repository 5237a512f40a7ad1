#include "game/algorithms/animation.h"

#include "game/algorithms/search_area.h"

#include <assert.h>
#include <math.h>

#define ENDING_SECONDS 1.5
#define SLOWEST_RATE 1.0
#define FASTEST_RATE 8e6
#define WATCHABLE_RATE 130.0 // cells a second, within one picture

enum { MOST_STEPS_A_FRAME = 400000 }; // so that a frame stays short however fast the animation is

// Slow enough to follow in a small maze; a large one takes about half a minute.
static double suitable_rate(const Maze *maze) {
    const double cells = (double)maze_floor_count(maze);
    return fmax(6, cells / fmin(5 + 1.2 * log2(cells), 30));
}

static bool prepare(Animation *animation, Source *source, AnimationOptions options, Error *error) {
    if (options.recipe) {
        animation->replay = replay_create(source, options.recipe, options.player, error);
        animation->maze = animation->replay ? &animation->replay->cells : NULL;
    } else {
        animation->search_area = search_area_create(source, options.player, error);
        animation->maze = animation->search_area ? source_cells(animation->search_area) : NULL;
    }
    const WallListener listener =
        animation->replay ? replay_listener(animation->replay) : (WallListener){0};
    return animation->maze && step_history_create(&animation->history, animation->maze,
                                                  animation->info->values, listener, error);
}

bool animation_start(Animation *animation, Pool *pool, Source *source, AnimationOptions options,
                     Error *error) {
    assert(!options.solver != !options.recipe);
    animation_stop(animation);
    const Generator *generator = options.recipe ? options.recipe->generator : NULL;
    animation->info = generator ? &generator->info : &options.solver->info;
    if (prepare(animation, source, options, error)) {
        animation->task =
            algorithm_task_start(pool, generator ? source : animation->search_area, options.solver,
                                 options.recipe, options.player, error);
    }
    if (!animation->task) {
        animation_stop(animation);
        return FAIL(error, "cannot animate this maze: %s", error->message);
    }
    animation->solver = options.solver;
    animation->wait_for_steps = options.wait_for_steps;
    animation->turns_owed = 1;
    animation->watchable_rate = WATCHABLE_RATE;
    animation->cells_a_second = suitable_rate(animation->maze);
    animation->turns_a_second =
        animation->cells_a_second * (generator ? (double)generator->turns_a_cell : 1);
    animation_change_speed(animation, options.speed);
    return true;
}

bool animation_start_again(Animation *animation, Pool *pool, Source *source, bool wait,
                           Error *error) {
    const Animation before = *animation;
    const AnimationOptions options = {before.solver, NULL, 1, before.wait_for_steps || wait,
                                      source->ends.start};
    if (!animation_start(animation, pool, source, options, error)) {
        return false;
    }
    animation->paused = before.paused;
    animation->turns_a_second = before.turns_a_second;
    animation->watchable_rate = before.watchable_rate;
    animation->turns_owed = 0;
    animation->catches_up = before.finished                            ? TO_THE_END
                            : before.catches_up > before.history.shown ? before.catches_up
                                                                       : before.history.shown;
    return true;
}

void animation_stop(Animation *animation) {
    algorithm_task_abandon(animation->task);
    step_history_destroy(&animation->history);
    source_release(animation->replay ? &animation->replay->source : animation->search_area);
    *animation = (Animation){.revision = animation->revision + 1};
}

static bool take_turn(Animation *animation) {
    StepQueue *queue = &animation->task->queue;
    if (step_history_redo(&animation->history)) {
        return true;
    }
    const Step *step = step_queue_peek(queue, animation->wait_for_steps);
    if (!step) {
        return false;
    }
    do {
        step_history_apply(&animation->history, *step);
        step_queue_skip(queue);
        step = step_queue_peek(queue, animation->wait_for_steps);
    } while (step && step->follows);
    return true;
}

static void take_turns(Animation *animation, uint64_t count) {
    const uint64_t limit = animation->history.shown + MOST_STEPS_A_FRAME;
    for (uint64_t i = 0; i < count && animation->history.shown < limit && take_turn(animation);
         i++) {
        animation->revision++;
    }
}

static void catch_up(Animation *animation) {
    const uint64_t limit = animation->history.shown + MOST_STEPS_A_FRAME;
    while (animation->history.shown < animation->catches_up && animation->history.shown < limit &&
           take_turn(animation)) {
        animation->revision++;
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
    AlgorithmTask *task = animation->task;
    if (animation->history.shown < animation->history.recorded ||
        !step_queue_exhausted(&task->queue)) {
        return true;
    }
    if (!task->succeeded) {
        *error = task->error;
        animation_stop(animation);
        return false;
    }
    // Wait for the last walls to rise: the finished maze, which replaces the replay, would show
    // them at once.
    if (animation->replay && replay_is_raising(animation->replay)) {
        return true;
    }
    animation->finished = true;
    animation->solution = animation->solver ? &task->solution : NULL;
    if (animation->ending < 1) {
        const double share = animation->catches_up == TO_THE_END ? 1 : seconds / ENDING_SECONDS;
        animation->ending = fmin(animation->ending + share, 1);
        animation->revision++;
    }
    return true;
}

void animation_step_on(Animation *animation) {
    animation->paused = true;
    take_turns(animation, 1);
}

void animation_step_back(Animation *animation) {
    animation->paused = true;
    animation->catches_up = 0;
    if (step_history_undo(&animation->history)) {
        animation->finished = false;
        animation->solution = NULL;
        animation->ending = 0;
        animation->revision++;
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
