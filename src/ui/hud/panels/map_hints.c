// The keys of the full map.
#include "ui/hud/crowding.h"
#include "ui/hud/panel.h"

static bool is_shown(const UiContext *context) {
    return context->view->map_shown && !ui_is_drawing(context) && ui_has_keys(context) &&
           !ui_shows_race(context) && !hud_is_crowded(context);
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    static const Hint hints[] = {{ACTION_ZOOM_IN, 2, "zoom"},
                                 {ACTION_MAP, 1, "close"},
                                 {ACTION_FIND_PLAYER, 1, "find me"},
                                 {ACTION_DRAW, 1, "draw"}};
    const size_t offered = COUNT_OF(hints) - game_is_at_stake(context->game); // drawing is help
    TextColumn column = column_begin(canvas, room.width, false);
    column_hints(&column, &context->keys, hints, room.compact ? 2 : offered);
    return (PanelSize){.size = column_end(&column)};
}

const Panel map_hints_panel = {"map hints", is_shown, paint, {1, 0}, .traits = PANEL_BARE};
