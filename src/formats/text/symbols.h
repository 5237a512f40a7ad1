// Each symbol of a text maze is one byte, whatever stood for it in the file: an ASCII character, a
// box-drawing character, or anything longer, such as an emoji or the number 200.
#pragma once

#include "base/text.h"
#include "maze/grid.h"

typedef uint8_t Symbol;

enum {
    SYMBOL_UNKNOWN = '?', // stands for any character that no maze can use
    SYMBOL_BOX = 0x80,    // plus the DirectionSet of the character's arms
    SYMBOL_NAMED = 0x90,  // plus a place in SymbolNames
    SYMBOL_COUNT = 0x100,
};

// The longer spellings that one file uses.
typedef struct {
    char spellings[SYMBOL_COUNT - SYMBOL_NAMED][8];
    size_t count;
} SymbolNames;

// The symbol for the UTF-8 character at the cursor, or 0 for one that takes up no column.
Symbol symbol_take_character(SymbolNames *names, const char **cursor, const char *end);

// The symbol for a field of a table: a number, or a word such as "wall". 0 if it is neither.
Symbol symbol_of_field(SymbolNames *names, const char *field, size_t length);

// For messages.
ShortText symbol_name(const SymbolNames *names, Symbol symbol);

// The sides of its own box that a line in this symbol reaches. Empty for all but lines.
DirectionSet symbol_arms(Symbol symbol);

static inline bool symbol_is_box(Symbol symbol) {
    return symbol >= SYMBOL_BOX && symbol < SYMBOL_NAMED;
}

static inline bool symbol_is_level_line(Symbol symbol) {
    return symbol_arms(symbol) & (1 << EAST | 1 << SQUARE_WEST);
}

static inline bool symbol_is_upright_line(Symbol symbol) {
    return symbol_arms(symbol) & (1 << SQUARE_NORTH | 1 << SQUARE_SOUTH);
}

bool symbol_is_among(Symbol symbol, const char *symbols);

// Floor in any drawing: a space, or another tool's mark for a route.
static inline bool symbol_is_floor(Symbol symbol) {
    return symbol == ' ' || symbol == '.' || symbol == '*' || symbol == '+';
}

static inline bool symbol_is_post(Symbol symbol) {
    return symbol == '+' || symbol == 'o' || symbol == 'O';
}

// The letters that mark ends in any drawing, however often they occur.
bool symbol_is_start(Symbol symbol);
bool symbol_is_marker(Symbol symbol);

// How often each symbol occurs.
typedef struct {
    int64_t of[SYMBOL_COUNT];
    int64_t total;
} SymbolCounts;

// The commonest symbol apart from `except`, or 0 if there is none.
Symbol symbol_commonest(const SymbolCounts *counts, Symbol except);
