// In a maze with storeys: which one the player is on, which the map shows, and when to take stairs.
#include "game/next_stair.h"
#include "ui/hud/panel.h"

#include <inttypes.h>

#define WIDTH 250.0f // set aside, so that the map stays still as the words change

enum { MOVES_LOOKED_AHEAD = 1000 };

static bool is_shown(const UiContext *context) {
    return plan_has_storeys(game_source(context->game)->plan) && !game_shows_result(context->game);
}

static Label advice_of(const Game *game) {
    const NextStair stair =
        next_stair_find(game_routes(game), run_cell(&game->run), MOVES_LOOKED_AHEAD);
    const char *way = stair.leads_up ? "up" : "down";
    if (!stair.found) {
        return label("Stay on this storey");
    }
    return stair.moves <= 1 ? label("Go %s these stairs", way)
                            : label("Go %s in %s", way, route_length_moves_text(stair.moves).text);
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const Swatch legend[] = {{{COLOUR_UP}, 1, "stairs up"}, {{COLOUR_DOWN}, 1, "stairs down"}};
    const Game *game = context->game;
    const Source *source = game_source(game);
    const Cell player = run_cell(&game->run);
    const int32_t here = plan_storey(source->plan, player) + 1;
    const int32_t goal = plan_storey(source->plan, ends_nearest_goal(&source->ends, player)) + 1;
    const int32_t shown =
        context->view->map_shown ? view_map_storey(context->view, game) + 1 : here;
    TextColumn column = column_begin(canvas, room.width, false);
    const Label heading = label("Storey %" PRId32 " of %" PRId32, shown, source->plan->levels);
    const Label where_goal =
        goal == shown ? label("the goal is here") : label("goal on %" PRId32, goal);
    const Label where =
        shown == here ? where_goal : label("you on %" PRId32 ", goal on %" PRId32, here, goal);
    column_fixed_line(&column, WIDTH, TEXT_BRIGHT,
                      label("%s  ·  %s", heading.text, where.text).text);
    if (game->route_shown && game->run.route == ROUTE_FOUND && !game->run.record.finished) {
        column_fixed_line(&column, WIDTH, COLOUR_ROUTE, advice_of(game).text);
    }
    if (context->view->map_shown && !room.compact) {
        column_legend(&column, legend, COUNT_OF(legend));
    }
    if (context->view->map_shown && ui_has_keys(context)) {
        column_hints(&column, &context->keys, &(Hint){ACTION_STOREY_DOWN, 2, "other storeys"}, 1);
    }
    return (PanelSize){.size = column_end(&column)};
}

const Panel storeys_panel = {"storeys", is_shown, paint, .anchor = {0, 0}};
