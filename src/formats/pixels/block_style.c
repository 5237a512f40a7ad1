#include "formats/pixels/block_style.h"

#include "base/memory.h"

#include <stdlib.h>

Rect block_style_frame(BlockStyle blocks, Rect cells) {
    const int64_t pitch = (blocks.walled ? 2 : 1) * (int64_t)blocks.scale;
    const int64_t last_wall = blocks.walled ? blocks.scale : 0;
    return (Rect){cells.x * pitch, cells.y * pitch, cells.width * pitch + last_wall,
                  cells.height * pitch + last_wall};
}

// The blocks of a wall count as part of the cell to their east or south.
Rect block_style_cells(BlockStyle blocks, Rect pixels) {
    return rect_divided(pixels, (blocks.walled ? 2 : 1) * (int64_t)blocks.scale);
}

static uint8_t cell_index(const MarkedWindow *marked, Cell cell) {
    const CellIndex index = maze_index(&marked->window, cell);
    const CellMarks marks = marked->marks[index];
    const uint8_t floor = marks.route ? marks.route : marked_window_ground(marked, cell);
    return maze_is_solid(&marked->window, index) ? PALETTE_WALL : marks.end ? marks.end : floor;
}

static uint8_t edge_index(const MarkedWindow *marked, Cell cell, Direction side) {
    const CellIndex index = maze_index(&marked->window, cell);
    const CellMarks marks = marked->marks[index];
    if (directions_have(marks.links, side)) {
        return marks.route;
    }
    return maze_is_open(&marked->window, index, side) ? marked_window_ground(marked, cell)
                                                      : PALETTE_WALL;
}

// Spreads the four lowest bits over bytes 0, 2, 4 and 6 of a word.
static ALWAYS_INLINE uint64_t spread_wide(uint64_t bits) {
    return (bits & 15) * UINT64_C(0x0000200040008001) & UINT64_C(0x0001000100010001);
}

// A bit for each of the 64 cells from `first` that needs more than the plain floor colour.
static uint64_t unusual_cells(const MarkedWindow *marked, CellIndex first) {
    const Maze *window = &marked->window;
    return (marked->export->flood ? UINT64_MAX : bits_load(marked->has_marks, first)) |
           (window->solid ? bits_load(window->solid, first) : 0) |
           (window->rough ? bits_load(window->rough, first) : 0);
}

// Paints one row of blocks, two for each cell: its west edge and the cell itself or, `between` rows
// of cells, a post and its north edge. Plain walls and floor are written four cells at a time, and
// then the coloured cells are painted over them.
static void paint_walled_row(const MarkedWindow *marked, Rect row, bool between, uint8_t *indices) {
    const Maze *window = &marked->window;
    const int64_t edge = window->edge[between ? SQUARE_NORTH : SQUARE_WEST];
    for (int64_t done = 0; done < row.width; done += 64) {
        const CellIndex first = maze_index(window, (Cell){row.x + done, row.y});
        const uint64_t open = bits_load(window->passages, first + edge);
        for (int64_t i = 0; i < 64; i += 4) {
            const uint64_t edges = spread_wide(open >> i);
            bytes_store(&indices[2 * (done + i)],
                        between ? edges << 8 : edges | spread_wide(15) << 8);
        }
        for (uint64_t left = unusual_cells(marked, first) & bits_below(row.width - done); left;
             left &= left - 1) {
            const int64_t i = done + bits_lowest(left);
            const Cell cell = {row.x + i, row.y};
            indices[2 * i] = between ? PALETTE_WALL : edge_index(marked, cell, SQUARE_WEST);
            indices[2 * i + 1] =
                between ? edge_index(marked, cell, SQUARE_NORTH) : cell_index(marked, cell);
        }
    }
}

static void paint_block_row(BlockStyle blocks, const MarkedWindow *marked, Rect cells, int64_t y,
                            uint8_t *indices) {
    if (blocks.walled) {
        paint_walled_row(marked, (Rect){cells.x, y / 2, cells.width, 1}, y % 2 == 0, indices);
        return;
    }
    for (int64_t i = 0; i < cells.width; i++) {
        indices[i] = cell_index(marked, (Cell){cells.x + i, y});
    }
}

// Repeats each block `scale` times, leaving out the first `skipped` pixels.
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

bool block_style_paint(BlockStyle blocks, const MarkedWindow *marked, Rect pixels, uint8_t *indices,
                       int64_t pitch, Error *error) {
    const Rect cells = block_style_cells(blocks, pixels);
    const int64_t skipped = pixels.x - block_style_frame(blocks, cells).x;
    uint8_t *block_row = memory_zeroed((uint64_t)cells.width + 64, 2);
    if (!block_row) {
        return FAIL_NO_MEMORY(error);
    }
    for (int64_t y = pixels.y; y < pixels.y + pixels.height; y++, indices += pitch) {
        if (y > pixels.y && y % blocks.scale != 0) {
            memcpy(indices, indices - pitch, (size_t)pixels.width);
        } else {
            paint_block_row(blocks, marked, cells, y / blocks.scale, block_row);
            widen(block_row, blocks.scale, skipped, pixels.width, indices);
        }
    }
    free(block_row);
    return true;
}
