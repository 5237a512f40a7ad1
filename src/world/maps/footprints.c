#include "world/maps/footprints.h"

#include "world/maps/sheet.h"

#include <string.h>

enum { FURTHEST_SEEN = 12, GLIMPSED = 1, STOOD_IN = 2 };

static void reveal(Sheet *sheet, int64_t texel, uint8_t how) {
    Footprint *print = &sheet->footprints[texel];
    *print = (Footprint){print->crossed, UINT8_MAX, UINT8_MAX, print->explored | how};
}

// A wall is drawn half by each of its cells, and in a maze of tiles it is the whole neighbour.
static void explore(Sheet *sheet, Cell cell, uint8_t how) {
    const Grid grid = sheet->plan.detail.grid;
    reveal(sheet, sheet_texel(sheet, cell), how);
    for (Direction way = 0; way < grid_directions(grid); way++) {
        const Cell beside = grid_neighbour(grid, cell, way);
        const Direction back = grid_opposite(grid, way);
        const int64_t texel = sheet_texel(sheet, beside);
        const int64_t corner =
            sheet_texel(sheet, grid_neighbour(grid, beside, grid_turn(grid, way, 1)));
        if (texel < 0 || corner < 0) {
            continue;
        }
        sheet->footprints[texel].walls |= (uint8_t)(1 << back);
        sheet->footprints[texel].posts |= (uint8_t)(1 << back | 1 << grid_turn(grid, back, 1));
        if (sheet->shapes[texel].walls & SHAPE_FILLED) {
            reveal(sheet, texel, GLIMPSED);
        }
        if (grid == GRID_SQUARE && sheet->shapes[corner].walls & SHAPE_FILLED) {
            reveal(sheet, corner, GLIMPSED);
        }
    }
}

static bool is_open(const Sheet *sheet, Cell cell, Direction way) {
    const int64_t beyond = sheet_texel(sheet, grid_neighbour(sheet->plan.detail.grid, cell, way));
    return beyond >= 0 && !(sheet->shapes[beyond].walls & (SHAPE_FILLED | SHAPE_OUTSIDE)) &&
           !directions_have(sheet->shapes[sheet_texel(sheet, cell)].walls, way);
}

static void look_round(Sheet *sheet, Cell from) {
    const Grid grid = sheet->plan.detail.grid;
    explore(sheet, from, STOOD_IN);
    for (Direction way = 0; way < grid_directions(grid); way++) {
        Cell cell = from;
        for (int32_t seen = 0; seen < FURTHEST_SEEN && is_open(sheet, cell, way); seen++) {
            cell = grid_neighbour(grid, cell, way);
            explore(sheet, cell, GLIMPSED);
        }
    }
}

void footprints_draw(Sheet *sheet, const Footpath *path) {
    const Detail detail = sheet->plan.detail;
    const Rect area = sheet->plan.area;
    memset(sheet->footprints, 0, (size_t)(area.width * area.height) * sizeof(Footprint));
    for (size_t i = 0; i < path->count; i++) {
        const Cell cell = {path->cells[i].x >> detail.level, path->cells[i].y >> detail.level};
        const int64_t texel = sheet_texel(sheet, cell);
        if (texel >= 0 && detail.level > 0) {
            reveal(sheet, texel, STOOD_IN);
            sheet->footprints[texel].crossed = FOOTPRINT_SPOT;
        } else if (texel >= 0) {
            if (!(sheet->footprints[texel].explored & STOOD_IN)) {
                look_round(sheet, cell);
            }
            const Direction ways[] = {footpath_move(path, detail.grid, i, i - 1),
                                      footpath_move(path, detail.grid, i, i + 1)};
            for (size_t j = 0; j < COUNT_OF(ways); j++) {
                const bool walked = ways[j] != NO_DIRECTION && is_open(sheet, cell, ways[j]);
                sheet->footprints[texel].crossed |= (uint8_t)(walked << ways[j]);
            }
        }
    }
}
