// A line of text that the player types in the menu: a size, a seed or a maze ID.
#pragma once

#include "maze/source.h"

typedef struct {
    char text[MAZE_ID_SIZE];
    bool edited; // until then, typing replaces the text
} TextField;

void text_field_type(TextField *field, uint32_t character);
void text_field_paste(TextField *field, const char *text);

// Takes off the last character, or all of them.
void text_field_erase(TextField *field, bool all);
