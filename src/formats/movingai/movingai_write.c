// Writes a square maze as a Moving AI map, with a character for each block of its block drawing.
#include "formats/cell_writer.h"

#include <inttypes.h>

static const char *cell_symbol(const Maze *window, CellIndex index) {
    return maze_is_solid(window, index) ? "@" : maze_is_water(window, index) ? "W" : ".";
}

static const char *edge_symbol(const Maze *window, CellIndex index, Direction side) {
    return maze_is_open(window, index, side) ? "." : "@";
}

// Puts the blocks of one row of cells or, given a `side`, those of the edges above or below it.
static void put_row(CellWriter *out, int64_t y, Direction side) {
    const Rect area = out->area;
    const Maze *window = &out->window;
    const bool walled = !out->export->source->block_walls;
    CellIndex index = 0;
    for (int64_t x = area.x; x < area.x + area.width && cell_writer_seek(out, (Cell){x, y}, &index);
         x++) {
        if (side != NO_DIRECTION) {
            cell_writer_put(out, x == area.x ? "@" : "");
            cell_writer_put(out, edge_symbol(window, index, side));
            cell_writer_put(out, "@");
        } else if (walled) {
            cell_writer_put(out, x == area.x ? edge_symbol(window, index, SQUARE_WEST) : "");
            cell_writer_put(out, cell_symbol(window, index));
            cell_writer_put(out, edge_symbol(window, index, EAST));
        } else {
            cell_writer_put(out, cell_symbol(window, index));
        }
    }
    cell_writer_put(out, "\n");
}

bool movingai_forecast(const Export *export, double *bytes, Error *error) {
    (void)error;
    *bytes = export_cell_count(export) * (export->source->block_walls ? 1 : 4);
    return true;
}

bool movingai_write(const Export *export, Output *output, Error *error) {
    const bool walled = !export->source->block_walls;
    const Rect area = export_area(export);
    const int64_t width = walled ? 2 * area.width + 1 : area.width;
    const int64_t height = walled ? 2 * area.height + 1 : area.height;
    CellWriter out;
    cell_writer_begin(&out, export, output, (double)area.width * (double)height, error);
    output_print(output, "type octile\nheight %" PRId64 "\nwidth %" PRId64 "\nmap\n", height,
                 width);
    if (walled) {
        put_row(&out, area.y, SQUARE_NORTH);
    }
    for (int64_t y = area.y; y < area.y + area.height && !out.stopped; y++) {
        put_row(&out, y, NO_DIRECTION);
        if (walled) {
            put_row(&out, y, SQUARE_SOUTH);
        }
    }
    return cell_writer_end(&out);
}
