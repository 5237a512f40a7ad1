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

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const Label larger = describe_larger(&context->game->maze->open);
    const Hint hints[] = {{ACTION_CONFIRM, 1, larger.text}, {ACTION_NEW_MAZE, 1, "new maze"}};
    TextColumn column = column_begin(canvas, room.width, true);
    column_hints(&column, &context->keys, hints, COUNT_OF(hints));
    return (PanelSize){.size = column_end(&column)};
}

const Panel next_maze_panel = {"next maze", is_shown, paint, .anchor = {0.5f, 1}};
