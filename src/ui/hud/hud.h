// Turns a layout into what the scene and the renderer need: the room for the maze, and the shapes.
#pragma once

#include "ui/hud/hud_layout.h"

// Without `panels_shown` it leaves out their maps, though the maze stays where it was.
Framing hud_framing(const HudLayout *layout, const UiContext *context, bool panels_shown);

void hud_paint(Canvas *canvas, const HudLayout *layout, const UiContext *context);

// Where the drawing mode's buttons are, in pixels. They are empty while they are not shown.
void hud_find_tools(const HudLayout *layout, Box tools[TOOLBAR_BUTTONS]);
