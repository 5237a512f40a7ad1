// A route from a file, as legs: out to a door and in to the next centre for each move, and at last
// a turn toward its wrong step, if it has one.
#pragma once

#include "formats/route_file.h"
#include "game/playback/leg.h"

typedef struct {
    const GivenRoute *given;
    int64_t moves_done;
    Portal here;
    bool is_at_door; // of `here`, on the way in
    bool has_turned;
} RouteLegs;

RouteLegs route_legs_create(const GivenRoute *given);
float route_legs_first_facing(const RouteLegs *legs);
LegAnswer route_legs_next(RouteLegs *legs, Leg *leg);
