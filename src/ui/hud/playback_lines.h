// What the panels of a mouse and of a route share. Their lines have a fixed width, so that the
// panel keeps its size as its numbers change.
#pragma once

#include "ui/hud/panel.h"

TextColumn playback_column(Canvas *canvas, PanelRoom room);

// With its speed, or that it is paused.
void playback_title(TextColumn *column, const char *title, const struct Playback *playback);
void playback_line(TextColumn *column, Colour colour, const char *text);

// `going_back` is the word for what the key that steps back does.
void playback_hints(TextColumn *column, const UiContext *context, const char *going_back);
