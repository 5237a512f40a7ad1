// A page with no title of the user's: a heading, a line for a name, the maze as large as fits, and
// its ID in the footer.
#pragma once

#include "formats/pdf/figure.h"

// Begins the page too.
bool worksheet_draw(Page *page, Figure *figure, Error *error);
