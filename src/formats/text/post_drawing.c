// Reads drawings with posts and thin walls, as in `+--+`, `+---+` and micromouse's `o---o`.
#include "formats/assumed_ends.h"
#include "formats/text/ascii_text.h"

#include <assert.h>
#include <inttypes.h>

typedef struct {
    const AsciiText *ascii;
    MazeFile *file;
    int64_t left;  // the column of the first post
    int64_t pitch; // columns from post to post
    LineRange drawn;
    Gaps gaps;
    Error *error;
} Reader;

static bool is_post(char symbol) {
    return symbol == '+' || symbol == 'o' || symbol == 'O';
}

static bool is_open(char symbol) {
    return ascii_is_floor(symbol) || ascii_is_marker(symbol);
}

// Whether a line is a row of posts, perhaps with a typing error, rather than a title that begins
// with an O.
static bool is_post_row(Line line) {
    const int64_t indent = line_indent(line);
    int64_t posts = 0;
    int64_t strays = 0;
    for (int64_t column = indent; column < line.length; column++) {
        const char symbol = line.text[column];
        posts += is_post(symbol);
        strays += !is_post(symbol) && symbol != '-' && !ascii_is_floor(symbol);
    }
    return is_post(line_at(line, indent)) && !is_post(line_at(line, indent + 1)) && posts >= 2 &&
           strays < posts;
}

int64_t post_drawing_find(const AsciiText *ascii, LineRange *range) {
    int64_t rows = 0;
    for (int64_t line = 0; line < ascii->line_count; line++) {
        if (is_post_row(ascii->lines[line])) {
            range->first = rows++ ? range->first : line;
            range->last = line;
        }
    }
    return rows < 2 ? 0 : 2 * rows - 1;
}

// Opens an edge of `cell`. One in the outer wall stays shut, and is remembered as a gap.
static void open_edge(Reader *reader, Cell cell, Direction direction) {
    Maze *maze = &reader->file->maze;
    if (rect_contains(maze->area, grid_neighbour(GRID_SQUARE, cell, direction))) {
        maze_open(maze, maze_index(maze, cell), direction);
    } else {
        gaps_add(&reader->gaps, cell);
    }
}

// Reads a character that should be floor or a marker. A marker on an edge belongs to the cell
// beside it.
static bool read_floor(Reader *reader, int64_t line, int64_t column, Cell cell,
                       const char *expected) {
    const char symbol = line_at(reader->ascii->lines[line], column);
    if (!is_open(symbol)) {
        return ascii_refuse(reader->ascii, line, column, expected, reader->error);
    }
    return ascii_is_floor(symbol) ||
           ascii_take_marker(reader->ascii, line, symbol, cell, &reader->file->ends, reader->error);
}

static bool refuse_length(const Reader *reader, int64_t line, int64_t expected) {
    return FAIL(reader->error,
                "%s:%" PRId64 ": this row has %" PRId64 " columns, and the first has %" PRId64,
                reader->ascii->name, line + 1, reader->ascii->lines[line].length, expected);
}

static bool check_extent(const Reader *reader, int64_t line) {
    const Line row = reader->ascii->lines[line];
    const int64_t end = reader->left + reader->file->maze.area.width * reader->pitch + 1;
    if (row.length > 0 && line_indent(row) < reader->left) {
        return ascii_refuse(reader->ascii, line, line_indent(row),
                            "the drawing has not begun, going by its first row", reader->error);
    }
    return row.length <= end || refuse_length(reader, line, end);
}

// The posts and walls above the cells of row `y`.
static bool read_post_row(Reader *reader, int64_t line, int64_t y) {
    const Line row = reader->ascii->lines[line];
    const Rect area = reader->file->maze.area;
    for (int64_t x = 0; x < area.width; x++) {
        const int64_t post = reader->left + x * reader->pitch;
        const Cell cell = {x, min_i64(y, area.height - 1)};
        const bool wall = line_at(row, post + 1) == '-';
        for (int64_t column = post + 1; column < post + reader->pitch; column++) {
            if (wall && line_at(row, column) != '-') {
                return ascii_refuse(reader->ascii, line, column, "a wall should go on with -",
                                    reader->error);
            }
            if (!wall && !read_floor(reader, line, column, cell, "a gap between posts is blank")) {
                return false;
            }
        }
        // Some drawings leave out a post that no wall meets, or run a wall straight through it.
        const char next_post = line_at(row, post + reader->pitch);
        if (!is_post(next_post) &&
            ((next_post != ' ' && next_post != '-') || x + 1 == area.width)) {
            return ascii_refuse(reader->ascii, line, post + reader->pitch,
                                "a post (+ or o) belongs", reader->error);
        }
        if (!wall) {
            open_edge(reader, cell, y < area.height ? SQUARE_NORTH : SQUARE_SOUTH);
        }
    }
    return true;
}

