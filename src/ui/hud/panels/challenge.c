// In a level, the stars that can still be earned. In a daily maze, the time to beat.
#include "sim/scoring.h"
#include "ui/hud/panel.h"
#include "ui/hud/stars.h"

#define LEAST_WIDTH 150.0f

static bool is_shown(const UiContext *context) {
    const Game *game = context->game;
    const Challenge challenge = game_challenge(game);
    return challenge_exists(challenge) && !game->run.record.finished &&
           (challenge.kind == CHALLENGE_LEVEL ||
            (game->maze->ghost.count > 0 && context->platform.records) ||
            !scoring_is_unaided(&game->run, game_source(game)));
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const Game *game = context->game;
    const Challenge challenge = game_challenge(game);
    const Level *level = challenge_level(challenge);
    const Records *records = context->platform.records;
    TextColumn column = column_begin(canvas, fmaxf(room.width, LEAST_WIDTH), false);
    if (!scoring_is_unaided(&game->run, game_source(game))) {
        column_text(&column, TEXT_SMALL, TEXT_DIM,
                    challenge.kind == CHALLENGE_LEVEL ? "With help, so no stars. Restart for those"
                                                      : "With help, so not timed");
    } else if (challenge.kind == CHALLENGE_LEVEL) {
        column_stars(&column, level, stars_of_run(level, &game->run, game_source(game)));
    } else {
        const Label time = label_time(records->current.seconds, true);
        column_legend(&column, &(Swatch){{COLOUR_GHOST}, 1, label("your best: %s", time.text).text},
                      1);
    }
    return (PanelSize){.size = column_end(&column)};
}

const Panel challenge_panel = {"challenge", is_shown, paint, .anchor = {0, 0}};
