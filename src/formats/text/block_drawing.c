// Reads drawings in which each character is one block, of wall or of floor.
#include "formats/picture_reading/doors.h"
#include "formats/text/ascii_text.h"

#include <assert.h>
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool is_symbol(char symbol, char wall) {
    return symbol == wall || ascii_is_floor(symbol) || ascii_is_marker(symbol);
}

typedef enum {
    ROW_CAPTION, // words, a ruled line, or nothing
    ROW_FLOOR,   // could be a row, with no wall in it
    ROW_FLAWED,  // looks meant as a row, and has a stray character
    ROW_CLEAN,
} RowKind;

static RowKind classify(Line line, char wall) {
    int64_t walls = 0;
    int64_t strays = 0;
    int64_t letters = 0;
    int64_t word = 0;
    int64_t longest_word = 0;
    for (int64_t column = 0; column < line.length; column++) {
        const char symbol = line.text[column];
        const bool letter = isalnum((uint8_t)symbol);
        walls += symbol == wall;
        strays += !is_symbol(symbol, wall);
        letters += letter;
        // A repeated letter is more likely a row of goals, or a route drawn in, than a word.
        word = letter ? word + (word == 0 || symbol != line.text[column - 1]) : 0;
        longest_word = max_i64(longest_word, word);
    }
    if (walls > 0 && strays == 0 && (longest_word < 3 || walls > 1)) {
        return ROW_CLEAN;
    }
    if (longest_word >= 3 || line.length == 0 || (walls == 0 && strays > 0)) {
        return ROW_CAPTION;
    }
    if (walls == 0) {
        return letters > 0 ? ROW_CLEAN : ROW_FLOOR;
    }
    return walls > 1 ? ROW_FLAWED : ROW_CAPTION;
}

static bool contains(Line line, const char *text) {
    const size_t length = strlen(text);
    for (int64_t column = 0; column + (int64_t)length <= line.length; column++) {
        if (line.text[column] == text[0] && memcmp(&line.text[column], text, length) == 0) {
            return true;
        }
    }
    return false;
}

// Among walls of `#`, a `*` or a `+` is another tool's mark for a route. In a drawing with no `#`,
// whichever of those comes first is the wall. A wall of `+` must not be mistaken for the posts of a
// post drawing, so it needs two side by side, or `+ + +` and no `+-` anywhere.
static char wall_symbol(const AsciiText *ascii) {
    char other = 0;
    bool spaced_pluses = false;
    bool posts = false;
    for (int64_t line = 0; line < ascii->line_count; line++) {
        const Line row = ascii->lines[line];
        if (contains(row, "#") && classify(row, '#') != ROW_CAPTION) {
            return '#';
        }
        spaced_pluses |= contains(row, "+ + +");
        posts |= contains(row, "+-");
        if (!other && contains(row, "++") && classify(row, '+') == ROW_CLEAN) {
            other = '+';
        } else if (!other && contains(row, "*") && classify(row, '*') == ROW_CLEAN) {
            other = '*';
        }
    }
    return (char)(other ? other : spaced_pluses && !posts ? '+' : '#');
}

// Whether the line next to a drawing belongs to it. A row with a comment after it is classified as
// a caption, but is recognised here because it begins with a full row's worth of drawing.
static bool continues_drawing(const AsciiText *ascii, char wall, int64_t line, int64_t neighbour) {
    if (line < 0 || line >= ascii->line_count) {
        return false;
    }
    const Line row = ascii->lines[line];
    int64_t drawn = 0;
    while (drawn < row.length && (row.text[drawn] == wall || ascii_is_floor(row.text[drawn]))) {
        drawn++;
    }
    return classify(row, wall) != ROW_CAPTION ||
           (line_at(row, line_indent(row)) == wall && drawn > ascii->lines[neighbour].length);
}

int64_t block_drawing_find(const AsciiText *ascii, LineRange *range) {
    const char wall = wall_symbol(ascii);
    int64_t drawn = 0;
    int64_t floor_rows = 0; // since the last certain row; they count only if another follows
    for (int64_t line = 0; line < ascii->line_count; line++) {
        const RowKind kind = classify(ascii->lines[line], wall);
        floor_rows += kind == ROW_FLOOR && drawn > 0;
        if (kind == ROW_CLEAN || kind == ROW_FLAWED) {
            range->first = drawn ? range->first : line;
            range->last = line;
            drawn += 1 + floor_rows;
            floor_rows = 0;
        }
    }
    while (drawn && continues_drawing(ascii, wall, range->first - 1, range->first)) {
        drawn += classify(ascii->lines[--range->first], wall) != ROW_CAPTION;
    }
    while (drawn && continues_drawing(ascii, wall, range->last + 1, range->last)) {
        drawn += classify(ascii->lines[++range->last], wall) != ROW_CAPTION;
    }
    return drawn;
}

