// A panel of the HUD. It says what it holds and where it would like to be, and knows nothing of the
// others: hud_layout.c finds room for them all.
#pragma once

#include "scene/palette.h"
#include "ui/context.h"
#include "ui/hud/text_column.h"

// The most that a panel may take, in points. A compact one leaves out what it can do without.
typedef struct {
    float width, height;
    bool compact;
} PanelRoom;

typedef struct {
    Point size; // more than its room, if it cannot be made to fit
    Box map;    // within it; empty unless it holds a map
} PanelSize;

typedef enum {
    PANEL_BARE = 1,        // it has no background
    PANEL_FLOATS = 2,      // it is soon gone, so the maze is not moved out of its way
    PANEL_ALONE = 4,       // while it is shown, no panel after it in the table is
    PANEL_WITHOUT_HUD = 8, // it is shown even when the HUD is hidden
} PanelTraits;

typedef struct {
    const char *name;
    bool (*is_shown)(const UiContext *context);

    // Paints from the canvas's origin. It is called to measure too, and is then painted in a room
    // of just the size that it asked for.
    PanelSize (*paint)(Canvas *canvas, const UiContext *context, PanelRoom room);
    Point anchor; // from 0,0 for the screen's top left corner to 1,1 for its bottom right
    PanelTraits traits;
    MapKind map; // the one that it holds, if any
} Panel;
