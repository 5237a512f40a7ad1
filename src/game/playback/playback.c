#include "game/playback/playback.h"

#include "base/clock.h"

#include <stdlib.h>

#define SLOWEST_SPEED (1.0 / 64)
#define FASTEST_SPEED 1e9
#define SECONDS_A_FRAME 0.008 // the most that a frame spends on it, so the window stays alive
#define TURNING_SECONDS 0.12  // over which a route's walker comes round to a new heading

static Playback *create(Source *source, Error *error) {
    Playback *playback = calloc(1, sizeof *playback);
    if (!playback) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    playback->source = source_retain(source);
    playback->speed = 1;
    playback->leg = leg_standing(source->ends.start, 0);
    return playback;
}

Playback *playback_of_mouse(Source *source, const char *maze_name, MouseOptions options,
                            Error *error) {
    Playback *playback = create(source, error);
    if (!playback) {
        return NULL;
    }
    snprintf(playback->maze_name, sizeof playback->maze_name, "%s", maze_name);
    playback->mouse.session = mouse_session_start(source, playback->maze_name, options, error);
    if (!playback->mouse.session) {
        playback_destroy(playback);
        return NULL;
    }
    return playback;
}

Playback *playback_of_route(Source *source, const GivenRoute *route, Error *error) {
    Playback *playback = create(source, error);
    if (playback) {
        playback->route = route_legs_create(route);
        playback->facing = route_legs_first_facing(&playback->route);
        playback->leg.facing = playback->facing;
    }
    return playback;
}

void playback_destroy(Playback *playback) {
    if (playback) {
        mouse_session_destroy(playback->mouse.session);
        source_release(playback->source);
        free(playback);
    }
}

static bool is_held(const Playback *playback) {
    return playback->paused && !playback->is_stepping;
}

static LegAnswer next_leg(Playback *playback, double wait) {
    if (playback->mouse.session) {
        return mouse_legs_next(&playback->mouse, wait, !is_held(playback), &playback->leg);
    }
    return is_held(playback) ? LEG_NOT_YET : route_legs_next(&playback->route, &playback->leg);
}

// Goes on along the leg for some seconds, which are within it.
static bool travel(Playback *playback, Run *run, double seconds, Events *events, Error *error) {
    const Leg *leg = &playback->leg;
    playback->leg_done += seconds;
    Pose pose = leg_pose(leg, playback->leg_done);
    if (playback->route.given) {
        const float share = (float)(1 - exp(-seconds / TURNING_SECONDS));
        pose.facing = playback->facing + share * facing_difference(playback->facing, pose.facing);
    }
    playback->facing = facing_difference(0, pose.facing);
    pose.facing = playback->facing;
    return run_carry(run, pose, seconds, events, error);
}

bool playback_advance(Playback *playback, Run *run, double seconds, bool waits, Events *events,
                      Error *error) {
    const double deadline = waits ? (double)INFINITY : clock_seconds() + SECONDS_A_FRAME;
    double owed = seconds * playback->speed;
    for (;;) {
        const double left = fmax(playback->leg.seconds - playback->leg_done, 0);
        const double spent = is_held(playback) ? 0 : fmin(owed, left);
        if (!travel(playback, run, spent, events, error)) {
            return false;
        }
        owed -= spent;
        playback->is_stepping &= !(spent > 0 && spent == left && playback->leg.ends_step);
        const double wait = deadline - clock_seconds();
        const LegAnswer answer = spent < left || wait < 0 ? LEG_NOT_YET : next_leg(playback, wait);
        if (answer != LEG_READY) {
            playback->is_over = answer == LEG_NO_MORE;
            return true;
        }
        playback->leg_done = 0;
    }
}

void playback_toggle_pause(Playback *playback) {
    playback->paused = !playback->paused;
    playback->is_stepping = false;
}

void playback_step(Playback *playback) {
    playback->paused = playback->is_stepping = true;
}

void playback_change_speed(Playback *playback, double factor) {
    playback->speed = fmin(fmax(playback->speed * factor, SLOWEST_SPEED), FASTEST_SPEED);
}
