// A run through a maze, put down to be picked up again.
#pragma once

#include "world/cameras/camera.h"
#include "world/footpath.h"

typedef struct {
    Pose pose;
    Cell began_at;
    double seconds;
    uint64_t moves;
    bool finished, helped, took_shortcut;
    Footpath path;
} Bookmark;
