// Draws an animation onto an overlay: its marks as tints, and its route and signs as shapes.
#pragma once

#include "game/algorithms/animation.h"
#include "scene/overlays/overlay.h"
#include "scene/palette.h"

// `moved` means that the overlay has just been made anew, and has none of it yet.
void overlay_draw_animation(Overlay *overlay, const Animation *animation, bool moved);

Colour overlay_mark_tint(const Animation *animation, CellMark mark);

// The sign that a mark draws on the floor, or 0.
uint8_t overlay_mark_sign(const Animation *animation, CellMark mark);

// Moves the overlay's `found_end` on by one cell of a solver's route, and gives the cell that it
// has left. False once it has caught up with the animation.
bool overlay_take_found_point(Overlay *overlay, const Animation *animation, Waypoint *waypoint);
