// What carries the camera: each mode's own state, and the glide from one viewpoint to the next.
#pragma once

#include "world/cameras/flight.h"
#include "world/cameras/overhead.h"

typedef struct Game Game;

typedef struct {
    Flight flight;
    Overhead overhead;
    float chase_facing;   // it swings round after the player's
    float settle_seconds; // until the player counts as standing still
    Viewpoint glide_from;
    float glide_left; // from 1 to 0
} Rig;

// Starts afresh in the game's camera, with no glide: for a new maze, or a new place in one.
void rig_reset(Game *game);

// `mode` is not the map, which lies over any camera.
void rig_change(Game *game, CameraMode mode);

// Goes on to the next camera, the map included.
void rig_cycle(Game *game);

bool rig_advance(Game *game, const Controls *controls, double seconds, Error *error);

// Then the controls steer the camera, and the player waits where they stood.
bool rig_is_flying(const Game *game);

// Whether the view would go on changing with no input and a player at rest.
bool rig_is_moving(const Game *game);

Viewpoint rig_viewpoint(const Game *game);
