#include "ui/menu/menu.h"

#include "ui/player_message.h"

#include <stdio.h>

static const MenuPage parents[PAGE_COUNT] = {
    [PAGE_CONTINUE] = PAGE_MAIN, [PAGE_NEW_MAZE] = PAGE_MAIN, [PAGE_SHAPES] = PAGE_NEW_MAZE,
    [PAGE_JOURNEY] = PAGE_MAIN,  [PAGE_DAILY] = PAGE_MAIN,    [PAGE_WATCH] = PAGE_MAIN,
    [PAGE_SOLVERS] = PAGE_WATCH, [PAGE_LESSONS] = PAGE_WATCH, [PAGE_RACE] = PAGE_WATCH,
    [PAGE_DRAW] = PAGE_WATCH,    [PAGE_SAVE] = PAGE_MAIN,     [PAGE_SETTINGS] = PAGE_MAIN,
    [PAGE_KEYS] = PAGE_SETTINGS,
};

void menu_turn_to(Menu *menu, MenuPage page) {
    menu->focus_left[menu->page] = menu->form.focus;
    menu->page = page;
    menu->form.focus = 0;
    menu->form.first_shown = 0;
    menu->form.is_popup = page == PAGE_CELL;
    menu->message[0] = '\0';
    menu->awaits_key = false;
    menu->sliding = false;
    menu->row_pressed = false;
    menu->field_clicked = false;
}

void menu_open(Menu *menu) {
    ui_commands_add(menu->commands, (UiCommand){.kind = COMMAND_LIST_SAVED_GAMES});
    menu->editor = recipe_editor_from(menu->context->game->maze);
    menu_turn_to(menu, PAGE_MAIN);
}

void menu_open_for_cell(Menu *menu, Cell cell) {
    menu->cell = cell;
    menu->editor = recipe_editor_from(menu->context->game->maze); // a paste turns to it
    menu_turn_to(menu, PAGE_CELL);
}

void menu_close(Menu *menu) {
    menu_turn_to(menu, PAGE_NONE);
}

void menu_go_back(Menu *menu) {
    const MenuPage parent = parents[menu->page];
    menu_turn_to(menu, parent);
    menu->form.focus = menu->focus_left[parent];
}

void menu_say(Menu *menu, const char *message) {
    snprintf(menu->message, sizeof menu->message, "%s", player_message(message).text);
}

void menu_tell_game(Menu *menu, GameCommand command) {
    ui_commands_add(menu->commands, (UiCommand){COMMAND_GAME, .game = command});
}

void menu_close_with(Menu *menu, GameCommand command) {
    menu_close(menu);
    menu_tell_game(menu, command);
}

int32_t menu_depth(const Menu *menu) {
    int32_t depth = 0;
    for (MenuPage page = menu->page; page != PAGE_NONE; page = parents[page]) {
        depth++;
    }
    return depth;
}
