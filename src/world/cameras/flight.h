// A camera in free flight. It passes over walls and between them, but never through one, and it is
// no player: where it goes counts for nothing.
#pragma once

#include "maze/source.h"
#include "world/action.h"
#include "world/cameras/camera.h"

typedef struct {
    Pose pose;
    float height;
    vec3s velocity;
} Flight;

// Hovers behind the player, looking over their head.
Flight flight_take_off(Grid grid, Pose player);

// Each step pushes it a little way up, or down if negative.
void flight_lift(Flight *flight, int32_t steps);

bool flight_advance(Flight *flight, const Source *walls, const Controls *controls, float seconds,
                    Error *error);
