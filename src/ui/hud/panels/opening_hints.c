// What a newcomer needs to know: the aim, and the main keys.
#include "ui/hud/panel.h"

static bool is_shown(const UiContext *context) {
    const Game *game = context->game;
    return context->hud->hints_left > 0 && !context->view->map_shown && !game->animation.info &&
           !game->run.touring && !game->run.record.finished &&
           !challenge_exists(game_challenge(game));
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    static const Hint first[] = {{ACTION_FORWARD, 4, "walk"},
                                 {ACTION_MAP, 1, "map"},
                                 {ACTION_MENU, 1, "menu"},
                                 {ACTION_HELP, 1, "help"}};
    const Hint second[] = {{ACTION_SOLUTION, 1, "the way"},
                           {ACTION_SOLVER, (int32_t)solver_names().count, "solvers"},
                           {ACTION_CARVE, 1, "carving"},
                           {ACTION_NEW_MAZE, 1, "new maze"}};
    static const Hint offers[] = {{ACTION_JOURNEY, 1, "a journey of 24 levels"},
                                  {ACTION_DAILY, 1, "the daily maze"}};
    _Static_assert(LEVEL_COUNT == 24, "the hints say so");
    TextColumn column = column_begin(canvas, room.width, true);
    column_text(&column, TEXT_BODY, COLOUR_GOAL, "Find the golden beacon");
    if (ui_has_keys(context)) {
        column_hints(&column, &context->keys, first, COUNT_OF(first));
        column_hints(&column, &context->keys, second, room.compact ? 0 : COUNT_OF(second));
        column_hints(&column, &context->keys, offers, COUNT_OF(offers));
    } else if (context->platform.interactive) {
        column_text(&column, TEXT_SMALL, TEXT_DIM, "Menu has 24 levels, and a daily maze");
    }
    return (PanelSize){.size = column_end(&column)};
}

const Panel opening_hints_panel = {"opening hints", is_shown, paint, .anchor = {0.5f, 1}};
