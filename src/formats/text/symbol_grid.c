#include "formats/text/symbol_grid.h"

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

static bool has_mud(const Legend *legend) {
    return legend->of['~'] == ROLE_MUD;
}

bool symbol_grid_build(const SymbolGrid *grid, const Legend *legend, Maze *maze, Ends *ends,
                       Error *error) {
    if (!maze_create(maze, GRID_SQUARE, grid->area,
                     has_mud(legend) ? PLANE_SOLID | PLANE_ROUGH : PLANE_SOLID, error)) {
        return false;
    }
    for (int64_t y = 0; y < grid->area.height; y++) {
        const CellIndex first = maze_index(maze, (Cell){0, y});
        for (int64_t x = 0; x < grid->area.width; x++) {
            const Role role = legend->of[symbol_grid_at(grid, x, y)];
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

void symbol_grid_count(const SymbolGrid *grid, Census *census) {
    const Rect area = grid->area;
    *census = (Census){.all.total = area.width * area.height};
    for (int64_t y = 0; y < area.height; y++) {
        for (int64_t x = 0; x < area.width; x++) {
            const Symbol symbol = symbol_grid_at(grid, x, y);
            if (census->all.of[symbol]++ == 0) {
                census->first[symbol] = (Cell){x, y};
            }
            census->rightmost[symbol] = max_i64(census->rightmost[symbol], x);
            if (x == 0 || y == 0 || x == area.width - 1 || y == area.height - 1) {
                census->border.of[symbol]++;
                census->border.total++;
            }
            census->beside_itself[symbol] += (x > 0 && symbol_grid_at(grid, x - 1, y) == symbol) ||
                                             (y > 0 && symbol_grid_at(grid, x, y - 1) == symbol);
        }
    }
}
