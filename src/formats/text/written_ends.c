#include "formats/text/written_ends.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_ENTRY = 96 }; // from its key to its second number, without spaces

typedef struct {
    bool is_found;
    Cell cell;        // taking the first number for the row, unless they are labelled
    bool is_labelled; // with x and y, or row and column
} WrittenEnd;

// Copies what follows a place without its spaces, since an entry may run over several lines.
static void copy_entry(const AsciiText *ascii, int64_t line, int64_t column,
                       char entry[LONGEST_ENTRY]) {
    size_t length = 0;
    for (const int64_t end = line + 5; line < end; line++, column = 0) {
        const Line row = ascii_line(ascii, line);
        for (int64_t spaces = 0;
             column < row.length && length + 1 < LONGEST_ENTRY && spaces < LONGEST_ENTRY;
             column++) {
            spaces = isblank(line_at(row, column)) ? spaces + 1 : 0;
            entry[length] = (char)tolower(line_at(row, column));
            length += spaces <= 1;
        }
    }
    entry[length] = '\0';
}

static WrittenEnd parse_entry(const char *cursor) {
    static const char punctuation[] = " \t\"':=,[({";
    WrittenEnd end = {.is_found = true};
    for (int32_t i = 0; i < 2; i++) {
        cursor += strspn(cursor, punctuation);
        const char label = *cursor;
        const bool is_labelled = symbol_is_among((Symbol)label, "xyrc");
        cursor += is_labelled ? strspn(cursor, "xyrowcolumn") : 0;
        cursor += strspn(cursor, punctuation);
        uint64_t number = 0;
        end.is_found &= text_take_number(&cursor, INT32_MAX, &number);
        end.is_labelled |= is_labelled;
        *((is_labelled ? label == 'x' || label == 'c' : i == 1) ? &end.cell.x : &end.cell.y) =
            (int64_t)number;
    }
    return end;
}

static WrittenEnd find_end(const AsciiText *ascii, const char *const *keys) {
    for (int64_t line = 0; line < ascii->line_count; line++) {
        const Line row = ascii->lines[line];
        for (int64_t column = 0; column < row.length; column++) {
            if (!isalpha(line_at(row, column)) || !isalpha(line_at(row, column + 1)) ||
                (column > 0 && isalpha(line_at(row, column - 1)))) {
                continue;
            }
            char entry[LONGEST_ENTRY];
            copy_entry(ascii, line, column, entry);
            for (const char *const *key = keys; *key; key++) {
                const char *cursor = entry;
                const WrittenEnd end =
                    text_take(&cursor, *key) ? parse_entry(cursor) : (WrittenEnd){0};
                if (end.is_found) {
                    return end;
                }
            }
        }
    }
    return (WrittenEnd){0};
}

static bool is_floor(const Maze *maze, Cell cell) {
    return rect_contains(maze->area, cell) && !maze_is_solid(maze, maze_index(maze, cell));
}

static Cell transposed(Cell cell) {
    return (Cell){cell.y, cell.x};
}

static WrittenEnd find_start(const AsciiText *ascii) {
    return find_end(ascii, (const char *[]){"start", "entrance", "entry", NULL});
}

static WrittenEnd find_goal(const AsciiText *ascii) {
    return find_end(ascii, (const char *[]){"goal", "end", "exit", "finish", "target", NULL});
}

Symbol written_ends_symbol(const AsciiText *ascii, const SymbolGrid *grid) {
    const WrittenEnd start = find_start(ascii);
    const WrittenEnd goal = start.is_found ? find_goal(ascii) : start;
    Symbol found = 0;
    for (int32_t turned = 0; goal.is_found && turned <= !start.is_labelled; turned++) {
        const Cell from = turned ? transposed(start.cell) : start.cell;
        const Cell to = turned ? transposed(goal.cell) : goal.cell;
        if (!rect_contains(grid->area, from) || !rect_contains(grid->area, to)) {
            continue;
        }
        const Symbol symbol = symbol_grid_at(grid, from.x, from.y);
        if (symbol == symbol_grid_at(grid, to.x, to.y)) {
            if (found && found != symbol) {
                return 0;
            }
            found = symbol;
        }
    }
    return found;
}

bool written_ends_take(const AsciiText *ascii, MazeFile *file, Error *error) {
    const WrittenEnd start = find_start(ascii);
    const WrittenEnd goal = start.is_found ? find_goal(ascii) : start;
    if (!start.is_found || !goal.is_found) {
        return true;
    }
    const Maze *maze = &file->maze;
    const bool rows_first = is_floor(maze, start.cell) && is_floor(maze, goal.cell);
    const bool columns_first = !start.is_labelled && is_floor(maze, transposed(start.cell)) &&
                               is_floor(maze, transposed(goal.cell));
    if (!rows_first && !columns_first) {
        notes_add(&file->notes, "the ends that are written beside the grid are not on its floor, "
                                "counting from 0, and were passed over");
        return true;
    }
    const bool is_symmetric = start.cell.x == start.cell.y && goal.cell.x == goal.cell.y;
    if (rows_first && columns_first && !is_symmetric) {
        notes_add(&file->notes, "the ends that are written beside the grid were read as row, then "
                                "column; choose others with --from and --to");
    }
    ends_set_start(&file->ends, rows_first ? start.cell : transposed(start.cell));
    return ends_add_goal(&file->ends, rows_first ? goal.cell : transposed(goal.cell), error);
}
