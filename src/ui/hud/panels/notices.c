// The notices, or else what the player is waiting for.
#include "ui/hud/panel.h"

#define MOST_WIDTH 760.0f
#define LEAST_WIDTH 180.0f

// NULL for nothing.
static const char *standing_message(const UiContext *context) {
    const Game *game = context->game;
    const View *view = context->view;
    if (game->loader) {
        return "A new maze is on its way...";
    }
    if (game->maze->route_task && !ui_is_drawing(context) &&
        (game->route_shown || game->run.touring)) {
        return "Finding the route...";
    }
    const bool looks =
        !view->map_shown && view->rig.mode != CAMERA_OVERHEAD && !game_shows_result(game);
    return looks && context->platform.mouse_free ? "Click to look with the mouse" : NULL;
}

static bool is_shown(const UiContext *context) {
    return context->hud->notice_count > 0 || standing_message(context);
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const HudState *hud = context->hud;
    const TextSize size = room.compact ? TEXT_SMALL : TEXT_BODY;
    TextColumn column = column_begin(canvas, glm_clamp(room.width, LEAST_WIDTH, MOST_WIDTH), true);
    for (size_t i = 0; i < hud->notice_count; i++) {
        column.y += i > 0 ? 6 : 0;
        column_text(&column, size, TEXT_BRIGHT, hud->notices[i].text);
    }
    if (hud->notice_count == 0) {
        column_text(&column, size, TEXT_DIM, standing_message(context));
    }
    const Point used = column_end(&column);
    return (PanelSize){.size = {fmaxf(used.x, LEAST_WIDTH), used.y}};
}

const Panel notices_panel = {"notices", is_shown, paint, {0.5f, 0.07f}, .traits = PANEL_FLOATS};
