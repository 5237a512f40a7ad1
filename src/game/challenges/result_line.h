// A daily maze's result as one line, to paste in a message.
#pragma once

#include "game/challenges/records.h"

typedef struct {
    char text[1024];
} ResultLine;

// It ends in the day's link. `address` is that of the page, or "" where there is none.
ResultLine result_line(Day day, Record record, const char *address);
