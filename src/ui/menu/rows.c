#include "ui/menu/rows.h"

KeyName rows_key_for(const Menu *menu, Action action) {
    return key_label(&menu->context->layout,
                     menu->context->settings->bindings.keys[action][SLOT_MAIN]);
}

bool rows_button(Menu *menu, const char *title, const char *key) {
    return form_button(&menu->form, title, menu->context->screen.touch ? "" : key);
}

bool rows_closing(Menu *menu, const char *title, const char *key) {
    const bool pressed = rows_button(menu, title, key);
    if (pressed) {
        menu_close(menu);
    }
    return pressed;
}

void rows_link(Menu *menu, MenuPage page, const char *title) {
    if (rows_button(menu, title, "")) {
        menu_turn_to(menu, page);
    }
}

void rows_back(Menu *menu) {
    if (rows_button(menu, "Back", "Esc")) {
        menu_go_back(menu);
    }
}

void rows_action(Menu *menu, Action action) {
    if (rows_closing(menu, action_title(action), rows_key_for(menu, action).text)) {
        ui_commands_add(menu->commands, (UiCommand){COMMAND_ACTION, .action = action});
    }
}

void rows_game(Menu *menu, const char *title, GameCommand command) {
    if (rows_button(menu, title, "")) {
        menu_close_with(menu, command);
    }
}

void rows_command(Menu *menu, const char *title, const char *key, UiCommandKind kind) {
    if (rows_button(menu, title, key)) {
        ui_commands_add(menu->commands, (UiCommand){.kind = kind});
    }
}
