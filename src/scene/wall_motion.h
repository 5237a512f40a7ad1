// Walls that have been drawn or erased since the maze was last seen in 3D. They rise and sink as it
// comes into view again. This is only for the eye: the player meets the new walls at once.
#pragma once

#include "maze/edit.h"
#include "scene/walls/draw_list.h"

#define WALL_MOTION_SECONDS 1.2

enum { MOST_CHANGED_WALLS = 1024 }; // any more are simply there, or gone

typedef struct {
    Source *seen;     // the version of the maze that was last on show
    uint64_t lineage; // which maze that is a version of
    Source *standing; // while walls move: that version, without those that are still rising
    Edit changes[MOST_CHANGED_WALLS];
    size_t count;
    double began, seconds;
} WallMotion;

typedef struct {
    Source *source;
    uint64_t lineage;
    Position centre; // only the walls near it are seen to move
    double seconds;  // on any clock
    bool is_shown;   // else the walls wait
    bool may_move;
} WallMotionInputs;

bool wall_motion_update(WallMotion *motion, WallMotionInputs inputs, Error *error);
void wall_motion_clear(WallMotion *motion);

bool wall_motion_add_to(const WallMotion *motion, DrawList *list, Error *error);
