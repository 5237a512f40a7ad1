// The menu's pages for watching algorithms and learning from them.
#pragma once

#include "ui/menu/menu.h"

// The first leads to the others.
void watch_pages_overview(Menu *menu);
void watch_pages_solvers(Menu *menu);
void watch_pages_race(Menu *menu);
void watch_pages_lessons(Menu *menu);
