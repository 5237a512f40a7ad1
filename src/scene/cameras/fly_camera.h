// A camera in free flight. It passes over walls and between them, but never through one. The player
// stays behind, so flying to the goal does not solve the maze.
#pragma once

#include "maze/source.h"
#include "scene/cameras/viewpoint.h"
#include "sim/intent.h"

typedef struct {
    Pose pose;
    float height;
    vec3s velocity;
} FlyCamera;

// Hovers behind the player, looking over their head.
FlyCamera fly_camera_create(const FloorPlan *plan, Pose player);

// Each step pushes it a little way up, or down if negative.
void fly_camera_lift(FlyCamera *fly, int32_t steps);

bool fly_camera_advance(FlyCamera *fly, const Source *walls, Intent intent, float seconds,
                        Error *error);
