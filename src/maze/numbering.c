#include "maze/numbering.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

CellName numbering_name(Numbering numbering, Cell cell) {
    CellName name;
    if (numbering.hecs) {
        const Hecs hecs_cell = numbering_hecs(numbering, cell);
        snprintf(name.text, sizeof name.text, "(%" PRId64 ", %" PRId64 ", %" PRId64 ")",
                 hecs_cell.a, hecs_cell.r, hecs_cell.c);
    } else {
        snprintf(name.text, sizeof name.text, "%" PRId64 ",%" PRId64, cell.x, cell.y);
    }
    return name;
}

bool written_cell_take(const char **cursor, WrittenCell *written) {
    const char *text = *cursor;
    const char *closer = text_take(&text, "(") ? ")" : text_take(&text, "[") ? "]" : "";
    text += strspn(text, " \t");
    int64_t numbers[3];
    const size_t count = text_take_integers(&text, MAX_SIDE, numbers, COUNT_OF(numbers));
    text += strspn(text, " \t");
    const bool hecs = count == 3 && (numbers[0] == 0 || numbers[0] == 1);
    if ((count != 2 && !hecs) || !text_take(&text, closer)) {
        return false;
    }
    *written = (WrittenCell){hecs, hecs ? (Cell){numbers[2], 2 * numbers[1] + numbers[0]}
                                        : (Cell){numbers[0], numbers[1]}};
    *cursor = text;
    return true;
}

bool numbering_check_cell(Numbering numbering, Rect bounds, Cell cell, const char *role,
                          Error *error) {
    if (!numbering.hecs || rect_contains(bounds, cell)) {
        return rect_check_cell(bounds, cell, role, error);
    }
    return FAIL(error, "%s %s is off the grid, which runs from %s to %s", role,
                numbering_name(numbering, cell).text, numbering_name(numbering, (Cell){0, 0}).text,
                numbering_name(numbering, (Cell){bounds.width - 1, bounds.height - 1}).text);
}
