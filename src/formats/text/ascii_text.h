// A text file as lines with one byte, a Symbol, for each column. What editors add is removed: a
// byte-order mark, line endings of any kind, and trailing space. The readers of drawings, of grids
// and of Moving AI maps share it.
#pragma once

#include "formats/format.h"
#include "formats/text/symbols.h"

enum { MOST_TEXT_LINES = 1 << 24 };

typedef struct {
    const char *text;
    int32_t length;
    int32_t number; // in the file, from 1
    int32_t spaces; // that followed it
} Line;

typedef struct {
    const char *name;
    char *content;
    Line *lines;
    int64_t line_count;
    size_t line_capacity;
    SymbolNames names;
} AsciiText;

// Lines `first` to `last` of a text, counted from 0.
typedef struct {
    int64_t first, last;
} LineRange;

typedef bool AsciiReader(const AsciiText *ascii, MazeFile *file, Error *error);

// Reads the whole input, splits it into lines, and passes it to `reader`.
bool ascii_read(Input *input, AsciiReader *reader, MazeFile *file, Error *error);

bool ascii_add_line(AsciiText *ascii, Line line, Error *error);
void ascii_destroy(AsciiText *ascii);

// Refuses a maze of more blocks than a text file may hold.
bool ascii_check_size(const AsciiText *ascii, Rect blocks, Error *error);

// Before the first line and after the last, a text is blank.
static inline Line ascii_line(const AsciiText *ascii, int64_t line) {
    return line >= 0 && line < ascii->line_count ? ascii->lines[line] : (Line){.text = ""};
}

// Past its end, a line is blank.
static inline Symbol line_at(Line line, int64_t column) {
    return column < line.length ? (Symbol)line.text[column] : ' ';
}

int64_t line_indent(Line line);
void line_count_symbols(Line line, SymbolCounts *counts);

// Makes `cell` the start, or a goal, for a marker on line `line`.
bool ascii_take_end(const AsciiText *ascii, int64_t line, bool is_start, Cell cell, Ends *ends,
                    Error *error);

// Fails at the given place, naming the character there and what was `expected`.
bool ascii_refuse(const AsciiText *ascii, int64_t line, int64_t column, const char *expected,
                  Error *error);

// Adds a note if there is text round the drawing, in case it was meant as a part of it.
void ascii_note_captions(const AsciiText *ascii, LineRange drawing, Notes *notes);
