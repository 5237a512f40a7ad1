// The minimap.
#include "ui/hud/panel.h"

#define SIDE 184.0f
#define MOST_SHARE 0.36f // of a small screen

static bool is_shown(const UiContext *context) {
    return context->view->minimap_shown && !context->view->map_shown &&
           !game_shows_result(context->game);
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    (void)canvas, (void)room;
    const Screen screen = context->screen;
    const Box safe = screen_safe_box(screen);
    const float pixels =
        roundf(fminf(SIDE, fminf(safe.width, safe.height) * MOST_SHARE) * screen.scale);
    const float side = pixels / screen.scale;
    return (PanelSize){{side, side}, {0, 0, side, side}};
}

const Panel minimap_panel = {"minimap", is_shown, paint, {1, 0}, PANEL_BARE | PANEL_WITHOUT_HUD,
                             MAP_MINI};
