// What is on each page of the menu, and what it does.
#pragma once

#include "ui/menu/menu.h"

// Declares the open page's rows, and acts on the form's input.
void pages_run(Menu *menu);
