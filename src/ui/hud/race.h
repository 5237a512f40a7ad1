// A race on the full map: a pane for each solver, with its name and its counts above it.
#pragma once

#include "ui/context.h"
#include "ui/hud/label.h"

// Divides the full map's box among the lanes, so that a maze of this aspect is largest.
void race_divide_map(Framing *framing, size_t lanes, float aspect, float scale);

void race_paint_captions(Canvas *canvas, const UiContext *context);

// What a lane has come to: its route's moves and cost, or why it has none. Empty until it ends.
Label race_outcome(const Animation *lane);
