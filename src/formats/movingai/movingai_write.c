// Writes a square maze as a Moving AI map: a tile for each block of its block drawing.
#include "formats/scan.h"

#include <inttypes.h>

ForecastFunction movingai_forecast;
WriteFunction movingai_write;

static const char *cell_symbol(const Maze *window, Spot spot) {
    return maze_is_solid(window, spot) ? "@" : maze_is_water(window, spot) ? "W" : ".";
}

static const char *edge_symbol(const Maze *window, Spot spot, Direction side) {
    return maze_is_open(window, spot, side) ? "." : "@";
}

// Puts the blocks of one row of cells or, given a `side`, those of the edges above or below it.
static void put_row(Scan *scan, int64_t y, Direction side) {
    const Rect area = scan->area;
    const Maze *window = &scan->window;
    const bool walled = !scan->export->source->tiles;
    Spot spot = 0;
    for (int64_t x = area.x; x < area.x + area.width && scan_to(scan, (Cell){x, y}, &spot); x++) {
        if (side != NO_DIRECTION) {
            scan_put(scan, x == area.x ? "@" : "");
            scan_put(scan, edge_symbol(window, spot, side));
            scan_put(scan, "@");
        } else if (walled) {
            scan_put(scan, x == area.x ? edge_symbol(window, spot, SQUARE_WEST) : "");
            scan_put(scan, cell_symbol(window, spot));
            scan_put(scan, edge_symbol(window, spot, EAST));
        } else {
            scan_put(scan, cell_symbol(window, spot));
        }
    }
    scan_put(scan, "\n");
}

bool movingai_forecast(const Export *export, double *bytes, Error *error) {
    (void)error;
    *bytes = scan_cell_count(export) * (export->source->tiles ? 1 : 4);
    return true;
}

bool movingai_write(const Export *export, Output *output, Error *error) {
    const bool walled = !export->source->tiles;
    const Rect area = export_area(export);
    const int64_t width = walled ? 2 * area.width + 1 : area.width;
    const int64_t height = walled ? 2 * area.height + 1 : area.height;
    Scan scan;
    scan_begin(&scan, export, output, (double)area.width * (double)height, error);
    output_print(output, "type octile\nheight %" PRId64 "\nwidth %" PRId64 "\nmap\n", height,
                 width);
    if (walled) {
        put_row(&scan, area.y, SQUARE_NORTH);
    }
    for (int64_t y = area.y; y < area.y + area.height && !scan.stopped; y++) {
        put_row(&scan, y, NO_DIRECTION);
        if (walled) {
            put_row(&scan, y, SQUARE_SOUTH);
        }
    }
    return scan_end(&scan);
}
