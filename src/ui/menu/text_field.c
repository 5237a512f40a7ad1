#include "ui/menu/text_field.h"

#include <string.h>

enum { MULTIPLICATION_SIGN = 0xD7 };

void text_field_erase(TextField *field, bool all) {
    const size_t length = strlen(field->text);
    field->text[all || !field->edited || length == 0 ? 0 : length - 1] = '\0';
    field->edited = true;
}

// No size, seed or ID has spaces, quotes or anything beyond ASCII in it, but text copied from a
// message often has them round it.
void text_field_type(TextField *field, uint32_t character) {
    character = character == MULTIPLICATION_SIGN ? 'x' : character;
    if (character <= ' ' || character > '~' || strchr("\"'`", (int)character)) {
        return;
    }
    if (!field->edited) {
        text_field_erase(field, true);
    }
    text_append(field->text, sizeof field->text, "%c", (char)character);
}

void text_field_paste(TextField *field, const char *text) {
    text_field_erase(field, true);
    const char *address_end = strrchr(text, '#'); // a link to the browser's version
    text = address_end ? address_end + 1 : text;
    for (const char *end = text + strnlen(text, 4 * sizeof field->text); text < end;) {
        text_field_type(field, text_take_character(&text, end));
    }
}
