// The menu's pages for the settings and the key bindings.
#pragma once

#include "ui/menu/menu.h"

void settings_pages_values(Menu *menu);
void settings_pages_keys(Menu *menu);
