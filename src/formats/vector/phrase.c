#include "formats/vector/phrase.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum { ONE = 10000 };

static void add_character(Phrase *phrase, char character) {
    assert(phrase->length < sizeof phrase->text);
    phrase->text[phrase->length++] = character;
}

static void add_words(Phrase *phrase, const char *words) {
    for (; *words; words++) {
        add_character(phrase, *words);
    }
}

void phrase_add(Phrase *phrase, const char *before, double number) {
    const int64_t scaled = llrint(number * ONE);
    add_words(phrase, before);
    add_words(phrase, scaled < 0 ? "-" : "");
    char digits[20];
    size_t count = 0;
    for (int64_t whole = llabs(scaled) / ONE; whole > 0 || count == 0; whole /= 10) {
        digits[count++] = (char)('0' + whole % 10);
    }
    while (count > 0) {
        add_character(phrase, digits[--count]);
    }
    int64_t fraction = llabs(scaled) % ONE;
    add_words(phrase, fraction ? "." : "");
    for (; fraction; fraction = fraction * 10 % ONE) {
        add_character(phrase, (char)('0' + fraction * 10 / ONE));
    }
}

void phrase_write(Phrase *phrase, const char *ending, Output *output) {
    add_words(phrase, ending);
    output_write(output, phrase->text, phrase->length);
    phrase->length = 0;
}
