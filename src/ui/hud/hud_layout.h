// The one pass that decides where every panel goes. None overlaps another, the page's buttons or
// the screen's edge. When room is short they turn compact, and then shrink.
#pragma once

#include "ui/hud/panels.h"

typedef struct {
    const Panel *panel;
    Box box, map; // in points; `map` is empty unless it holds one
} PlacedPanel;

typedef struct {
    float scale; // pixels a point: the screen's, unless the panels have had to shrink
    bool compact;
    PlacedPanel placed[MOST_PANELS];
    size_t count;
    float maze_aspect;
    Box clear; // in pixels: the room left that best suits the maze's shape
} HudLayout;

// The canvas is used only to measure.
HudLayout hud_layout(Canvas *canvas, const UiContext *context, Screen screen);
