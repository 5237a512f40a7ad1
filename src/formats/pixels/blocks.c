#include "formats/pixels/blocks.h"

#include "base/memory.h"

#include <stdlib.h>

Rect blocks_frame(Blocks blocks, Rect cells) {
    const int64_t pitch = (blocks.walled ? 2 : 1) * (int64_t)blocks.scale;
    const int64_t last_wall = blocks.walled ? blocks.scale : 0;
    return (Rect){cells.x * pitch, cells.y * pitch, cells.width * pitch + last_wall,
                  cells.height * pitch + last_wall};
}

// A wall goes with the cell to its east or its south.
Rect blocks_cells(Blocks blocks, Rect pixels) {
    return rect_divided(pixels, (blocks.walled ? 2 : 1) * (int64_t)blocks.scale);
}

static uint8_t cell_ink(const Patch *patch, Cell cell) {
    const Spot spot = maze_spot(&patch->window, cell);
    const Drawn drawn = patch->drawn[spot];
    const uint8_t floor = drawn.route ? drawn.route : patch_ground(patch, cell);
    return maze_is_solid(&patch->window, spot) ? INK_WALL : drawn.end ? drawn.end : floor;
}

static uint8_t edge_ink(const Patch *patch, Cell cell, Direction side) {
    const Spot spot = maze_spot(&patch->window, cell);
    const Drawn drawn = patch->drawn[spot];
    if (directions_have(drawn.links, side)) {
        return drawn.route;
    }
    return maze_is_open(&patch->window, spot, side) ? patch_ground(patch, cell) : INK_WALL;
}

// Four bits as every second byte of a word.
static ALWAYS_INLINE uint64_t spread_wide(uint64_t bits) {
    return (bits & 15) * UINT64_C(0x0000200040008001) & UINT64_C(0x0001000100010001);
}

// Of the 64 cells from `first` on, those that are more than bare floor.
static uint64_t unusual_cells(const Patch *patch, Spot first) {
    const Maze *window = &patch->window;
    return (patch->export->flood ? UINT64_MAX : bits_load(patch->marked, first)) |
           (window->solid ? bits_load(window->solid, first) : 0) |
           (window->rough ? bits_load(window->rough, first) : 0);
}

// Two blocks a cell: its west edge and itself or, `between` rows, a post and its north edge. Bare
// walls and floor go down four cells at a time, and the rest is painted over them.
static void paint_walled_row(const Patch *patch, Rect row, bool between, uint8_t *inks) {
    const Maze *window = &patch->window;
    const int64_t edge = window->edge[between ? SQUARE_NORTH : SQUARE_WEST];
    for (int64_t done = 0; done < row.width; done += 64) {
        const Spot first = maze_spot(window, (Cell){row.x + done, row.y});
        const uint64_t open = bits_load(window->passages, first + edge);
        for (int64_t i = 0; i < 64; i += 4) {
            const uint64_t edges = spread_wide(open >> i);
            bytes_store(&inks[2 * (done + i)], between ? edges << 8 : edges | spread_wide(15) << 8);
        }
        for (uint64_t left = unusual_cells(patch, first) & bits_below(row.width - done); left;
             left &= left - 1) {
            const int64_t i = done + bits_lowest(left);
            const Cell cell = {row.x + i, row.y};
            inks[2 * i] = between ? INK_WALL : edge_ink(patch, cell, SQUARE_WEST);
            inks[2 * i + 1] = between ? edge_ink(patch, cell, SQUARE_NORTH) : cell_ink(patch, cell);
        }
    }
}

static void paint_block_row(Blocks blocks, const Patch *patch, Rect cells, int64_t y,
                            uint8_t *inks) {
    if (blocks.walled) {
        paint_walled_row(patch, (Rect){cells.x, y / 2, cells.width, 1}, y % 2 == 0, inks);
        return;
    }
    for (int64_t i = 0; i < cells.width; i++) {
        inks[i] = cell_ink(patch, (Cell){cells.x + i, y});
    }
}

// The first `skipped` pixels of the widened row are left out.
static void widen(const uint8_t *blocks, int64_t scale, int64_t skipped, int64_t width,
                  uint8_t *pixels) {
    if (scale == 1) {
        memcpy(pixels, blocks + skipped, (size_t)width);
        return;
    }
    int64_t run = scale - skipped % scale;
    for (int64_t x = 0, block = skipped / scale; x < width; x += run, run = scale, block++) {
        memset(pixels + x, blocks[block], (size_t)min_i64(run, width - x));
    }
}

bool blocks_paint(Blocks blocks, const Patch *patch, Rect pixels, uint8_t *inks, int64_t pitch,
                  Error *error) {
    const Rect cells = blocks_cells(blocks, pixels);
    const int64_t skipped = pixels.x - blocks_frame(blocks, cells).x;
    uint8_t *block_row = memory_zeroed((uint64_t)cells.width + 64, 2);
    if (!block_row) {
        return FAIL_NO_MEMORY(error);
    }
    for (int64_t y = pixels.y; y < pixels.y + pixels.height; y++, inks += pitch) {
        if (y > pixels.y && y % blocks.scale != 0) {
            memcpy(inks, inks - pitch, (size_t)pixels.width);
        } else {
            paint_block_row(blocks, patch, cells, y / blocks.scale, block_row);
            widen(block_row, blocks.scale, skipped, pixels.width, inks);
        }
    }
    free(block_row);
    return true;
}
