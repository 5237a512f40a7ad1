// The kinds of button that the menu's pages share. Each call declares one row. A `key` is the name
// of one that does the same, and is not shown on a touch screen.
#pragma once

#include "ui/menu/menu.h"

KeyName rows_key_for(const Menu *menu, Action action);

// These two answer whether it was just pressed. The second closes the menu then, so that what it
// does can be seen.
bool rows_button(Menu *menu, const char *title, const char *key);
bool rows_closing(Menu *menu, const char *title, const char *key);

void rows_link(Menu *menu, MenuPage page, const char *title);
void rows_back(Menu *menu);

// These two close the menu.
void rows_action(Menu *menu, Action action);
void rows_game(Menu *menu, const char *title, GameCommand command);

// This one leaves it open.
void rows_command(Menu *menu, const char *title, const char *key, UiCommandKind kind);
