// The pages of a book: a title, a mark for difficulty, a page number, and a wider margin on the
// side of the binding. They are never turned, so all have the same size.
#pragma once

#include "formats/pdf/figure.h"

// One maze, with a title. Begins the page too.
bool book_page_draw(Page *page, Figure *figure, Error *error);

// One of several answers on a page, in reading order. Place 0 begins the page.
bool book_page_draw_answer(Page *page, Figure *figure, int32_t place, Error *error);
