// Finds the maze in a text: a grid of symbols, packed or as a table, or a drawing with thin walls.
// Each kind is looked for, and the one that explains the most lines is read.
#include "formats/text/text_read.h"

#include "formats/text/grid_read.h"
#include "formats/text/post_drawing.h"
#include "formats/text/table.h"

#include <ctype.h>
#include <string.h>

bool text_recognise(const Input *input) {
    return !memchr(input->head, 0, input->head_size);
}

static int64_t written_lines(const AsciiText *ascii) {
    int64_t count = 0;
    for (int64_t line = 0; line < ascii->line_count; line++) {
        count += ascii->lines[line].length > 0;
    }
    return count;
}

// A maze file may have a few lines of title. A README may have a few lines that look like a maze.
static bool check_not_prose(const AsciiText *ascii, int64_t drawn_lines, Error *error) {
    enum { CAPTION_ALLOWANCE = 12 };
    const int64_t allowance = drawn_lines < 3 ? 1 : max_i64(drawn_lines, CAPTION_ALLOWANCE);
    return (drawn_lines > 0 && written_lines(ascii) - drawn_lines <= allowance) ||
           FAIL_AS(error, ERROR_NOT_A_MAZE,
                   "%s: %s; expected a grid of symbols such as # or 0 and 1, a drawing with lines "
                   "such as +--+, JSON, or a Moving AI or micromouse file",
                   ascii->name, ascii->line_count ? "no maze found in it" : "it is empty");
}

// Whether a line is like `x1,y1,x2,y2`.
static bool names_columns(Line line) {
    for (int64_t column = 0; column < line.length; column++) {
        if (!isalnum(line_at(line, column)) && !symbol_is_among(line_at(line, column), ",_ ")) {
            return false;
        }
    }
    return isalpha(line_at(line, 0)) && memchr(line.text, ',', (size_t)line.length);
}

// A narrow table of numbers is a list of cells or of walls, such as a route file.
static bool lists_coordinates(const AsciiText *whole, const GridRows *rows) {
    const Line first = ascii_line(rows->ascii, rows->range.first);
    const Line above = ascii_line(whole, first.number - 2);
    return isdigit(line_at(first, 0)) &&
           (first.length <= 3 || (first.length <= 5 && names_columns(above)));
}

// The lines of a file that its table covers, which are more than its rows in pretty-printed JSON.
static int64_t lines_covered(const AsciiText *whole, const GridRows *table) {
    if (table->count == 0) {
        return 0;
    }
    const Line *rows = table->ascii->lines;
    const int64_t span = rows[table->range.last].number - rows[table->range.first].number;
    const int64_t covered = (span + span / (table->count - 1)) / table->line_pitch;
    return max_i64(table->count + table->other_count, min_i64(covered, written_lines(whole)));
}

// Text that only loosely resembles a maze, and cannot be read as one, is skipped in a folder.
static bool fail_as_not_a_maze(bool ok, Error *error) {
    if (!ok && error->kind == ERROR_FAILED) {
        error->kind = ERROR_NOT_A_MAZE;
    }
    return ok;
}

// A post drawing may have been saved from a spreadsheet, with a character in each field.
static bool is_drawn_in_table(const AsciiText *packed, const PostGrid *posts) {
    const Line top = ascii_line(packed, posts->range.first);
    return posts->count > 0 && line_at(top, 0) == '+' && memchr(top.text, '-', (size_t)top.length);
}

static bool read_table(const AsciiText *ascii, const GridRows *table, MazeFile *file,
                       Error *error) {
    const bool is_list = !file->options.wall && lists_coordinates(ascii, table);
    return check_not_prose(ascii, is_list ? 0 : lines_covered(ascii, table), error) &&
           fail_as_not_a_maze(grid_read(ascii, table, file, error), error);
}

static bool read_any_symbols(const AsciiText *ascii, const AsciiText *packed, const GridRows *drawn,
                             const PostGrid *posts, MazeFile *file, Error *error) {
    const PostGrid packed_posts =
        file->options.wall ? (PostGrid){0} : post_grid_find_by_posts(packed);
    if (is_drawn_in_table(packed, &packed_posts) && packed_posts.count > posts->count) {
        return check_not_prose(ascii, packed_posts.count, error) &&
               post_drawing_read(packed, packed_posts, file, error);
    }
    const GridRows alike = grid_rows_find_alike(ascii);
    const GridRows table = grid_rows_find_alike(packed);
    const bool is_plain = drawn->are_plain;
    // Only in a plain drawing is an empty line a row. Elsewhere it parts two grids.
    const int64_t drawn_lines = is_plain || !grid_rows_have_a_gap(drawn) ? drawn->count : 0;
    const int64_t packed_lines = max_i64(drawn_lines, alike.count);
    const PostGrid walls = file->options.wall ? (PostGrid){0} : post_grid_find_by_walls(ascii);
    if (walls.count >= max_i64(packed_lines, table.count) && walls.count > posts->count) {
        return check_not_prose(ascii, walls.count, error) &&
               fail_as_not_a_maze(post_drawing_read(ascii, walls, file, error), error);
    }
    if (table.count > 0 && table.count >= max_i64(packed_lines, posts->count) &&
        !(is_plain && drawn_lines == table.count)) {
        return read_table(ascii, &table, file, error);
    }
    if (posts->count > drawn->count && 2 * posts->count > alike.count) {
        return check_not_prose(ascii, posts->count, error) &&
               post_drawing_read(ascii, *posts, file, error);
    }
    if (alike.count > drawn_lines) {
        return check_not_prose(ascii, alike.count + alike.other_count, error) &&
               fail_as_not_a_maze(grid_read(ascii, &alike, file, error), error);
    }
    return check_not_prose(ascii, drawn->count, error) && grid_read(ascii, drawn, file, error);
}

static bool read_ascii(const AsciiText *ascii, MazeFile *file, Error *error) {
    const GridRows drawn = grid_rows_find_drawn(ascii);
    PostGrid posts = file->options.wall ? (PostGrid){0} : post_grid_find_by_posts(ascii);
    // A block drawing with walls of + also looks like rows of posts, each of which counts as two
    // lines. So that count is limited to the number of lines that the posts span.
    posts.count = min_i64(posts.count, posts.range.last - posts.range.first + 1);
    const bool fills_the_file = 2 * max_i64(drawn.count, posts.count) > written_lines(ascii);
    if (fills_the_file && posts.count > drawn.count) {
        return post_drawing_read(ascii, posts, file, error);
    }
    if (fills_the_file && drawn.are_plain) {
        return grid_read(ascii, &drawn, file, error);
    }
    AsciiText packed;
    const bool ok = table_pack(ascii, &packed, error) &&
                    read_any_symbols(ascii, &packed, &drawn, &posts, file, error);
    ascii_destroy(&packed);
    return ok;
}

bool text_read(Input *input, MazeFile *file, Error *error) {
    return ascii_read(input, read_ascii, file, error);
}

static bool read_table_only(const AsciiText *ascii, MazeFile *file, Error *error) {
    AsciiText packed;
    bool ok = table_pack(ascii, &packed, error);
    const GridRows table = grid_rows_find_alike(&packed);
    ok = ok && table.count > 0 && !lists_coordinates(ascii, &table) &&
         fail_as_not_a_maze(grid_read(ascii, &table, file, error), error);
    ascii_destroy(&packed);
    return ok;
}

bool table_read(Input *input, MazeFile *file, Error *error) {
    return ascii_read(input, read_table_only, file, error);
}
