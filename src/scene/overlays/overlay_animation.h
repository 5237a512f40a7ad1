// Draws an animation onto an overlay: its marks as tints, and its route and signs as shapes.
#pragma once

#include "game/algorithms/animation.h"
#include "scene/overlays/overlay.h"

// `moved` means that the overlay has just been made anew, and has none of it yet.
void overlay_draw_animation(Overlay *overlay, const Animation *animation, bool moved);
