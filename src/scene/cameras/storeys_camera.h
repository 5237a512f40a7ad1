// Shows all of a maze's storeys at once, pulled apart. Of a large one, it shows the part of each
// that is above or below the player.
#pragma once

#include "scene/cameras/viewpoint.h"

typedef struct {
    float spread;            // from 0, as they are built, to 1
    float zoom, wanted_zoom; // from 0, for all the storeys, to 1, for the player's
} StoreysCamera;

void storeys_camera_zoom(StoreysCamera *camera, int32_t steps);
void storeys_camera_advance(StoreysCamera *camera, float seconds, bool reduced_motion);
bool storeys_camera_is_moving(const StoreysCamera *camera);

// `aspect` is that of the screen within the margins.
Viewpoint storeys_camera_viewpoint(const StoreysCamera *camera, const FloorPlan *plan,
                                   Position player, Insets margins, float aspect);

// Where a storey's floor lies, from where the ground storey's is.
vec3s storey_stack_offset(StoreyStack stack, int32_t storey);
