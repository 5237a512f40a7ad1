#include "formats/text/symbol_grid.h"

#include <ctype.h>
#include <string.h>

SymbolGrid symbol_grid_measure(const GridRows *rows, bool indent_is_floor) {
    const Line *lines = rows->ascii->lines;
    const int64_t pitch = grid_rows_column_pitch(rows);
    int64_t indent = INT64_MAX;
    int64_t columns = 0;
    for (int64_t line = rows->range.first; line <= rows->range.last; line += rows->line_pitch) {
        indent = lines[line].length ? min_i64(indent, line_indent(lines[line])) : indent;
        columns = max_i64(columns, lines[line].length);
    }
    const int64_t left = indent_is_floor ? line_indent(lines[rows->range.first]) % pitch : indent;
    const int64_t height = (rows->range.last - rows->range.first) / rows->line_pitch + 1;
    return (SymbolGrid){*rows, left, pitch, {0, 0, divide_up(columns - left, pitch), height}};
}

static bool has_remark_in(Line row, int64_t from, int64_t to) {
    for (int64_t column = from; column + 1 < to; column++) {
        const Symbol next = line_at(row, column + 1);
        if ((isalpha(line_at(row, column)) || line_at(row, column) == '<') &&
            (isalpha(next) || next == '-')) {
            return true;
        }
    }
    return false;
}

// The columns are those of the top row, if that begins and ends with wall.
void symbol_grid_crop_remarks(SymbolGrid *grid) {
    const Line *lines = grid->rows.ascii->lines;
    const Line top = lines[grid->rows.range.first];
    const int64_t left = line_indent(top);
    if (grid->column_pitch > 1 || top.length == 0 || line_at(top, left) != grid->rows.drawn_wall ||
        line_at(top, top.length - 1) != grid->rows.drawn_wall) {
        return;
    }
    bool has_remark = false;
    for (int64_t y = 0; y < grid->area.height; y++) {
        const Line row = lines[symbol_grid_line(grid, y)];
        if ((left > 0 && line_at(row, left - 1) == grid->rows.drawn_wall) ||
            line_at(row, top.length) == grid->rows.drawn_wall) {
            return;
        }
        has_remark |= has_remark_in(row, 0, left) || has_remark_in(row, top.length, row.length);
    }
    if (has_remark) {
        grid->left = left;
        grid->area.width = top.length - left;
    }
}

void symbol_grid_keep_padding(SymbolGrid *grid, const Legend *legend) {
    const Line *lines = grid->rows.ascii->lines;
    const Line top = lines[grid->rows.range.first];
    const int64_t end = top.length + top.spaces;
    int64_t walls = 0;
    int64_t inner_spaces = 0;
    for (int64_t y = 0; y < grid->area.height; y++) {
        const Line row = lines[symbol_grid_line(grid, y)];
        if (row.length + row.spaces != end) {
            return;
        }
        walls += legend->of[symbol_grid_at(grid, grid->area.width - 1, y)] == ROLE_WALL;
        inner_spaces += memchr(row.text, ' ', (size_t)row.length) != NULL;
    }
    if (grid->column_pitch == 1 && 2 * walls < grid->area.height &&
        2 * inner_spaces >= grid->area.height && end - grid->left <= 2 * grid->area.width) {
        grid->area.width = end - grid->left;
    }
}

bool symbol_grid_build(const SymbolGrid *grid, const Legend *legend, Maze *maze, Ends *ends,
                       Error *error) {
    const int64_t width = grid->area.width;
    const int64_t pitch = grid->column_pitch;
    const Planes planes = legend->of['~'] == ROLE_MUD ? PLANE_SOLID | PLANE_ROUGH : PLANE_SOLID;
    if (!maze_create(maze, GRID_SQUARE, grid->area, planes, error)) {
        return false;
    }
    for (int64_t y = 0; y < grid->area.height; y++) {
        const CellIndex first = maze_index(maze, (Cell){0, y});
        const Line row = grid->rows.ascii->lines[symbol_grid_line(grid, y)];
        for (int64_t x = 0, column = grid->left; x < width; x++, column += pitch) {
            const Role role = legend->of[line_at(row, column)];
            if (role == ROLE_WALL) {
                bit_set(maze->solid, first + x);
            } else if (role == ROLE_MUD) {
                bit_set(maze->rough, first + x);
            } else if (role != ROLE_FLOOR && ends &&
                       !ascii_take_end(grid->rows.ascii, symbol_grid_line(grid, y),
                                       role == ROLE_START, (Cell){x, y}, ends, error)) {
                return false;
            }
        }
    }
    maze_join_floor(maze);
    return true;
}

void symbol_grid_count(const SymbolGrid *grid, SymbolStats *stats) {
    const Rect area = grid->area;
    *stats = (SymbolStats){.all.total = area.width * area.height};
    for (int64_t y = 0; y < area.height; y++) {
        for (int64_t x = 0; x < area.width; x++) {
            const Symbol symbol = symbol_grid_at(grid, x, y);
            if (stats->all.of[symbol]++ == 0) {
                stats->first[symbol] = (Cell){x, y};
            }
            stats->rightmost[symbol] = max_i64(stats->rightmost[symbol], x);
            if (x == 0 || y == 0 || x == area.width - 1 || y == area.height - 1) {
                stats->border.of[symbol]++;
                stats->border.total++;
            }
            stats->beside_itself[symbol] += (x > 0 && symbol_grid_at(grid, x - 1, y) == symbol) ||
                                            (y > 0 && symbol_grid_at(grid, x, y - 1) == symbol);
        }
    }
}
