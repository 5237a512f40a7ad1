// A text file as lines of ASCII, with one byte for each column. What editors add is removed: a
// byte-order mark, line endings of any kind, and trailing space. The readers of drawings and of
// Moving AI maps share it.
#pragma once

#include "formats/format.h"

enum { ASCII_UNKNOWN = '?' }; // stands for any character that no drawing uses

typedef struct {
    const char *text;
    int64_t length;
} Line;

typedef struct {
    const char *name;
    char *content;
    Line *lines;
    int64_t line_count;
} AsciiText;

// Lines `first` to `last` of a text, counted from 0.
typedef struct {
    int64_t first, last;
} LineRange;

typedef bool AsciiReader(const AsciiText *ascii, MazeFile *file, Error *error);

// Reads the whole input, splits it into lines, and passes it to `reader`.
bool ascii_read(Input *input, AsciiReader *reader, MazeFile *file, Error *error);

// Refuses a maze of more blocks than a text file may hold.
bool ascii_check_size(const AsciiText *ascii, Rect blocks, Error *error);

// Past its end, a line is blank.
static inline char line_at(Line line, int64_t column) {
    return (char)(column < line.length ? line.text[column] : ' ');
}

int64_t line_indent(Line line);

// Characters that either kind of drawing takes for floor: spaces, and other tools' route marks.
bool ascii_is_floor(char symbol);
bool ascii_is_marker(char symbol);

// Makes `cell` the start or a goal, as the marker on line `line` says.
bool ascii_take_marker(const AsciiText *ascii, int64_t line, char marker, Cell cell, Ends *ends,
                       Error *error);

// Fails at the given place, naming the character there and what was `expected`.
bool ascii_refuse(const AsciiText *ascii, int64_t line, int64_t column, const char *expected,
                  Error *error);

// Adds a note if there is text round the drawing, in case it was meant as a part of it.
void ascii_note_captions(const AsciiText *ascii, LineRange drawing, Notes *notes);

// The two kinds of drawing. Each `find` function sets the range of lines that the drawing spans,
// and returns how many lines clearly belong to it.
int64_t block_drawing_find(const AsciiText *ascii, LineRange *range);
bool block_drawing_read(const AsciiText *ascii, LineRange range, MazeFile *file, Error *error);
int64_t post_drawing_find(const AsciiText *ascii, LineRange *range);
bool post_drawing_read(const AsciiText *ascii, LineRange range, MazeFile *file, Error *error);
