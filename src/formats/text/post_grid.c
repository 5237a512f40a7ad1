#include "formats/text/post_grid.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Whether a line is a row of posts, perhaps with a typing error, rather than a title that begins
// with an O.
static bool is_post_row(Line line) {
    const int64_t indent = line_indent(line);
    if (!symbol_is_post(line_at(line, indent)) || symbol_is_post(line_at(line, indent + 1))) {
        return false;
    }
    int64_t posts = 0;
    int64_t strays = 0;
    for (int64_t column = indent; column < line.length; column++) {
        const Symbol symbol = line_at(line, column);
        posts += symbol_is_post(symbol);
        strays += !symbol_is_post(symbol) && symbol_arms(symbol) != symbol_arms('-') &&
                  !symbol_is_floor(symbol);
    }
    return posts >= 2 && strays < posts;
}

PostGrid post_grid_find_by_posts(const AsciiText *ascii) {
    PostGrid grid = {.has_posts = true, .line_pitch = 2};
    int64_t rows = 0;
    int64_t spacing = 0;
    for (int64_t line = 0; line < ascii->line_count; line++) {
        if (is_post_row(ascii->lines[line])) {
            grid.range.first = rows++ ? grid.range.first : line;
            grid.range.last = line;
            spacing = gcd_i64(spacing, line - grid.range.first);
        }
    }
    // Cells may be several lines high, if enough rows agree that it is no slip.
    if (rows >= 3 && spacing > 2 && grid.range.last - grid.range.first == (rows - 1) * spacing) {
        grid.line_pitch = spacing;
    }
    grid.count = rows < 2 ? 0 : grid.line_pitch * (rows - 1) + 1;
    return grid;
}

bool post_grid_measure(const AsciiText *ascii, PostGrid *grid, Error *error) {
    const LineRange range = grid->range;
    const Line top = ascii->lines[range.first];
    grid->left = line_indent(top);
    int64_t pitch = 2;
    while (!symbol_is_post(line_at(top, grid->left + pitch))) {
        pitch++;
    }
    for (int64_t line = range.first; line <= range.last; line++) {
        const Line row = ascii->lines[line];
        const bool posts_due = (line - range.first) % grid->line_pitch == 0;
        if (posts_due != is_post_row(row)) {
            return FAIL(error,
                        "%s:%" PRId32 ": a row of %s belongs here, since rows of "
                        "posts and of cells take turns",
                        ascii->name, row.number, posts_due ? "posts" : "cells");
        }
        if (row.length == 0 && range.last - range.first > 2) {
            return FAIL(error,
                        "%s:%" PRId32 ": a blank line inside a drawing; keep one maze to a file",
                        ascii->name, row.number);
        }
        if (posts_due && row.length != top.length) {
            return FAIL(error,
                        "%s:%" PRId32 ": this row has %" PRId32
                        " columns, and the first has %" PRId32,
                        ascii->name, row.number, row.length, top.length);
        }
    }
    // The width is rounded up, so that stray characters at the end of a row are read as one more
    // cell, and refused there.
    grid->column_pitch = pitch;
    grid->area = (Rect){.width = (top.length - grid->left + pitch - 2) / pitch,
                        .height = (range.last - range.first) / grid->line_pitch};
    return true;
}

// Whether a line is made of walls, posts and markers. One with no wall may be a row of bare posts.
static bool is_drawn(Line line, bool *has_wall) {
    int64_t walls = 0;
    for (int64_t column = 0; column < line.length; column++) {
        const Symbol symbol = line_at(line, column);
        const Symbol next = line_at(line, column + 1);
        walls += symbol_arms(symbol) != 0;
        if ((isalnum(symbol) && isalnum(next)) || (symbol == '#' && next == '#')) {
            return false;
        }
    }
    *has_wall = walls > 0;
    return line.length > 0;
}

static LineRange longest_drawn_run(const AsciiText *ascii) {
    LineRange best = {0, -1};
    int64_t first = -1;
    for (int64_t line = 0; line < ascii->line_count; line++) {
        bool has_wall = false;
        // Where there are no posts, a line with no walls on it is empty.
        const Line next = ascii_line(ascii, line + 1);
        const bool is_bare =
            ascii->lines[line].length == 0 && line_at(next, line_indent(next)) == '|';
        if (!is_bare && !is_drawn(ascii->lines[line], &has_wall)) {
            first = -1;
        } else if (has_wall) {
            first = first < 0 ? line : first;
            best = line - first > best.last - best.first ? (LineRange){first, line} : best;
        }
    }
    return best;
}

