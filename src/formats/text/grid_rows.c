#include "formats/text/grid_rows.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_symbol(Symbol symbol, Symbol wall) {
    return symbol == wall || symbol_is_floor(symbol) || symbol == '~' || symbol_is_marker(symbol);
}

typedef enum {
    ROW_CAPTION, // words, a ruled line, or nothing
    ROW_FLOOR,   // could be a row, with no wall in it
    ROW_FLAWED,  // looks meant as a row, and has a stray character
    ROW_CLEAN,
} RowKind;

static RowKind classify(Line line, Symbol wall) {
    int64_t walls = 0;
    int64_t strays = 0;
    int64_t letters = 0;
    int64_t word = 0;
    int64_t longest_word = 0;
    for (int64_t column = 0; column < line.length; column++) {
        const Symbol symbol = line_at(line, column);
        const bool letter = isalnum(symbol);
        walls += symbol == wall;
        strays += !is_symbol(symbol, wall);
        letters += letter;
        // A repeated letter is more likely a row of goals, or a route drawn in, than a word.
        word = letter ? word + (word == 0 || symbol != line_at(line, column - 1)) : 0;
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
static Symbol wall_symbol(const AsciiText *ascii) {
    Symbol other = 0;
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
    return other ? other : spaced_pluses && !posts ? '+' : '#';
}

// Whether the line next to a drawing belongs to it. A row with a comment after it is classified as
// a caption, but is recognised here because it begins with a full row's worth of drawing.
static bool continues_drawing(const AsciiText *ascii, Symbol wall, int64_t line,
                              int64_t neighbour) {
    if (line < 0 || line >= ascii->line_count) {
        return false;
    }
    const Line row = ascii->lines[line];
    int64_t drawn = 0;
    while (drawn < row.length &&
           (line_at(row, drawn) == wall || symbol_is_floor(line_at(row, drawn)))) {
        drawn++;
    }
    return classify(row, wall) != ROW_CAPTION ||
           (line_at(row, line_indent(row)) == wall && drawn > ascii->lines[neighbour].length);
}

// 2 if every second line is blank, as pasting from some pages leaves it; else 1.
static int64_t line_pitch(const AsciiText *ascii, LineRange range) {
    for (int64_t line = range.first + 1; line <= range.last; line += 2) {
        if (ascii->lines[line].length > 0) {
            return 1;
        }
    }
    return range.last - range.first >= 4 ? 2 : 1;
}

static bool are_plain(const AsciiText *ascii, LineRange range, Symbol wall) {
    bool occurs[SYMBOL_COUNT] = {0};
    for (int64_t line = range.first; line <= range.last; line++) {
        const Line row = ascii_line(ascii, line);
        for (int64_t column = 0; column < row.length; column++) {
            occurs[line_at(row, column)] = true;
        }
    }
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (occurs[symbol] && !is_symbol((Symbol)symbol, wall)) {
            return false;
        }
    }
    return true;
}

GridRows grid_rows_find_drawn(const AsciiText *ascii) {
    const Symbol wall = wall_symbol(ascii);
    LineRange range = {0};
    int64_t drawn = 0;
    int64_t floor_rows = 0; // since the last certain row; they count only if another follows
    for (int64_t line = 0; line < ascii->line_count; line++) {
        const RowKind kind = classify(ascii->lines[line], wall);
        floor_rows += kind == ROW_FLOOR && drawn > 0;
        if (kind == ROW_CLEAN || kind == ROW_FLAWED) {
            range.first = drawn ? range.first : line;
            range.last = line;
            drawn += 1 + floor_rows;
            floor_rows = 0;
        }
    }
    while (drawn && continues_drawing(ascii, wall, range.first - 1, range.first)) {
        drawn += classify(ascii->lines[--range.first], wall) != ROW_CAPTION;
    }
    while (drawn && continues_drawing(ascii, wall, range.last + 1, range.last)) {
        drawn += classify(ascii->lines[++range.last], wall) != ROW_CAPTION;
    }
    return (GridRows){ascii,
                      range,
                      line_pitch(ascii, range),
                      drawn,
                      .drawn_wall = wall,
                      .are_plain = are_plain(ascii, range, wall)};
}

bool grid_rows_have_a_gap(const GridRows *rows) {
    for (int64_t line = rows->range.first; line <= rows->range.last; line += rows->line_pitch) {
        const Line row = ascii_line(rows->ascii, line);
        int64_t column = 0;
        while (column < row.length && symbol_is_among(line_at(row, column), "0123456789 ")) {
            column++;
        }
        if (column == row.length && 2 * column <= ascii_line(rows->ascii, line - 1).length) {
            return true;
        }
    }
    return false;
}

// What the rows of a grid have in common, learnt from some that are equally long.
typedef struct {
    SymbolCounts counts;
    int64_t length;
    bool may_be_short; // blanks are among its symbols, and editors drop those at a line's end
} RowModel;

static bool is_usual(const RowModel *model, Symbol symbol) {
    return model->counts.of[symbol] >= max_i64(2, model->counts.total / 40);
}

// A row that is a little too short or long is taken in, so that it is refused with its place.
static bool fits(const RowModel *model, Line line) {
    int64_t written = 0;
    int64_t usual = 0;
    int64_t digits = 0;
    for (int64_t column = 0; column < line.length; column++) {
        const Symbol symbol = line_at(line, column);
        written += symbol != ' ';
        usual += symbol != ' ' && is_usual(model, symbol);
        digits += isdigit(symbol) != 0;
    }
    const bool is_short = 4 * (int64_t)line.length < 3 * model->length;
    const bool gives_sizes = digits == written && 2 * (int64_t)line.length <= model->length;
    return written > 0 && 2 * usual >= written && line.length <= 2 * model->length &&
           (!is_short || (model->may_be_short && !gives_sizes));
}

// Learns from the lines from `first` on that are as long as it is. Sets `rows` to those that fit,
// with any neighbours that do, back to `earliest`. Returns the next line that is worth a try.
static int64_t find_run(const AsciiText *ascii, int64_t first, int64_t earliest, GridRows *rows) {
    const int64_t length = ascii->lines[first].length;
    const int64_t pitch = ascii_line(ascii, first + 1).length == 0 ? 2 : 1;
    LineRange range = {first, first};
    while (length >= 3 && ascii_line(ascii, range.last + pitch).length == length &&
           (pitch == 1 || ascii_line(ascii, range.last + 1).length == 0)) {
        range.last += pitch;
    }
    const int64_t end = range.last + 1;
    if (range.last - range.first < 2 * pitch - 1) {
        return first + 1;
    }
    RowModel model = {.length = length};
    for (int64_t line = range.first; line <= range.last; line += pitch) {
        const Line row = ascii->lines[line];
        line_count_symbols(row, &model.counts);
        model.may_be_short |=
            memchr(row.text + line_indent(row), ' ', (size_t)(length - line_indent(row))) != NULL;
    }
    while (range.first < range.last && !fits(&model, ascii->lines[range.first])) {
        range.first += pitch;
    }
    while (range.first < range.last && !fits(&model, ascii->lines[range.last])) {
        range.last -= pitch;
    }
    while (range.first - pitch >= earliest && fits(&model, ascii->lines[range.first - pitch]) &&
           (pitch == 1 || ascii->lines[range.first - 1].length == 0)) {
        range.first -= pitch;
    }
    while (fits(&model, ascii_line(ascii, range.last + pitch)) &&
           (pitch == 1 || ascii->lines[range.last + 1].length == 0)) {
        range.last += pitch;
    }
    // A maze is mostly wall and floor. Prose and tables of data have many more symbols.
    const Symbol commonest = symbol_commonest(&model.counts, 0);
    const int64_t two_commonest =
        model.counts.of[commonest] + model.counts.of[symbol_commonest(&model.counts, commonest)];
    const int64_t separators = model.counts.of[','] + model.counts.of[';'] + model.counts.of['"'];
    const int64_t least_sixths = commonest == '#' ? 3 : 4;
    if (6 * two_commonest >= least_sixths * model.counts.total &&
        10 * separators < model.counts.total) {
        *rows = (GridRows){ascii, range, pitch, .count = (range.last - range.first) / pitch + 1};
    }
    return max_i64(end, range.last + 1);
}

GridRows grid_rows_find_alike(const AsciiText *ascii) {
    GridRows best = {.ascii = ascii};
    int64_t copies = 0;
    for (int64_t line = 0, earliest = 0; line < ascii->line_count;) {
        GridRows run = {0};
        const int64_t next = find_run(ascii, line, earliest, &run);
        earliest = next > line + 1 ? next : earliest;
        line = next;
        copies += run.count >= 3 ? run.count : 0;
        // Of a maze and its solved copy, the first is wanted.
        if (run.count >= 3 && 2 * run.count > 3 * best.count) {
            best = run;
        }
    }
    best.other_count = copies - best.count;
    return best;
}

int64_t grid_rows_column_pitch(const GridRows *rows) {
    const AsciiText *ascii = rows->ascii;
    const LineRange range = rows->range;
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
            const Symbol symbol = line_at(row, column);
            run = (rows->drawn_wall ? symbol == rows->drawn_wall : symbol != ' ') ? run + 1 : 0;
            if (run == 3) {
                return pitch;
            }
        }
    }
    return 1;
}
