#include "ui/toolbar.h"

#define BUTTON_WIDTH 62.0f
#define BUTTON_HEIGHT 30.0f
#define GAP 4.0f
#define PADDING 8.0f

const ToolbarButton toolbar[TOOLBAR_BUTTONS] = {
    {ACTION_TOOL + TOOL_WALL, "wall", "Wall"},
    {ACTION_TOOL + TOOL_ERASE, "erase", "Erase"},
    {ACTION_TOOL + TOOL_MUD, "mud", "Mud"},
    {ACTION_TOOL + TOOL_START, "start", "Start"},
    {ACTION_TOOL + TOOL_GOAL, "goal", "Goal"},
    {ACTION_UNDO, "undo", "Undo"},
    {ACTION_REDO, "redo", "Redo"},
    {ACTION_EMPTY_ROOM, "empty_room", "Empty"},
    {ACTION_DRAW, "draw", "Done"},
};

bool toolbar_is_chosen(const Game *game, Action action) {
    return game->editor.is_open && action == ACTION_TOOL + game->editor.tool;
}

bool toolbar_is_enabled(const Game *game, Action action) {
    return action == ACTION_UNDO   ? editor_can_undo(&game->editor, game->maze)
           : action == ACTION_REDO ? editor_can_redo(&game->editor, game->maze)
                                   : true;
}

// One row, or else the tools above the rest.
static size_t columns_in(float panel_width) {
    return panel_width >= 2 * PADDING + TOOLBAR_BUTTONS * (BUTTON_WIDTH + GAP) - GAP
               ? TOOLBAR_BUTTONS
               : TOOL_COUNT;
}

Box toolbar_box(size_t button, float panel_width) {
    const size_t columns = columns_in(panel_width);
    const size_t row = button / columns;
    return (Box){PADDING + (float)(button % columns) * (BUTTON_WIDTH + GAP),
                 PADDING + (float)row * (BUTTON_HEIGHT + GAP), BUTTON_WIDTH, BUTTON_HEIGHT};
}

Point toolbar_size(float most_width) {
    return (Point){toolbar_box(columns_in(most_width) - 1, most_width).x + BUTTON_WIDTH + PADDING,
                   toolbar_box(TOOLBAR_BUTTONS - 1, most_width).y + BUTTON_HEIGHT + PADDING};
}
