// One short piece of a playback: a straight line within a cell, a turn on the spot, or a wait.
#pragma once

#include "sim/pose.h"

#define PLAYBACK_SPEED 3.0 // units a second

typedef struct {
    Cell cell;
    Point from, to;     // from its centre
    float facing, turn; // at its beginning, and how far that changes
    double seconds;     // at the usual speed; never 0 in one that ends a step
    bool ends_step;     // it completes a move or a turn, so that stepping stops after it
} Leg;

typedef enum { LEG_READY, LEG_NOT_YET, LEG_NO_MORE } LegAnswer;

static inline Leg leg_standing(Cell cell, float facing) {
    return (Leg){.cell = cell, .facing = facing};
}

static inline Leg leg_between(Cell cell, Point from, Point to) {
    const Point way = point_sub(to, from);
    return (Leg){cell, from, to, direction_facing(way),
                 .seconds = (double)point_length(way) / PLAYBACK_SPEED};
}

static inline Pose leg_pose(const Leg *leg, double seconds) {
    const float share = seconds < leg->seconds ? (float)(seconds / leg->seconds) : 1;
    return (Pose){{leg->cell, point_along(leg->from, point_sub(leg->to, leg->from), share)},
                  leg->facing + share * leg->turn,
                  0};
}
