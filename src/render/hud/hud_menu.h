// Draws the menu's open page.
#pragma once

#include "render/hud/widgets.h"
#include "world/menu/menu.h"

void hud_menu(Canvas *canvas, const Menu *menu);
