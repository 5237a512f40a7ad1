#include "formats/vector/drawing_squares.h"

#include "base/memory.h"
#include "formats/vector/drawing_geometry.h"

#include <assert.h>
#include <stdlib.h>

// A row of blocks has an empty one at each end.
typedef struct {
    const LayerTrace *trace;
    int32_t width;
    int32_t row; // the number of `here`
    uint8_t *above, *here;
    int32_t *box_tops;  // for the run of `above` that begins in each column
    int32_t *side_tops; // for the side to the left of each column
} BlockRows;

// The coordinate at which a column or a row of blocks begins. Number 0 is the empty one outside.
static double border(const BlockRows *rows, int32_t number) {
    const double inset = rows->trace->inset;
    const int32_t cells = (number - 1) / 2;
    return inset == 0 ? number - 1 : cells + (number % 2 ? -inset : inset);
}

static Vec2d block_corner(const BlockRows *rows, int32_t column, int32_t row) {
    return (Vec2d){border(rows, column), border(rows, row)};
}

// The column after the run of equal blocks that `first` begins, or `first` if it begins none.
static int32_t run_end(const uint8_t *blocks, int32_t first) {
    int32_t end = first;
    while (blocks[first] && blocks[first - 1] != blocks[first] && blocks[end] == blocks[first]) {
        end++;
    }
    return end;
}

// Merges blocks into rectangles. One grows downward while each row has exactly the same run.
static void trace_boxes(BlockRows *rows) {
    const PieceVisitor *visitor = &rows->trace->visitor;
    for (int32_t column = 1; column < rows->width; column++) {
        const int32_t end = run_end(rows->above, column);
        if (rows->here[column] == rows->above[column] && run_end(rows->here, column) == end &&
            end > column) {
            continue;
        }
        if (end > column) {
            const Polygon box =
                extent_polygon((Extent){block_corner(rows, column, rows->box_tops[column]),
                                        block_corner(rows, end, rows->row)});
            visitor->piece(visitor->context, &box, rows->above[column]);
        }
        rows->box_tops[column] = rows->row;
    }
}

// 1 on going into the layer, -1 on leaving it, and otherwise 0.
static int32_t crossing(uint8_t from, uint8_t to) {
    return (to != 0) - (from != 0);
}

static void emit_side(const BlockRows *rows, Vec2d first, Vec2d last, int32_t sense) {
    const PieceVisitor *visitor = &rows->trace->visitor;
    if (sense != 0) {
        visitor->side(visitor->context,
                      sense > 0 ? (Segment){first, last, 0} : (Segment){last, first, 0});
    }
}

static void trace_sides(BlockRows *rows) {
    const uint8_t *above = rows->above;
    const uint8_t *here = rows->here;
    int32_t left = 0;
    for (int32_t column = 1; column < rows->width; column++) {
        const Vec2d corner = block_corner(rows, column, rows->row);
        const int32_t level = crossing(above[column - 1], here[column - 1]);
        if (level != crossing(above[column], here[column])) {
            emit_side(rows, block_corner(rows, left, rows->row), corner, level);
            left = column;
        }
        const int32_t upright = crossing(above[column - 1], above[column]);
        if (upright != crossing(here[column - 1], here[column])) {
            emit_side(rows, corner, block_corner(rows, column, rows->side_tops[column]), upright);
            rows->side_tops[column] = rows->row;
        }
    }
}

static void finish_row(BlockRows *rows) {
    if (rows->trace->visitor.piece) {
        trace_boxes(rows);
    }
    if (rows->trace->visitor.side) {
        trace_sides(rows);
    }
    uint8_t *spare = rows->above;
    rows->above = rows->here;
    rows->here = spare;
    rows->row++;
}

// With strips, a row of cells gives the blocks along its top, and then those through its middle.
static void trace_row(void *context, int64_t y) {
    BlockRows *rows = context;
    const LayerTrace *trace = rows->trace;
    const Rect area = trace->drawing->area;
    if (y < area.y) {
        return;
    }
    for (int64_t i = 0; trace->inset > 0 && i <= area.width; i++) {
        const Cell cell = {area.x + i, y};
        rows->here[2 * i + 1] = layer_has_post(trace, cell, SQUARE_NORTH);
        rows->here[2 * i + 2] = drawing_has_wall(trace->drawing, cell, SQUARE_NORTH);
    }
    if (trace->inset > 0) {
        finish_row(rows);
    }
    for (int64_t i = 0; i <= area.width; i++) {
        const Cell cell = {area.x + i, y};
        if (trace->inset > 0) {
            rows->here[2 * i + 1] = drawing_has_wall(trace->drawing, cell, SQUARE_WEST);
        }
        rows->here[trace->inset > 0 ? 2 * i + 2 : i + 1] = layer_room(trace, cell);
    }
    finish_row(rows);
}

bool layer_trace_squares(LayerTrace *trace, Error *error) {
    assert(trace->drawing->grid == GRID_SQUARE);
    const int32_t width =
        (int32_t)(trace->drawing->area.width + 1) * (trace->inset > 0 ? 2 : 1) + 1;
    uint8_t *blocks = memory_zeroed((uint64_t)width, 2);
    int32_t *tops = memory_zeroed((uint64_t)width, 2 * sizeof *tops);
    bool ok = (blocks && tops) || FAIL_NO_MEMORY(error);
    if (ok) {
        BlockRows rows = {trace, width, 1, blocks, blocks + width, tops, tops + width};
        ok = drawing_sweep(trace->drawing, trace_row, &rows, error);
    }
    free(blocks);
    free(tops);
    return ok;
}
