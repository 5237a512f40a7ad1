// A camera in free flight. It passes over walls and between them, but never through one. The player
// stays behind, so flying to the goal does not solve the maze.
#pragma once

#include "scene/cameras/ascent.h"
#include "sim/intent.h"

typedef struct {
    Pose pose;
    float height;
    vec3s velocity; // as it would be on the ground; it goes faster the higher it is
    Ascent ascent;  // which flies it while that is on
} FlyCamera;

// Hovers behind the player, looking over their head.
FlyCamera fly_camera_create(const FloorPlan *plan, Pose player);

// Straight above a position, as near to that height as it can be.
void fly_camera_place(FlyCamera *fly, const Source *source, Position position, float height);

// The place in or beside the maze that it is nearest to.
Position fly_camera_subject(const FlyCamera *fly, const Source *source);

static inline bool fly_camera_is_moving(const FlyCamera *fly) {
    return glms_vec3_norm(fly->velocity) > 0 || ascent_is_on(&fly->ascent);
}

// Each step pushes it a little way up, or down if negative.
void fly_camera_lift(FlyCamera *fly, int32_t steps);

bool fly_camera_advance(FlyCamera *fly, const Source *walls, Intent intent, float seconds,
                        Error *error);
