// Moves the player as something else says: a mouse's program, or a route from a file. Either is
// played as a series of legs, each within one cell, so every camera and the trail follow it.
#pragma once

#include "game/playback/mouse_legs.h"
#include "game/playback/route_legs.h"
#include "sim/run.h"

typedef struct Playback {
    Source *source;
    char maze_name[1024];
    MouseLegs mouse; // one of these two has its pointer set
    RouteLegs route;
    bool is_over; // the player is then free to walk
    bool paused;
    bool is_stepping; // it is paused, but for the rest of one move or turn
    double speed;     // times the usual

    Leg leg;
    double leg_done; // in seconds
    float facing;
} Playback;

Playback *playback_of_mouse(Source *source, const char *maze_name, MouseOptions options,
                            Error *error);

// The route must outlast it.
Playback *playback_of_route(Source *source, const GivenRoute *route, Error *error);
void playback_destroy(Playback *playback);

// With `waits`, it gives a program all the time it needs, so that every run gives the same frames.
bool playback_advance(Playback *playback, Run *run, double seconds, bool waits, Events *events,
                      Error *error);

void playback_toggle_pause(Playback *playback);
void playback_step(Playback *playback);
void playback_change_speed(Playback *playback, double factor);

// These three take NULL.
static inline bool playback_is_running(const Playback *playback) {
    return playback && !playback->is_over;
}

static inline const MouseSession *playback_session(const Playback *playback) {
    return playback ? playback->mouse.session : NULL;
}

static inline const GivenRoute *playback_route(const Playback *playback) {
    return playback ? playback->route.given : NULL;
}
