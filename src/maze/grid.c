#include "maze/grid.h"

const char *const grid_names[GRID_COUNT] = {[GRID_SQUARE] = "square", [GRID_HEX] = "hex"};

Rect rect_common(Rect a, Rect b) {
    const int64_t x = max_i64(a.x, b.x);
    const int64_t y = max_i64(a.y, b.y);
    return (Rect){x, y, max_i64(min_i64(a.x + a.width, b.x + b.width) - x, 0),
                  max_i64(min_i64(a.y + a.height, b.y + b.height) - y, 0)};
}

Rect rect_divided(Rect rect, int64_t side) {
    assert(rect.x >= 0 && rect.y >= 0);
    const Cell first = {rect.x / side, rect.y / side};
    return (Rect){first.x, first.y, divide_up(rect.x + rect.width, side) - first.x,
                  divide_up(rect.y + rect.height, side) - first.y};
}

Rect rect_including(Rect rect, Cell cell) {
    const int64_t x = min_i64(rect.x, cell.x);
    const int64_t y = min_i64(rect.y, cell.y);
    return (Rect){x, y, max_i64(rect.x + rect.width, cell.x + 1) - x,
                  max_i64(rect.y + rect.height, cell.y + 1) - y};
}

bool cell_take(const char **cursor, const char *separator, Cell *cell) {
    const char *text = *cursor;
    uint64_t x = 0;
    uint64_t y = 0;
    if (!text_take_number(&text, MAX_SIDE, &x) || !text_take(&text, separator)) {
        return false;
    }
    text_take(&text, " ");
    if (!text_take_number(&text, MAX_SIDE, &y)) {
        return false;
    }
    *cursor = text;
    *cell = (Cell){(int64_t)x, (int64_t)y};
    return true;
}