// What the walls of a drawing say about its grid.
typedef struct {
    int64_t left, right; // the columns of the outermost upright walls
    int64_t column_pitch, line_pitch;
    int64_t last_level; // the last line that has a level wall
    SymbolCounts counts;
} WallSpacing;

static bool has_same_uprights(Line a, Line b) {
    for (int64_t column = 0; column < max_i64(a.length, b.length); column++) {
        if (symbol_is_upright_line(line_at(a, column)) !=
            symbol_is_upright_line(line_at(b, column))) {
            return false;
        }
    }
    return true;
}

// Whether a symbol belongs on a line of posts: a level wall, or the end of an upright one.
static bool marks_post_line(Symbol symbol) {
    return symbol_arms(symbol) && symbol_arms(symbol) != symbol_arms('|');
}

static WallSpacing measure_walls(const AsciiText *ascii, LineRange range) {
    WallSpacing found = {.left = INT64_MAX, .right = -1};
    const Line top = ascii_line(ascii, range.first);
    const bool has_underscores = memchr(top.text, '_', (size_t)top.length) != NULL;
    for (int64_t line = range.first; line <= range.last; line++) {
        const Line row = ascii->lines[line];
        line_count_symbols(row, &found.counts);
        // Underscores lie at the foot of a line, and so do the posts at which upright walls end.
        const Symbol first = line_at(row, line_indent(top));
        bool has_posts = has_underscores ? !has_same_uprights(row, ascii_line(ascii, line + 1))
                                         : first != ' ' && first != '.' && !symbol_arms(first) &&
                                               !symbol_is_marker(first);
        for (int64_t column = 0; column < row.length; column++) {
            const Symbol symbol = line_at(row, column);
            if (symbol_arms(symbol) && symbol_arms(symbol) != symbol_arms('-')) {
                found.column_pitch =
                    found.right < 0 ? 0 : gcd_i64(found.column_pitch, llabs(column - found.right));
                found.left = min_i64(found.left, column);
                found.right = max_i64(found.right, column);
            }
            has_posts |= marks_post_line(symbol);
            found.last_level = symbol_is_level_line(symbol) ? line : found.last_level;
        }
        found.line_pitch = gcd_i64(found.line_pitch, has_posts ? line - range.first : 0);
    }
    return found;
}

// Where no upright wall stands between two columns of cells, only the posts of the top line tell
// them apart.
static int64_t refine_pitch(Line top, const WallSpacing *found) {
    int64_t pitch = found->column_pitch;
    for (int64_t column = found->left + 1; column < found->right; column++) {
        if (!symbol_arms(line_at(top, column)) && symbol_arms(line_at(top, column - 1)) &&
            symbol_arms(line_at(top, column + 1)) && gcd_i64(pitch, column - found->left) > 1) {
            pitch = gcd_i64(pitch, column - found->left);
        }
    }
    return pitch;
}

// Cells with no line of their own are drawn with underscores, or with nothing but box-drawing
// characters. Any other such drawing has walls that are whole blocks.
static bool may_be_compact(const SymbolCounts *counts) {
    int64_t boxes = 0;
    for (int32_t symbol = SYMBOL_BOX; symbol < SYMBOL_NAMED; symbol++) {
        boxes += counts->of[symbol];
    }
    return boxes + counts->of[' '] == counts->total || (counts->of['_'] > 0 && !counts->of['-']);
}

PostGrid post_grid_find_by_walls(const AsciiText *ascii) {
    const LineRange range = longest_drawn_run(ascii);
    const WallSpacing found = measure_walls(ascii, range);
    if (range.last - range.first < 2 || found.column_pitch < 2 || found.last_level != range.last ||
        (found.line_pitch == 1 && !may_be_compact(&found.counts))) {
        return (PostGrid){0};
    }
    const int64_t pitch = refine_pitch(ascii->lines[range.first], &found);
    const Rect area = {0, 0, (found.right - found.left) / pitch,
                       (range.last - range.first) / found.line_pitch};
    if (area.width < 2 || area.height < 2) {
        return (PostGrid){0};
    }
    return (PostGrid){.range = range,
                      .count = range.last - range.first + 1,
                      .left = found.left,
                      .column_pitch = pitch,
                      .line_pitch = found.line_pitch,
                      .shares_lines = found.line_pitch == 1 ||
                                      (found.counts.of['_'] > 0 &&
                                       line_at(ascii->lines[range.last], found.left) == '|'),
                      .area = area};
}
