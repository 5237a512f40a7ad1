// The menu's pages for the journey and the daily maze.
#pragma once

#include "ui/menu/menu.h"

// The main page's two rows, which lead to them.
void challenge_pages_links(Menu *menu);

// Turns to PAGE_JOURNEY or PAGE_DAILY, with the focus on the likeliest row.
void challenge_pages_turn_to(Menu *menu, MenuPage page);

void challenge_pages_journey(Menu *menu);
void challenge_pages_daily(Menu *menu);
