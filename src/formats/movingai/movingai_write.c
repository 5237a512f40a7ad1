// Writes a square maze as a Moving AI map: a tile for each block of its block drawing.
#include "formats/scribe.h"

#include <inttypes.h>

static const char *cell_symbol(const Maze *window, Spot spot) {
    return maze_is_solid(window, spot) ? "@" : maze_is_water(window, spot) ? "W" : ".";
}

static const char *edge_symbol(const Maze *window, Spot spot, Direction side) {
    return maze_is_open(window, spot, side) ? "." : "@";
}

// Puts the blocks of one row of cells or, given a `side`, those of the edges above or below it.
static void put_row(Scribe *scribe, int64_t y, Direction side) {
    const Rect area = scribe->area;
    const Maze *window = &scribe->window;
    const bool walled = !scribe->export->source->tiles;
    Spot spot = 0;
    for (int64_t x = area.x; x < area.x + area.width && scribe_reach(scribe, (Cell){x, y}, &spot);
         x++) {
        if (side != NO_DIRECTION) {
            scribe_put(scribe, x == area.x ? "@" : "");
            scribe_put(scribe, edge_symbol(window, spot, side));
            scribe_put(scribe, "@");
        } else if (walled) {
            scribe_put(scribe, x == area.x ? edge_symbol(window, spot, SQUARE_WEST) : "");
            scribe_put(scribe, cell_symbol(window, spot));
            scribe_put(scribe, edge_symbol(window, spot, EAST));
        } else {
            scribe_put(scribe, cell_symbol(window, spot));
        }
    }
    scribe_put(scribe, "\n");
}

bool movingai_forecast(const Export *export, double *bytes, Error *error) {
    (void)error;
    *bytes = scribe_cell_count(export) * (export->source->tiles ? 1 : 4);
    return true;
}

bool movingai_write(const Export *export, Output *output, Error *error) {
    const bool walled = !export->source->tiles;
    const Rect area = export_area(export);
    const int64_t width = walled ? 2 * area.width + 1 : area.width;
    const int64_t height = walled ? 2 * area.height + 1 : area.height;
    Scribe scribe;
    scribe_begin(&scribe, export, output, (double)area.width * (double)height, error);
    output_print(output, "type octile\nheight %" PRId64 "\nwidth %" PRId64 "\nmap\n", height,
                 width);
    if (walled) {
        put_row(&scribe, area.y, SQUARE_NORTH);
    }
    for (int64_t y = area.y; y < area.y + area.height && !scribe.stopped; y++) {
        put_row(&scribe, y, NO_DIRECTION);
        if (walled) {
            put_row(&scribe, y, SQUARE_SOUTH);
        }
    }
    return scribe_end(&scribe);
}
