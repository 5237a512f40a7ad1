// Puts a mouse's markings, or a route from a file, on an overlay that has no animation on it.
#pragma once

#include "game/playback/playback.h"
#include "scene/overlays/overlay.h"

bool overlay_draw_playback(Overlay *overlay, const Playback *playback, Error *error);
