#include "formats/text/post_drawing.h"

#include "formats/assumed_ends.h"
#include "formats/text/grid_marks.h"

#include <ctype.h>
#include <inttypes.h>

typedef struct {
    const AsciiText *ascii;
    MazeFile *file;
    PostGrid grid;
    Marks marks; // besides the usual markers
    bool has_things;
    LineRange drawn;
    Gaps gaps;
    Error *error;
} Reader;

static bool is_thing(Symbol symbol) {
    return (isalnum(symbol) || symbol_is_among(symbol, "@$<>^")) && !symbol_is_marker(symbol) &&
           !symbol_is_post(symbol);
}

static bool is_marker(const Reader *reader, Symbol symbol) {
    return symbol_is_marker(symbol) ||
           (symbol && (symbol == reader->marks.start || symbol == reader->marks.goal));
}

static bool has_words(const AsciiText *ascii, LineRange range) {
    for (int64_t line = range.first; line <= range.last; line++) {
        const Line row = ascii->lines[line];
        for (int64_t column = 1; column < row.length; column++) {
            if (is_thing(line_at(row, column - 1)) && is_thing(line_at(row, column))) {
                return true;
            }
        }
    }
    return false;
}

// Letters, digits and arrows that stand in a few of the cells are things to collect, or a route.
// Any that occurs once may mark an end that no usual marker does.
static void find_things(Reader *reader) {
    const LineRange range = reader->grid.range;
    SymbolStats stats = {0};
    for (int64_t line = range.first; line <= range.last; line++) {
        line_count_symbols(reader->ascii->lines[line], &stats.all);
    }
    Legend legend = {0};
    int64_t things = 0;
    for (int32_t i = 0; i < SYMBOL_COUNT; i++) {
        const bool may_mark = is_thing((Symbol)i) || symbol_is_marker((Symbol)i);
        legend.of[i] = may_mark ? ROLE_FLOOR : ROLE_WALL;
        things += is_thing((Symbol)i) ? stats.all.of[i] : 0;
    }
    reader->has_things = things > 0 &&
                         (double)things <= 2 + rect_cell_count(reader->grid.area) / 4 &&
                         !has_words(reader->ascii, range);
    reader->marks = reader->has_things ? grid_marks_find(&stats, &legend) : (Marks){0};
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
    const Symbol symbol = line_at(reader->ascii->lines[line], column);
    if (symbol_is_floor(symbol)) {
        return true;
    }
    if (!is_marker(reader, symbol)) {
        // On an inner edge, a letter such as I or l is more likely a wall.
        const bool is_inside = (column - reader->grid.left) % reader->grid.column_pitch != 0 &&
                               (line - reader->grid.range.first) % reader->grid.line_pitch != 0;
        return (reader->has_things && is_thing(symbol) && is_inside) ||
               ascii_refuse(reader->ascii, line, column, expected, reader->error);
    }
    return ascii_take_end(reader->ascii, line,
                          symbol_is_start(symbol) || symbol == reader->marks.start, cell,
                          &reader->file->ends, reader->error);
}

static bool check_extent(const Reader *reader, int64_t line) {
    const PostGrid *grid = &reader->grid;
    const Line row = reader->ascii->lines[line];
    const int64_t end = grid->left + grid->area.width * grid->column_pitch + 1;
    if (row.length > 0 && line_indent(row) < grid->left) {
        return ascii_refuse(reader->ascii, line, line_indent(row),
                            "the drawing has not begun, going by its first row", reader->error);
    }
    return row.length <= end ||
           FAIL(reader->error,
                "%s:%" PRId32 ": this row has %" PRId32 " columns, and the first has %" PRId64,
                reader->ascii->name, row.number, row.length, end);
}

// Some drawings leave out a post that no wall meets, or run a wall straight through it.
static bool check_post(const Reader *reader, int64_t line, int64_t column, bool is_last) {
    const Symbol post = line_at(reader->ascii->lines[line], column);
    return !reader->grid.has_posts || symbol_is_post(post) ||
           ((post == ' ' || post == '-') && !is_last) ||
           ascii_refuse(reader->ascii, line, column, "a post (+ or o) belongs", reader->error);
}

// Reads what lies between the post at `column` and the next. An underscore is on the line of the
// cell above it, so a marker beside it is that cell's, and is read with the cells.
static bool read_level_edge(Reader *reader, int64_t line, int64_t column, Cell cell,
                            bool *is_wall) {
    const Line row = reader->ascii->lines[line];
    const int64_t end = column + reader->grid.column_pitch;
    bool has_underscore = false;
    for (int64_t i = column + 1; i < end; i++) {
        has_underscore |= line_at(row, i) == '_';
    }
    const bool is_shared = reader->grid.shares_lines && line > reader->grid.range.first;
    *is_wall = has_underscore || symbol_is_level_line(line_at(row, column + 1));
    for (int64_t i = column + 1; i < end; i++) {
        const Symbol symbol = line_at(row, i);
        if (is_shared && is_marker(reader, symbol)) {
            continue;
        }
        if (*is_wall && !symbol_is_level_line(symbol)) {
            return ascii_refuse(reader->ascii, line, i, "a wall should go on to the next post",
                                reader->error);
        }
        if (!*is_wall && !read_floor(reader, line, i, cell, "a gap between posts is blank")) {
            return false;
        }
    }
    return true;
}

