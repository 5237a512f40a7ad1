// A camera that follows the player from behind and above.
#pragma once

#include "scene/cameras/viewpoint.h"

typedef struct {
    float facing; // it swings round after the player's
} ChaseCamera;

void chase_camera_advance(ChaseCamera *chase, Pose player, float seconds, bool reduced_motion);
Viewpoint chase_camera_viewpoint(const ChaseCamera *chase, const FloorPlan *plan, Pose player,
                                 Lens lens);
bool chase_camera_is_moving(const ChaseCamera *chase, Pose player);
