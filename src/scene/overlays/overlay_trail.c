#include "scene/overlays/overlay_trail.h"

#include <string.h>

enum { GLIMPSED = 1, STOOD_IN = 2 };

static void reveal(Overlay *overlay, int64_t texel, uint8_t how) {
    TrailTexel *known = &overlay->trail[texel];
    *known = (TrailTexel){known->crossed, UINT8_MAX, UINT8_MAX, known->explored | how};
}

static void reveal_wall(Overlay *overlay, int64_t texel, Direction side) {
    const Direction next = grid_turn(overlay->extent.detail.grid, side, 1);
    overlay->trail[texel].walls |= (uint8_t)(1 << side);
    overlay->trail[texel].posts |= (uint8_t)(1 << side | 1 << next);
}

// The cells outside the maze always show their half of the outer wall. This shows the inner half
// too, since a wall one pixel wide may lie wholly in either cell.
static void reveal_outer_wall(Overlay *overlay) {
    const Detail detail = overlay->extent.detail;
    const Rect cells = rect_common(overlay->extent.area, detail.bounds);
    const Cell last = {cells.x + cells.width - 1, cells.y + cells.height - 1};
    for (Cell cell = {.y = cells.y}; cell.y <= last.y; cell.y++) {
        const int64_t step =
            cell.y == cells.y || cell.y == last.y ? 1 : max_i64(cells.width - 1, 1);
        for (cell.x = cells.x; cell.x <= last.x; cell.x += step) {
            for (Direction side = 0; side < grid_directions(detail.grid); side++) {
                if (!rect_contains(detail.bounds, grid_neighbour(detail.grid, cell, side))) {
                    reveal_wall(overlay, overlay_texel(overlay, cell), side);
                }
            }
        }
    }
}

// A wall is drawn half by each of its cells, and in a maze of tiles it is the whole neighbour.
static void explore(Overlay *overlay, Cell cell, uint8_t how) {
    const Grid grid = overlay->extent.detail.grid;
    reveal(overlay, overlay_texel(overlay, cell), how);
    for (Direction way = 0; way < grid_directions(grid); way++) {
        const Cell beside = grid_neighbour(grid, cell, way);
        const int64_t texel = overlay_texel(overlay, beside);
        const int64_t corner =
            overlay_texel(overlay, grid_neighbour(grid, beside, grid_turn(grid, way, 1)));
        if (texel < 0 || corner < 0) {
            continue;
        }
        reveal_wall(overlay, texel, grid_opposite(grid, way));
        if (overlay->shapes[texel].walls & CELL_FILLED) {
            reveal(overlay, texel, GLIMPSED);
        }
        if (grid == GRID_SQUARE && overlay->shapes[corner].walls & CELL_FILLED) {
            reveal(overlay, corner, GLIMPSED);
        }
    }
}

static bool is_open(const Overlay *overlay, Cell cell, Direction way) {
    const int64_t beyond =
        overlay_texel(overlay, grid_neighbour(overlay->extent.detail.grid, cell, way));
    return beyond >= 0 && !(overlay->shapes[beyond].walls & (CELL_FILLED | CELL_OUTSIDE)) &&
           !directions_have(overlay->shapes[overlay_texel(overlay, cell)].walls, way);
}

static void look_round(Overlay *overlay, Cell from) {
    const Grid grid = overlay->extent.detail.grid;
    explore(overlay, from, STOOD_IN);
    for (Direction way = 0; way < grid_directions(grid); way++) {
        Cell cell = from;
        for (int32_t seen = 0; seen < FURTHEST_SEEN && is_open(overlay, cell, way); seen++) {
            cell = grid_neighbour(grid, cell, way);
            explore(overlay, cell, GLIMPSED);
        }
    }
}

void overlay_draw_trail(Overlay *overlay, const Trail *trail) {
    const Detail detail = overlay->extent.detail;
    const Rect area = overlay->extent.area;
    memset(overlay->trail, 0, (size_t)(area.width * area.height) * sizeof(TrailTexel));
    reveal_outer_wall(overlay);
    for (size_t i = 0; i < trail->count; i++) {
        const Cell cell = {trail->cells[i].x >> detail.lod, trail->cells[i].y >> detail.lod};
        const int64_t texel = overlay_texel(overlay, cell);
        if (texel >= 0 && detail.lod > 0) {
            reveal(overlay, texel, STOOD_IN);
            overlay->trail[texel].crossed = TRAIL_DOT;
        } else if (texel >= 0) {
            if (!(overlay->trail[texel].explored & STOOD_IN)) {
                look_round(overlay, cell);
            }
            const Direction ways[] = {trail_move(trail, detail.grid, i, i - 1),
                                      trail_move(trail, detail.grid, i, i + 1)};
            for (size_t j = 0; j < COUNT_OF(ways); j++) {
                const bool walked = ways[j] != NO_DIRECTION && is_open(overlay, cell, ways[j]);
                overlay->trail[texel].crossed |= (uint8_t)(walked << ways[j]);
            }
        }
    }
}
