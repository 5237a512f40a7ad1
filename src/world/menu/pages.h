// What is on each page of the menu, and what it does.
#pragma once

#include "world/menu/menu.h"

// Declares the open page's rows, and acts on the form's nudge.
void pages_run(Menu *menu);

Page pages_parent(Page page);
void pages_copy_id(Menu *menu);
void pages_paste(Menu *menu, const char *text);
