// What Ctrl+C copies in the menu, and what becomes of text that is pasted there.
#pragma once

#include "ui/menu/menu.h"

void clipboard_copy_id(Menu *menu);
void clipboard_paste(Menu *menu, const char *text);