static bool read_row(const AsciiText *ascii, char wall, int64_t line, int64_t y, int64_t pitch,
                     MazeFile *file, Error *error) {
    assert(pitch >= 1 && y < file->maze.area.height);
    const Line row = ascii->lines[line];
    const CellIndex first = maze_index(&file->maze, (Cell){0, y});
    for (int64_t column = pitch > 1 ? line_indent(row) : 0, x = column / pitch; column < row.length;
         column += pitch, x++) {
        const char symbol = row.text[column];
        if (symbol == wall) {
            bit_set(file->maze.solid, first + x);
        } else if (!is_symbol(symbol, wall)) {
            return ascii_refuse(ascii, line, column,
                                "a block drawing has # (or else * or +) for wall, a space for "
                                "floor, or S and E (or A and B) for its ends",
                                error);
        } else if (!ascii_is_floor(symbol) &&
                   !ascii_take_marker(ascii, line, symbol, (Cell){x, y}, &file->ends, error)) {
            return false;
        }
    }
    return true;
}

// 2 if every second line is blank, as pasting from some pages leaves it; else 1.
static int64_t line_spacing(const AsciiText *ascii, LineRange range) {
    for (int64_t line = range.first + 1; line <= range.last; line += 2) {
        if (ascii->lines[line].length > 0) {
            return 1;
        }
    }
    return range.last - range.first >= 4 ? 2 : 1;
}

// The distance between columns: 2 in a drawing with a blank after each character (`# # #`), and
// usually 1. Spacing is believed only if three walls somewhere stand in a row at that distance.
static int64_t column_pitch(const AsciiText *ascii, char wall, LineRange range) {
    const int64_t origin = line_indent(ascii->lines[range.first]);
    int64_t pitch = 0;
    for (int64_t line = range.first; line <= range.last && pitch != 1; line++) {
        const Line row = ascii->lines[line];
        for (int64_t column = 0; column < row.length && pitch != 1; column++) {
            pitch = row.text[column] == ' ' ? pitch : gcd_i64(pitch, llabs(column - origin));
        }
    }
    for (int64_t line = range.first; line <= range.last && pitch > 1; line++) {
        const Line row = ascii->lines[line];
        for (int64_t column = origin % pitch, run = 0; column < row.length; column += pitch) {
            run = row.text[column] == wall ? run + 1 : 0;
            if (run == 3) {
                return pitch;
            }
        }
    }
    return 1;
}

// Short rows are padded with floor. This warns of that if all the full rows end in a wall.
static void note_padding(const AsciiText *ascii, char wall, LineRange range, int64_t spacing,
                         int64_t width, Notes *notes) {
    int64_t short_rows = 0;
    int64_t first_short = 0;
    for (int64_t line = range.last; line >= range.first; line -= spacing) {
        const Line row = ascii->lines[line];
        if (row.length < width) {
            short_rows++;
            first_short = line;
        } else if (row.text[width - 1] != wall && ascii_is_floor(row.text[width - 1])) {
            return;
        }
    }
    if (short_rows > 0) {
        notes_add(notes,
                  "line %" PRId64 " is shorter than the longest row, and was padded with floor, "
                  "which opens the right-hand wall (short rows: %" PRId64 ")",
                  first_short + 1, short_rows);
    }
}

static bool take_ends_from_doors(MazeFile *file, Error *error) {
    Ends *ends = &file->ends;
    Gaps doors;
    if (ends->has_start || ends->goal_count > 0 || !doors_find_pair(&file->maze, &doors)) {
        return true;
    }
    ends_set_start(ends, doors.first);
    return ends_add_goal(ends, doors.last, error);
}

bool block_drawing_read(const AsciiText *ascii, LineRange range, MazeFile *file, Error *error) {
    const char wall = wall_symbol(ascii);
    const int64_t spacing = line_spacing(ascii, range);
    const int64_t pitch = column_pitch(ascii, wall, range);
    int64_t columns = 0;
    for (int64_t line = range.first; line <= range.last; line++) {
        columns = max_i64(columns, ascii->lines[line].length);
    }
    const Rect area = {0, 0, divide_up(columns, pitch), (range.last - range.first) / spacing + 1};
    file->block_walls = true;
    if (!ascii_check_size(ascii, area, error) ||
        !maze_create(&file->maze, GRID_SQUARE, area, PLANE_SOLID, error)) {
        return false;
    }
    for (int64_t y = 0; y < area.height; y++) {
        if (!read_row(ascii, wall, range.first + y * spacing, y, pitch, file, error)) {
            return false;
        }
    }
    maze_join_floor(&file->maze);
    if (wall != '#') {
        notes_add(&file->notes, "it has no #, so %c was taken for wall", wall);
    }
    if (spacing > 1) {
        notes_add(&file->notes, "every second line is blank, which was taken for double spacing; "
                                "put a . on one to make them rows");
    }
    if (pitch > 1) {
        notes_add(&file->notes, "its characters have blanks between them, which were taken for "
                                "spacing; put a . on one to make them floor");
    }
    ascii_note_captions(ascii, range, &file->notes);
    note_padding(ascii, wall, range, spacing, columns, &file->notes);
    return take_ends_from_doors(file, error);
}
