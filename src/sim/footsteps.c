#include "sim/footsteps.h"

#define SLOWEST_WALK 0.25f // units a second; any slower is a shuffle, with no steps
#define UNTIL_FIRST_STEP 0.2f
#define FASTEST_FEET 2.0 // times life; a faster tour would only drum

// This is not the walker's velocity, which stays up while they lean on a wall.
static float ground_speed(const Walker *walker, double speed) {
    const Position now = walker->pose.position;
    const Point earlier = plan_point(walker->source->plan, now.cell, walker->earlier.position);
    return fminf(point_length(point_sub(now.offset, earlier)) *
                     (float)(fmin(speed, FASTEST_FEET) / STEP_SECONDS),
                 RUN_SPEED);
}

static EventKind footstep_on_ground(const Walker *walker) {
    const Maze *nearby = &walker->nearby;
    const Cell cell = walker->pose.position.cell;
    if (!nearby->plan || !rect_contains(nearby->area, cell)) {
        return EVENT_FOOTSTEP;
    }
    const CellIndex index = maze_index(nearby, cell);
    return maze_is_water(nearby, index)   ? EVENT_FOOTSTEP_IN_WATER
           : maze_is_rough(nearby, index) ? EVENT_FOOTSTEP_IN_MUD
                                          : EVENT_FOOTSTEP;
}

void footsteps_advance(float *until_next, const Walker *walker, double speed, double seconds,
                       Events *events) {
    const float pace = ground_speed(walker, speed);
    if (pace < SLOWEST_WALK) {
        *until_next = fmaxf(*until_next, UNTIL_FIRST_STEP);
        return;
    }
    // People go faster partly by longer strides, so the rate is not in proportion to the speed.
    const float steps_a_second = 1.0f + 0.7f * pace;
    *until_next -= steps_a_second * (float)seconds;
    if (*until_next <= 0) {
        *until_next = fmodf(*until_next, 1) + 1;
        events->footstep_speed = pace;
        events_raise(events, footstep_on_ground(walker));
    }
}
