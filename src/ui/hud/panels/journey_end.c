// After the last level, this stands in for the solved screen, which would hide the ascent.
#include "ui/hud/panel.h"
#include "ui/hud/stars.h"

#include <inttypes.h>

#define LEAST_WIDTH 220.0f
#define MOST_WIDTH 560.0f

static bool is_shown(const UiContext *context) {
    const Game *game = context->game;
    return challenge_is_last_level(game_challenge(game)) && game->run.record.finished &&
           !game_shows_result(game) && !context->view->map_shown;
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const Game *game = context->game;
    const RunRecord *record = &game->run.record;
    const Records *records = context->platform.records;
    const Level *level = challenge_level(game_challenge(game));
    TextColumn column = column_begin(canvas, glm_clamp(room.width, LEAST_WIDTH, MOST_WIDTH), true);
    column_text(&column, room.compact ? TEXT_BODY : TEXT_HEADING, COLOUR_GOAL, "The journey's end");
    column_text(&column, TEXT_SMALL, TEXT_BRIGHT,
                label("You walked %s in %s. Here is the rest of the maze.",
                      route_length_moves_text(record->walked.moves).text,
                      label_time(record->seconds, true).text)
                    .text);
    column_stars(&column, level, stars_of_run(level, &game->run, game_source(game)));
    if (records) {
        column_text(&column, TEXT_SMALL, TEXT_DIM,
                    label("You have %" PRId32 " of the journey's %d stars.",
                          records_star_count(records), STARS_A_LEVEL * LEVEL_COUNT)
                        .text);
    }
    const Point used = column_end(&column);
    return (PanelSize){.size = {fmaxf(used.x, LEAST_WIDTH), used.y}};
}

const Panel journey_end_panel = {"journey's end", is_shown, paint, {0, 0}, .traits = PANEL_FLOATS};
