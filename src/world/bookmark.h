// A run through a maze, put down to be picked up again.
#pragma once

#include "world/cameras/camera.h"
#include "world/route_length.h"

typedef struct {
    Pose pose;
    Cell began_at;
    double seconds;
    RouteLength walked; // release 0.1.0 kept no cost, which is then 0
    bool finished, helped, took_shortcut;
    Footpath path;
} Bookmark;