// The posts and walls above the cells of row `y`.
static bool read_post_row(Reader *reader, int64_t line, int64_t y) {
    const PostGrid *grid = &reader->grid;
    const Rect area = grid->area;
    for (int64_t x = 0; x < area.width; x++) {
        const int64_t post = grid->left + x * grid->column_pitch;
        const Cell cell = {x, min_i64(y, area.height - 1)};
        bool is_wall = false;
        if (!read_level_edge(reader, line, post, cell, &is_wall) ||
            !check_post(reader, line, post + grid->column_pitch, x + 1 == area.width)) {
            return false;
        }
        if (!is_wall) {
            open_edge(reader, cell, y < area.height ? SQUARE_NORTH : SQUARE_SOUTH);
        }
    }
    return true;
}

// One line of the cells of row `y`. The first of their lines says where the walls are.
static bool read_cell_row(Reader *reader, int64_t line, int64_t y, bool is_first) {
    const PostGrid *grid = &reader->grid;
    const int64_t width = grid->area.width;
    const bool is_shared = (line - grid->range.first) % grid->line_pitch == 0;
    for (int64_t column = 0; column <= width * grid->column_pitch; column++) {
        const int64_t x = column / grid->column_pitch;
        const Cell cell = {min_i64(x, width - 1), y};
        const bool between_cells = column % grid->column_pitch == 0;
        const Symbol symbol = line_at(reader->ascii->lines[line], grid->left + column);
        const bool is_wall = between_cells && directions_have(symbol_arms(symbol), SQUARE_NORTH);
        if (between_cells && !is_first &&
            is_wall != symbol_is_upright_line(
                           line_at(reader->ascii->lines[line - 1], grid->left + column))) {
            return ascii_refuse(reader->ascii, line, grid->left + column,
                                "a wall or a gap should go on to the next post", reader->error);
        }
        if (is_wall) {
            continue;
        }
        if (!(is_shared && symbol_arms(symbol)) &&
            !read_floor(reader, line, grid->left + column, cell,
                        between_cells
                            ? "a wall (|) or a space belongs"
                            : "a cell is blank, or holds S for the start or G for a goal")) {
            return false;
        }
        if (between_cells && is_first) {
            open_edge(reader, cell, x < width ? SQUARE_WEST : EAST);
        }
    }
    return true;
}

static bool read_line(Reader *reader, int64_t line) {
    const int64_t pitch = reader->grid.line_pitch;
    const int64_t row = line - reader->grid.range.first;
    const bool has_cells = reader->grid.shares_lines ? row > 0 : row % pitch != 0;
    return check_extent(reader, line) &&
           (!has_cells || read_cell_row(reader, line, (row - 1) / pitch, (row - 1) % pitch == 0)) &&
           (row % pitch != 0 || read_post_row(reader, line, row / pitch));
}

// Fails if the line just outside the range is a row of cells, whose row of posts is then missing.
static bool check_uncut(const Reader *reader, int64_t line) {
    const Line row = ascii_line(reader->ascii, line);
    return line_at(row, reader->grid.left) != '|' ||
           FAIL(reader->error,
                "%s:%" PRId32 ": these cells lack a row of posts beside them; is "
                "the file cut short?",
                reader->ascii->name, row.number);
}

// A line of nothing but markers, just above or below the drawing, labels the doors there.
static bool read_door_labels(Reader *reader, int64_t line, int64_t y) {
    const Line labels = ascii_line(reader->ascii, line);
    const int64_t left = reader->grid.left;
    const int64_t pitch = reader->grid.column_pitch;
    for (int64_t column = 0; column < labels.length; column++) {
        const bool stands_alone =
            symbol_is_marker(line_at(labels, column)) && line_at(labels, column + 1) == ' ';
        const bool over_a_cell = column > left && column < left + reader->grid.area.width * pitch;
        if (labels.text[column] != ' ' && !(stands_alone && over_a_cell)) {
            return true;
        }
    }
    for (int64_t column = 0; column < labels.length; column++) {
        if (!read_floor(reader, line, column, (Cell){(column - left) / pitch, y}, "")) {
            return false;
        }
    }
    reader->drawn.first = labels.length ? min_i64(reader->drawn.first, line) : reader->drawn.first;
    reader->drawn.last = labels.length ? max_i64(reader->drawn.last, line) : reader->drawn.last;
    return true;
}

// Lettering made of lines and underscores is no maze, and shows it by its open outline.
static bool check_outline(const Reader *reader) {
    const Rect area = reader->grid.area;
    return reader->grid.has_posts || reader->gaps.count <= 2 + (area.width + area.height) / 4 ||
           FAIL_AS(reader->error, ERROR_NOT_A_MAZE,
                   "%s: no maze found in it; its lines have no outer wall", reader->ascii->name);
}

bool post_drawing_read(const AsciiText *ascii, PostGrid grid, MazeFile *file, Error *error) {
    if (grid.has_posts && !post_grid_measure(ascii, &grid, error)) {
        return false;
    }
    const LineRange range = grid.range;
    Reader reader = {ascii, file, grid, .drawn = range, .error = error};
    find_things(&reader);
    if (!check_uncut(&reader, range.first - 1) || !check_uncut(&reader, range.last + 1) ||
        !ascii_check_size(ascii, grid.area, error) ||
        !maze_create(&file->maze, GRID_SQUARE, grid.area, PLANES_PLAIN, error)) {
        return false;
    }
    for (int64_t line = range.first; line <= range.last; line++) {
        if (!read_line(&reader, line)) {
            return false;
        }
    }
    if (!check_outline(&reader) || !read_door_labels(&reader, range.first - 1, 0) ||
        !read_door_labels(&reader, range.last + 1, grid.area.height - 1)) {
        return false;
    }
    ascii_note_captions(ascii, reader.drawn, &file->notes);
    return assume_ends(file, &reader.gaps, error);
}
