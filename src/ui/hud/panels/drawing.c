// Under the map while drawing: whether the maze has a way through, and how to use the tool.
#include "ui/hud/panel.h"

#define LEAST_WIDTH 160.0f

static bool is_shown(const UiContext *context) {
    return ui_is_drawing(context);
}

static Label verdict_of(const GameMaze *maze) {
    if (!maze->has_routes) {
        return label("Finding the route...");
    }
    if (!maze->is_solvable) {
        return label("There is no way through");
    }
    const ShortText moves = route_length_moves_text(maze->best.moves);
    return maze->best.cost == maze->best.moves
               ? label("The best route is %s", moves.text)
               : label("The best route is %s, and costs %s", moves.text,
                       text_grouped(maze->best.cost).text);
}

static Label advice_of(const UiContext *context, bool briefly) {
    static const char *const on_sides[] = {
        [TOOL_WALL] = "Drag along the lines to build walls",
        [TOOL_ERASE] = "Drag through walls to remove them",
    };
    static const char *const on_cells[TOOL_COUNT] = {
        [TOOL_WALL] = "Drag to build walls",
        [TOOL_ERASE] = "Drag to remove walls",
        [TOOL_MUD] = "Drag to add mud, or from mud to dry it",
        [TOOL_START] = "Drag the start to its place",
        [TOOL_GOAL] = "Drag the goal to its place",
    };
    const Game *game = context->game;
    const Tool tool = game->editor.tool;
    if (!map_view_suits_drawing(&context->scene->maps[MAP_FULL], game_source(game))) {
        return label("Zoom in to draw");
    }
    const char *advice = (tool_works_on_sides(tool, game_source(game)) ? on_sides : on_cells)[tool];
    if (briefly) {
        return label("%s", advice);
    }
    return ui_has_keys(context)
               ? label("%s. %s changes the tool; the right button or the arrows move the map",
                       advice, context->keys.of[ACTION_CAMERA].text)
               : label("%s%s", advice, context->screen.touch ? "; two fingers move the map" : "");
}

// It takes its room's whole width, so that the map stays still as the words change.
static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const GameMaze *maze = context->game->maze;
    const bool briefly =
        canvas_text_width(canvas, TEXT_SMALL, advice_of(context, false).text) > room.width;
    label_paint_centred(canvas, (Point){room.width / 2, 12}, TEXT_SMALL,
                        maze->has_routes && !maze->is_solvable ? TEXT_WARNING : TEXT_BRIGHT,
                        verdict_of(maze).text, room.width);
    label_paint_centred(canvas, (Point){room.width / 2, 31}, TEXT_SMALL, TEXT_DIM,
                        advice_of(context, briefly).text, room.width);
    return (PanelSize){.size = {fmaxf(room.width, LEAST_WIDTH), 35}};
}

const Panel drawing_panel = {"drawing", is_shown, paint, {0.5f, 1}, .traits = PANEL_BARE};