static bool read_cell_row(Reader *reader, int64_t line, int64_t y) {
    const int64_t width = reader->file->maze.area.width;
    for (int64_t column = 0; column <= width * reader->pitch; column++) {
        const int64_t x = column / reader->pitch;
        const Cell cell = {min_i64(x, width - 1), y};
        const bool between_cells = column % reader->pitch == 0;
        if (between_cells && line_at(reader->ascii->lines[line], reader->left + column) == '|') {
            continue;
        }
        if (!read_floor(reader, line, reader->left + column, cell,
                        between_cells
                            ? "a wall (|) or a space belongs"
                            : "a cell is blank, or holds S for the start or G for a goal")) {
            return false;
        }
        if (between_cells) {
            open_edge(reader, cell, x < width ? SQUARE_WEST : EAST);
        }
    }
    return true;
}

// Fails if the line just outside the range is a row of cells, whose row of posts is then missing.
static bool check_uncut(const Reader *reader, int64_t line) {
    const AsciiText *ascii = reader->ascii;
    return line < 0 || line >= ascii->line_count ||
           line_at(ascii->lines[line], reader->left) != '|' ||
           FAIL(reader->error,
                "%s:%" PRId64 ": these cells lack a row of posts beside them; is "
                "the file cut short?",
                ascii->name, line + 1);
}

// A line of nothing but markers, just above or below the drawing, labels the doors there.
static bool read_door_labels(Reader *reader, int64_t line, int64_t y) {
    const AsciiText *ascii = reader->ascii;
    const Line labels = line >= 0 && line < ascii->line_count ? ascii->lines[line] : (Line){"", 0};
    const int64_t width = reader->file->maze.area.width;
    for (int64_t column = 0; column < labels.length; column++) {
        const bool stands_alone =
            ascii_is_marker(labels.text[column]) && line_at(labels, column + 1) == ' ';
        const bool over_a_cell =
            column > reader->left && column < reader->left + width * reader->pitch;
        if (labels.text[column] != ' ' && !(stands_alone && over_a_cell)) {
            return true;
        }
    }
    for (int64_t column = 0; column < labels.length; column++) {
        if (!read_floor(reader, line, column, (Cell){(column - reader->left) / reader->pitch, y},
                        "")) {
            return false;
        }
    }
    reader->drawn.first = labels.length ? min_i64(reader->drawn.first, line) : reader->drawn.first;
    reader->drawn.last = labels.length ? max_i64(reader->drawn.last, line) : reader->drawn.last;
    return true;
}

static bool measure(Reader *reader, LineRange range, Rect *area) {
    const AsciiText *ascii = reader->ascii;
    const Line top = ascii->lines[range.first];
    reader->left = line_indent(top);
    reader->pitch = 2;
    while (!is_post(top.text[reader->left + reader->pitch])) {
        reader->pitch++;
    }
    for (int64_t line = range.first; line <= range.last; line++) {
        const bool posts_due = (line - range.first) % 2 == 0;
        if (posts_due != is_post_row(ascii->lines[line])) {
            return FAIL(reader->error,
                        "%s:%" PRId64 ": a row of %s belongs here, since rows of "
                        "posts and of cells take turns",
                        ascii->name, line + 1, posts_due ? "posts" : "cells");
        }
        if (ascii->lines[line].length == 0 && range.last - range.first > 2) {
            return FAIL(reader->error,
                        "%s:%" PRId64 ": a blank line inside a drawing; keep one maze to a file",
                        ascii->name, line + 1);
        }
        if (posts_due && ascii->lines[line].length != top.length) {
            return refuse_length(reader, line, top.length);
        }
    }
    // The width is rounded up, so that stray characters at the end of a row are read as one more
    // cell, and refused there.
    *area = (Rect){.width = (top.length - reader->left + reader->pitch - 2) / reader->pitch,
                   .height = (range.last - range.first) / 2};
    return check_uncut(reader, range.first - 1) && check_uncut(reader, range.last + 1);
}

bool post_drawing_read(const AsciiText *ascii, LineRange range, MazeFile *file, Error *error) {
    assert(range.first < range.last && is_post_row(ascii->lines[range.first]));
    Reader reader = {.ascii = ascii, .file = file, .drawn = range, .error = error};
    Rect area;
    if (!measure(&reader, range, &area) ||
        !maze_create(&file->maze, GRID_SQUARE, area, PLANES_PLAIN, error)) {
        return false;
    }
    for (int64_t row = 0; row <= 2 * area.height; row++) {
        const int64_t line = range.first + row;
        if (!check_extent(&reader, line) || !(row % 2 ? read_cell_row(&reader, line, row / 2)
                                                      : read_post_row(&reader, line, row / 2))) {
            return false;
        }
    }
    if (!read_door_labels(&reader, range.first - 1, 0) ||
        !read_door_labels(&reader, range.last + 1, area.height - 1)) {
        return false;
    }
    ascii_note_captions(ascii, reader.drawn, &file->notes);
    return assume_ends(file, &reader.gaps, error);
}
