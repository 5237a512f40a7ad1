// Fills in the overlay of a maze on a stored plan. After the first, an update costs only as much as
// has changed, however large the maze.
#pragma once

#include "game/algorithms/animation.h"
#include "scene/overlays/overlay.h"
#include "sim/trail.h"

// The way to the goal from a cell. With NULL there is none.
bool room_overlay_draw_route(Overlay *overlay, const Cell *from, Error *error);

bool room_overlay_draw_trail(Overlay *overlay, const Trail *trail, Error *error);
bool room_overlay_draw_animation(Overlay *overlay, const Animation *animation, Error *error);

// A whole route, where a solver's would be.
bool room_overlay_draw_found(Overlay *overlay, const Route *route, Error *error);

void room_overlay_destroy(const RoomOverlay *rooms);
