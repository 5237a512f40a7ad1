// The table of panels. Each is one file in panels/.
#pragma once

#include "ui/hud/panel.h"

enum { MOST_PANELS = 16 };

// In the order in which they claim their room.
extern const Panel *const panels[];
extern const size_t panel_count;
