// Brings an overlay up to date, redrawing only the parts of it that have changed.
#pragma once

#include "scene/overlays/overlay.h"
#include "scene/view.h"

bool overlay_update(Overlay *overlay, const Game *game, const View *view, OverlayExtent extent,
                    Error *error);

// Frees all that it holds. It can be updated again.
void overlay_clear(Overlay *overlay);
