#include "maze/numbering.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

WrittenCell numbering_written(Numbering numbering, Cell cell) {
    const int64_t rows = numbering.level_rows;
    return rows > 0 && cell.y >= rows
               ? (WrittenCell){{cell.x, cell.y % rows}, {true, cell.y / rows}}
               : (WrittenCell){.pair = cell};
}

bool numbering_check_form(Numbering numbering, const Tessellation *tessellation,
                          WrittenCell written, Error *error) {
    if (!numbering_takes_as_hecs(numbering, written)) {
        return true;
    }
    if (tessellation->grid != GRID_HEX) {
        return FAIL(error,
                    "a,r,c names a hex, and this maze is %s, with no storeys or bridges for an "
                    "x,y,z; write x,y",
                    tessellation->name);
    }
    return written.pair.x == 0 || written.pair.x == 1 ||
           FAIL(error,
                "%s is not a cell; in a flat hex maze write x,y, or a,r,c with an a of 0 or 1",
                written_cell_name(written).text);
}

Cell numbering_resolve(Numbering numbering, WrittenCell written) {
    const Cell pair = written.pair;
    const int64_t third = written.third.value;
    if (numbering_takes_as_hecs(numbering, written)) {
        return numbering_from_own(numbering, (Cell){third, 2 * pair.y + pair.x});
    }
    if (numbering.level_rows == 0) {
        return pair;
    }
    const bool fits =
        pair.y >= 0 && pair.y < numbering.level_rows && third >= 0 && third < MOST_STOREYS;
    return (Cell){pair.x, fits ? third * numbering.level_rows + pair.y : -1};
}

static bool refuse_off_grid(Numbering numbering, Rect bounds, CellName name, const char *role,
                            Error *error) {
    return FAIL(error, "%s %s is off the grid, which runs from %s to %s", role, name.text,
                numbering_name(numbering, (Cell){0, 0}).text,
                numbering_name(numbering, (Cell){bounds.width - 1, bounds.height - 1}).text);
}

bool numbering_read(Numbering numbering, Shape shape, WrittenCell written, const char *role,
                    Cell *cell, Error *error) {
    if (!numbering_check_form(numbering, shape.tessellation, written, error)) {
        return false;
    }
    *cell = numbering_resolve(numbering, written);
    return numbering.level_rows == 0 || rect_contains(shape_bounds(shape), *cell) ||
           refuse_off_grid(numbering, shape_bounds(shape), written_cell_name(written), role, error);
}

CellName written_cell_name(WrittenCell written) {
    CellName name;
    snprintf(name.text, sizeof name.text, "%" PRId64 ",%" PRId64, written.pair.x, written.pair.y);
    if (written.third.given) {
        text_append(name.text, sizeof name.text, ",%" PRId64, written.third.value);
    }
    return name;
}

CellName numbering_name(Numbering numbering, Cell cell) {
    if (!numbering.hecs) {
        return written_cell_name(numbering_written(numbering, cell));
    }
    CellName name;
    const Hecs hecs = numbering_hecs(numbering, cell);
    snprintf(name.text, sizeof name.text, "(%" PRId64 ", %" PRId64 ", %" PRId64 ")", hecs.a, hecs.r,
             hecs.c);
    return name;
}

bool written_cell_take(const char **cursor, WrittenCell *written) {
    const char *text = *cursor;
    const char *closer = text_take(&text, "(") ? ")" : text_take(&text, "[") ? "]" : "";
    text += strspn(text, " \t");
    int64_t numbers[3] = {0};
    const size_t count = text_take_integers(&text, MAX_SIDE, numbers, COUNT_OF(numbers));
    text += strspn(text, " \t");
    if (count < 2 || !text_take(&text, closer)) {
        return false;
    }
    *written = (WrittenCell){{numbers[0], numbers[1]}, {count == 3, numbers[2]}};
    *cursor = text;
    return true;
}

bool numbering_check_cell(Numbering numbering, Rect bounds, Cell cell, const char *role,
                          Error *error) {
    return rect_contains(bounds, cell) ||
           refuse_off_grid(numbering, bounds, numbering_name(numbering, cell), role, error);
}
