// Says that a tour is on, and how to stop it.
#include "ui/hud/panel.h"

static bool is_shown(const UiContext *context) {
    const Run *run = &context->game->run;
    return run->touring && !run->record.finished && context->platform.interactive;
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    TextColumn column = column_begin(canvas, room.width, true);
    column_text(&column, TEXT_BODY, TEXT_BRIGHT, "On a tour to the goal");
    if (view_is_flying(context->view)) {
        column_text(&column, TEXT_SMALL, TEXT_DIM, "Stop it in the menu, or change the camera");
    } else if (ui_has_keys(context)) {
        column_hints(&column, &context->keys, &(Hint){ACTION_FORWARD, 4, "take over"}, 1);
    } else {
        column_text(&column, TEXT_SMALL, TEXT_DIM, "Walk to take over");
    }
    return (PanelSize){.size = column_end(&column)};
}

const Panel tour_panel = {"tour", is_shown, paint, .anchor = {0.5f, 1}};
