// As a level or a daily maze begins: its title, and the line that says what is new.
#include "ui/hud/panel.h"

#define SECONDS_SHOWN 4.0 // of the run's clock, which waits for the first step
#define LEAST_WIDTH 220.0f
#define MOST_WIDTH 720.0f

static bool is_shown(const UiContext *context) {
    const Game *game = context->game;
    const Run *run = &game->run;
    return challenge_exists(game_challenge(game)) && run->record.seconds < SECONDS_SHOWN &&
           !run->record.finished && !run->touring && !context->view->map_shown &&
           !game->animation.info;
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    static const Hint hints[] = {
        {ACTION_FORWARD, 4, "walk"}, {ACTION_TURN_LEFT, 2, "turn"},
        {ACTION_CHALK, 1, "chalk"},  {ACTION_RUN, 1, "run"},
        {ACTION_MAP, 1, "map"},      {ACTION_SOLUTION, 1, "the way, which counts as help"}};
    const GameMaze *maze = context->game->maze;
    const Level *level = challenge_level(maze->rules.challenge);
    TextColumn column = column_begin(canvas, glm_clamp(room.width, LEAST_WIDTH, MOST_WIDTH), true);
    column_text(&column, room.compact ? TEXT_BODY : TEXT_HEADING, COLOUR_GOAL, level->title);
    column_text(&column, room.compact ? TEXT_SMALL : TEXT_BODY, TEXT_BRIGHT,
                maze->ghost.count > 0 ? "The pale figure is your best run. Race it." : level->line);
    if (ui_has_keys(context) && !room.compact) {
        column_hints(&column, &context->keys, hints, COUNT_OF(hints));
    }
    const Point used = column_end(&column);
    return (PanelSize){.size = {fmaxf(used.x, LEAST_WIDTH), used.y}};
}

const Panel briefing_panel = {"briefing", is_shown, paint, {0.5f, 1}, .traits = PANEL_FLOATS};
