// Draws onto an overlay where the player has been, and what they have seen from there.
#pragma once

#include "scene/overlays/overlay.h"
#include "sim/trail.h"

// The overlay must have its walls already.
void overlay_draw_trail(Overlay *overlay, const Trail *trail);
