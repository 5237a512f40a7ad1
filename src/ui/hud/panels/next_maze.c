// The keys that lead on from a solved maze. They stay on show when its result has been put away.
#include "game/loading/next_recipe.h"
#include "ui/hud/panel.h"

#include <inttypes.h>

static bool is_shown(const UiContext *context) {
    return context->game->run.record.finished && !context->view->map_shown && ui_has_keys(context);
}

static Label describe_larger(const OpenMaze *maze) {
    const Shape shape = next_recipe_larger_shape(maze);
    if (shape.tessellation->traits & HAS_RINGS) {
        return label("next: %" PRId64 " rings", shape.height);
    }
    return max_i64(shape.width, shape.height) < 100000
               ? label("next: %" PRId64 " × %" PRId64, shape.width, shape.height)
               : label("a larger maze");
}

static Label describe_next(const Game *game) {
    const Challenge challenge = game_challenge(game);
    if (challenge.kind == CHALLENGE_DAILY) {
        return label("run it again");
    }
    if (challenge.kind == CHALLENGE_LEVEL) {
        return challenge_is_last_level(challenge)
                   ? label("your stars")
                   : label("next: %s", journey_level(challenge.number + 1)->title);
    }
    return describe_larger(&game->maze->open);
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const Label next = describe_next(context->game);
    const Challenge challenge = game_challenge(context->game);
    const Hint hints[] = {
        {ACTION_CONFIRM, 1, next.text},
        {ACTION_JOURNEY, 1,
         challenge.kind == CHALLENGE_LEVEL ? "levels, or this one again" : "the journey"},
        {ACTION_DAILY, 1, challenge.kind == CHALLENGE_DAILY ? "copy the result" : "the daily maze"},
        {ACTION_NEW_MAZE, 1, "new maze"}};
    TextColumn column = column_begin(canvas, room.width, true);
    column_hints(&column, &context->keys, hints, COUNT_OF(hints));
    return (PanelSize){.size = column_end(&column)};
}

const Panel next_maze_panel = {"next maze", is_shown, paint, .anchor = {0.5f, 1}};
