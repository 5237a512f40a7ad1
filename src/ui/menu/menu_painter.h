// Paints the open page of the menu.
#pragma once

#include "ui/menu/menu.h"

void menu_paint(Canvas *canvas, const Menu *menu);
