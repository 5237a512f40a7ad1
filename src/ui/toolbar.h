// The buttons of the drawing mode. A window shows them in a panel, and the page has its own.
#pragma once

#include "canvas/box.h"
#include "game/game.h"
#include "ui/input/action.h"

typedef struct {
    Action action;
    const char *name; // what the page calls it
    const char *title;
} ToolbarButton;

enum { TOOLBAR_BUTTONS = TOOL_COUNT + 4 };

extern const ToolbarButton toolbar[TOOLBAR_BUTTONS];

bool toolbar_is_chosen(const Game *game, Action action);
bool toolbar_is_enabled(const Game *game, Action action);

// Where a button is in a panel of that width, in points from its corner.
Box toolbar_box(size_t button, float panel_width);

// The size of a panel that has up to that width, and holds them all.
Point toolbar_size(float most_width);
