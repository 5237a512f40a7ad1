// Turns a user's title into the text that a page shows.
#pragma once

#include "formats/export.h"

// It has room for the longest title, were all of it NUMBER_MARKs.
typedef struct {
    char text[8 * LONGEST_TITLE];
} PageTitle;

// One line of UTF-8 that cairo accepts. With a `number` of 0, NUMBER_MARK is left out.
PageTitle page_title(const char *pattern, uint64_t number);
