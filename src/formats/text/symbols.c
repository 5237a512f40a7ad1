#include "formats/text/symbols.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { FIRST_BOX_CHARACTER = 0x2500 };

// The arms of each character of Unicode's Box Drawing block, as a hexadecimal DirectionSet.
static const char box_arms[] = "55aa55aa55aa333366669999ccccbbbbbbbbeeeeeeee77777777ddddddddffff"
                               "ffffffffffff55aa5a333666999cccbbbeee777dddfff36c9000481248125a5a";

static Symbol box_symbol(uint32_t character) {
    const char digit = box_arms[character - FIRST_BOX_CHARACTER];
    const int32_t arms = digit >= 'a' ? digit - 'a' + 10 : digit - '0';
    return arms ? (Symbol)(SYMBOL_BOX + arms) : SYMBOL_UNKNOWN;
}

static Symbol named_symbol(SymbolNames *names, const char *spelling, size_t length) {
    if (length >= sizeof names->spellings[0]) {
        return SYMBOL_UNKNOWN;
    }
    size_t place = 0;
    while (place < names->count && (memcmp(names->spellings[place], spelling, length) != 0 ||
                                    names->spellings[place][length])) {
        place++;
    }
    if (place == COUNT_OF(names->spellings)) {
        return SYMBOL_UNKNOWN;
    }
    if (place == names->count) {
        memcpy(names->spellings[names->count++], spelling, length);
    }
    return (Symbol)(SYMBOL_NAMED + place);
}

Symbol symbol_take_character(SymbolNames *names, const char **cursor, const char *end) {
    const char *spelling = *cursor;
    const uint32_t character = text_take_character(cursor, end);
    switch (character) {
    case 0xFEFF: // byte-order mark
    case 0x200B: // zero-width space
    case 0xFE0E: // and the two selectors that follow an emoji
    case 0xFE0F:
        return 0;
    case 0x00A0: // no-break space, as web pages give it
    case 0x3000: // ideographic space
        return ' ';
    case 0x2588: // full block
        return '#';
    case 0x2580: // half blocks, which are two cells each
    case 0x2584:
    case 0x258C:
    case 0x2590:
    case TEXT_REPLACEMENT:
        return SYMBOL_UNKNOWN;
    default:
        break;
    }
    if (character < 0x80) {
        return (Symbol)character;
    }
    if (character >= 0xFF01 && character <= 0xFF5E) { // full-width forms of ASCII
        return (Symbol)(character - 0xFF01 + '!');
    }
    if (character - FIRST_BOX_CHARACTER < strlen(box_arms)) {
        return box_symbol(character);
    }
    return character < 0xA0 ? SYMBOL_UNKNOWN // control characters
                            : named_symbol(names, spelling, (size_t)(*cursor - spelling));
}

static Symbol symbol_of_word(const char *word, size_t length) {
    static const struct {
        const char *word;
        Symbol symbol;
    } words[] = {{"true", '1'}, {"false", '0'}, {"wall", '#'},  {"path", ' '},
                 {"open", ' '}, {"floor", ' '}, {"empty", ' '}, {"start", 'S'},
                 {"end", 'E'},  {"goal", 'E'},  {"exit", 'E'},  {"finish", 'E'}};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strlen(words[i].word) == length && strncasecmp(words[i].word, word, length) == 0) {
            return words[i].symbol;
        }
    }
    return 0;
}

Symbol symbol_of_field(SymbolNames *names, const char *field, size_t length) {
    char text[32] = "";
    if (length == 1 || length >= sizeof text) {
        return length == 1 ? (Symbol)field[0] : 0;
    }
    memcpy(text, field, length);
    const char *cursor = text;
    int64_t number = 0;
    // A leading zero is a sign of packed digits, and not of one number.
    const bool is_packed = text[0] == '0' && isdigit((uint8_t)text[1]);
    if (is_packed || text_take_integers(&cursor, 9999, &number, 1) != 1 ||
        (*cursor && strcmp(cursor, ".") != 0)) {
        return symbol_of_word(field, length);
    }
    const int written = snprintf(text, sizeof text, "%d", (int)number);
    return written == 1 ? (Symbol)text[0] : named_symbol(names, text, (size_t)written);
}

ShortText symbol_name(const SymbolNames *names, Symbol symbol) {
    ShortText name = {{(char)symbol}};
    if (symbol >= SYMBOL_NAMED) {
        snprintf(name.text, sizeof name.text, "%s", names->spellings[symbol - SYMBOL_NAMED]);
    } else if (symbol_is_box(symbol) || symbol == ' ') {
        snprintf(name.text, sizeof name.text, "%s", symbol == ' ' ? "a space" : "a line");
    }
    return name;
}

DirectionSet symbol_arms(Symbol symbol) {
    switch (symbol) {
    case '-':
    case '=':
    case '_':
        return 1 << EAST | 1 << SQUARE_WEST;
    case '|':
        return 1 << SQUARE_NORTH | 1 << SQUARE_SOUTH;
    default:
        return symbol_is_box(symbol) ? (DirectionSet)(symbol - SYMBOL_BOX) : 0;
    }
}

bool symbol_is_among(Symbol symbol, const char *symbols) {
    return symbol && strchr(symbols, symbol);
}

bool symbol_is_start(Symbol symbol) {
    return symbol_is_among(symbol, "SsAa");
}

bool symbol_is_marker(Symbol symbol) {
    return symbol_is_among(symbol, "SsAaEeBbGg");
}

Symbol symbol_commonest(const SymbolCounts *counts, Symbol except) {
    Symbol best = 0;
    for (int32_t symbol = 1; symbol < SYMBOL_COUNT; symbol++) {
        if (symbol != except && counts->of[symbol] > (best ? counts->of[best] : 0)) {
            best = (Symbol)symbol;
        }
    }
    return best;
}
