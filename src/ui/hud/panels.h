// The table of panels. Each is one file in panels/.
#pragma once

#include "ui/hud/panel.h"

enum { MOST_PANELS = 32 };

// In the order in which they claim their room.
extern const Panel *const panels[];
extern const size_t panel_count;

// The one whose buttons can be clicked.
extern const Panel tools_panel;
