// Traces a layer of a square plan. Its pieces form a table of blocks, whose columns and rows are
// narrow and wide by turns, and each row of that is compared with the one above.
#include "base/memory.h"
#include "formats/vector/plan_layer.h"
#include "formats/vector/plan_places.h"

#include <stdlib.h>

// A row of blocks has an empty one at each end.
typedef struct {
    const LayerTrace *trace;
    int32_t width;
    int32_t row; // the number of `here`
    uint8_t *above, *here;
    int32_t *box_tops;  // for the run of `above` that begins in each column
    int32_t *side_tops; // for the side to the left of each column
} Table;

// Where a column or a row begins. The first that can be filled is number 1.
static double border(const Table *table, int32_t number) {
    const double inset = table->trace->inset;
    const int32_t cells = (number - 1) / 2;
    return inset == 0 ? number - 1 : cells + (number % 2 ? -inset : inset);
}

static Place block_corner(const Table *table, int32_t column, int32_t row) {
    return (Place){border(table, column), border(table, row)};
}

// The column after the run of equal blocks that `first` begins, or `first` if it begins none.
static int32_t run_end(const uint8_t *blocks, int32_t first) {
    int32_t end = first;
    while (blocks[first] && blocks[first - 1] != blocks[first] && blocks[end] == blocks[first]) {
        end++;
    }
    return end;
}

// A box grows downward for as long as each row has the very same run.
static void trace_boxes(Table *table) {
    const PieceVisitor *visitor = &table->trace->visitor;
    for (int32_t column = 1; column < table->width; column++) {
        const int32_t end = run_end(table->above, column);
        if (table->here[column] == table->above[column] && run_end(table->here, column) == end &&
            end > column) {
            continue;
        }
        if (end > column) {
            const Polygon box =
                extent_polygon((Extent){block_corner(table, column, table->box_tops[column]),
                                        block_corner(table, end, table->row)});
            visitor->piece(visitor->context, &box, table->above[column]);
        }
        table->box_tops[column] = table->row;
    }
}

// 1 on going into the layer, -1 on leaving it, and otherwise 0.
static int32_t crossing(uint8_t from, uint8_t to) {
    return (to != 0) - (from != 0);
}

static void hand_over_side(const Table *table, Place first, Place last, int32_t sense) {
    const PieceVisitor *visitor = &table->trace->visitor;
    if (sense != 0) {
        visitor->side(visitor->context,
                      sense > 0 ? (Segment){first, last} : (Segment){last, first});
    }
}

static void trace_sides(Table *table) {
    const uint8_t *above = table->above;
    const uint8_t *here = table->here;
    int32_t left = 0;
    for (int32_t column = 1; column < table->width; column++) {
        const Place corner = block_corner(table, column, table->row);
        const int32_t level = crossing(above[column - 1], here[column - 1]);
        if (level != crossing(above[column], here[column])) {
            hand_over_side(table, block_corner(table, left, table->row), corner, level);
            left = column;
        }
        const int32_t upright = crossing(above[column - 1], above[column]);
        if (upright != crossing(here[column - 1], here[column])) {
            hand_over_side(table, corner, block_corner(table, column, table->side_tops[column]),
                           upright);
            table->side_tops[column] = table->row;
        }
    }
}

static void finish_row(Table *table) {
    if (table->trace->visitor.piece) {
        trace_boxes(table);
    }
    if (table->trace->visitor.side) {
        trace_sides(table);
    }
    uint8_t *spare = table->above;
    table->above = table->here;
    table->here = spare;
    table->row++;
}

// With strips, a row of cells gives the blocks along its top, and then those through its middle.
static void trace_row(void *context, int64_t y) {
    Table *table = context;
    const LayerTrace *trace = table->trace;
    const Rect area = trace->plan->area;
    if (y < area.y) {
        return;
    }
    for (int64_t i = 0; trace->inset > 0 && i <= area.width; i++) {
        const Cell cell = {area.x + i, y};
        table->here[2 * i + 1] = layer_has_post(trace, cell, SQUARE_NORTH);
        table->here[2 * i + 2] = layer_has_strip(trace, cell, SQUARE_NORTH);
    }
    if (trace->inset > 0) {
        finish_row(table);
    }
    for (int64_t i = 0; i <= area.width; i++) {
        const Cell cell = {area.x + i, y};
        if (trace->inset > 0) {
            table->here[2 * i + 1] = layer_has_strip(trace, cell, SQUARE_WEST);
        }
        table->here[trace->inset > 0 ? 2 * i + 2 : i + 1] = layer_room(trace, cell);
    }
    finish_row(table);
}

bool layer_trace_squares(LayerTrace *trace, Error *error) {
    const int32_t width = (int32_t)(trace->plan->area.width + 1) * (trace->inset > 0 ? 2 : 1) + 1;
    uint8_t *blocks = memory_zeroed((uint64_t)width, 2);
    int32_t *tops = memory_zeroed((uint64_t)width, 2 * sizeof *tops);
    bool ok = (blocks && tops) || FAIL_NO_MEMORY(error);
    if (ok) {
        Table table = {trace, width, 1, blocks, blocks + width, tops, tops + width};
        ok = plan_sweep(trace->plan, trace_row, &table, error);
    }
    free(blocks);
    free(tops);
    return ok;
}
