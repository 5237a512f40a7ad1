// Draws the solid world in `low`, which is tuned for a software renderer.
#pragma once

#include "render/world.h"

// `covered` is a part of the screen that something opaque will hide. It leaves blending on, and
// depth tested but not written.
void low_draw(const WorldPass *pass, Box covered);
