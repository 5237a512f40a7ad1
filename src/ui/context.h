// All that the interface may look at. It changes none of it: it issues commands instead.
#pragma once

#include "game/challenges/records.h"
#include "scene/scene.h"
#include "scene/view.h"
#include "ui/hud/hud_state.h"
#include "ui/menu/saved_game_list.h"
#include "ui/settings.h"
#include "ui/toolbar.h"

// What only the program round the game knows.
typedef struct {
    bool interactive; // somebody is at the controls, so hints are worth showing
    bool in_browser;
    bool mouse_free;                  // it must be clicked before it looks round
    const SavedGameList *saved_games; // may be NULL
    const Records *records;           // may be NULL
    const char *renderer_name;        // may be NULL
    const char *quality_name;         // may be NULL
    float scale;                      // of the 3D picture
    double frame_seconds;
} Platform;

typedef struct {
    const Game *game;
    const View *view;
    const Scene *scene;
    const Settings *settings;
    const HudState *hud;
    Platform platform;
    Screen screen;
    KeyLayout layout;
    KeyNames keys;
    bool has_highlight;
    Cell highlight; // the cell of the full map that is pointed at
    bool has_pen;
    Position pen;               // while drawing, it is this that is pointed at
    Box tools[TOOLBAR_BUTTONS]; // in pixels; empty while they are not shown
} UiContext;

static inline bool ui_is_drawing(const UiContext *context) {
    return context->game->editor.is_open && context->view->map_shown;
}

static inline bool ui_has_keys(const UiContext *context) {
    return context->platform.interactive && !context->screen.touch;
}

// Side by side, which only the map does.
static inline bool ui_shows_race(const UiContext *context) {
    return context->view->map_shown && context->game->animation.rival_count > 0;
}
