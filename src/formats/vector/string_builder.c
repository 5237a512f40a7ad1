#include "formats/vector/string_builder.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum { ONE = 10000 };

static void add_character(StringBuilder *text, char character) {
    assert(text->length < sizeof text->text);
    text->text[text->length++] = character;
}

void string_builder_add_text(StringBuilder *text, const char *words) {
    for (; *words; words++) {
        add_character(text, *words);
    }
}

void string_builder_add(StringBuilder *text, const char *before, double number) {
    const int64_t scaled = llrint(number * ONE);
    string_builder_add_text(text, before);
    string_builder_add_text(text, scaled < 0 ? "-" : "");
    char digits[20];
    size_t count = 0;
    for (int64_t whole = llabs(scaled) / ONE; whole > 0 || count == 0; whole /= 10) {
        digits[count++] = (char)('0' + whole % 10);
    }
    while (count > 0) {
        add_character(text, digits[--count]);
    }
    int64_t fraction = llabs(scaled) % ONE;
    string_builder_add_text(text, fraction ? "." : "");
    for (; fraction; fraction = fraction * 10 % ONE) {
        add_character(text, (char)('0' + fraction * 10 / ONE));
    }
}

void string_builder_write(StringBuilder *text, const char *ending, Output *output) {
    string_builder_add_text(text, ending);
    output_write(output, text->text, text->length);
    text->length = 0;
}
