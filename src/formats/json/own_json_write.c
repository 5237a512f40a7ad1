// Writes mazewalk's own JSON. A window is written as a maze of its own, counted from 0,0.
#include "formats/json/own_json.h"
#include "formats/listed_walls.h"
#include "formats/scan.h"

ForecastFunction own_json_forecast;
WriteFunction own_json_write;

typedef struct {
    Scan scan;
    // What is written. Hex rows must keep their parity, so it may add a solid row above a window.
    Rect frame;
    Planes planes;
    bool list_begun;
} Writer;

static void put_key(Scan *scan, const char *key) {
    scan_put(scan, ",\n  \"");
    scan_put(scan, key);
    scan_put(scan, "\": ");
}

// Only for our own words, which need no escapes.
static void put_word(Scan *scan, const char *word) {
    scan_put(scan, "\"");
    scan_put(scan, word);
    scan_put(scan, "\"");
}

static void put_pair(Scan *scan, int64_t first, int64_t second) {
    scan_put(scan, "[");
    scan_put_number(scan, first);
    scan_put(scan, ",");
    scan_put_number(scan, second);
    scan_put(scan, "]");
}

static void put_listed_cell(Writer *writer, Cell cell) {
    if (rect_contains(writer->scan.area, cell)) {
        scan_put(&writer->scan, writer->list_begun ? "," : "");
        put_pair(&writer->scan, cell.x - writer->frame.x, cell.y - writer->frame.y);
        writer->list_begun = true;
    }
}

static void put_waypoint(void *writer, Waypoint waypoint) {
    put_listed_cell(writer, waypoint.cell);
}

static void put_shape(Writer *writer, const Source *source) {
    Scan *scan = &writer->scan;
    put_key(scan, "grid");
    put_word(scan, grid_names[source->grid]);
    put_key(scan, "width");
    scan_put_number(scan, writer->frame.width);
    put_key(scan, "height");
    scan_put_number(scan, writer->frame.height);
    put_key(scan, "whole_tiles");
    scan_put(scan, source->tiles ? "true" : "false");
    if (!rect_equal(scan->area, source->bounds)) {
        put_key(scan, "window_origin");
        put_pair(scan, writer->frame.x, writer->frame.y);
    }
    if (source->numbering.hecs) {
        const Hecs origin =
            numbering_hecs(source->numbering, (Cell){writer->frame.x, writer->frame.y});
        put_key(scan, "hecs_origin");
        put_pair(scan, origin.r, origin.c);
    }
    put_key(scan, "wall_bits");
    for (Direction side = 0; side < grid_directions(source->grid); side++) {
        scan_put(scan, side ? ", " : "{");
        put_word(scan, listed_walls_side_name(source->grid, side));
        scan_put(scan, ": ");
        scan_put_number(scan, INT64_C(1) << side);
    }
    scan_put(scan, "}");
}

static void put_ends(Writer *writer, const Ends *ends) {
    Scan *scan = &writer->scan;
    put_key(scan, "start");
    scan_put(scan, rect_contains(scan->area, ends->start) ? "" : "null");
    writer->list_begun = false;
    put_listed_cell(writer, ends->start);
    put_key(scan, "goals");
    scan_put(scan, "[");
    writer->list_begun = false;
    for (size_t i = 0; i < ends->goal_count; i++) {
        put_listed_cell(writer, ends->goals[i]);
    }
    scan_put(scan, "]");
}

static int64_t layer_value(Writer *writer, Layer layer, Cell cell) {
    const Maze *window = &writer->scan.window;
    const DirectionSet all_sides = grid_all_directions(writer->scan.export->source->grid);
    Spot spot = 0;
    if (cell.y < writer->scan.area.y || !scan_to(&writer->scan, cell, &spot)) {
        return layer == LAYER_WALLS ? all_sides : layer == LAYER_SOLID;
    }
    if (layer != LAYER_WALLS) {
        return layer_bits(window, layer) && bit_get(layer_bits(window, layer), spot);
    }
    DirectionSet exits = maze_exits(window, spot);
    // The added row shuts the two upward sides.
    if (cell.y == writer->scan.area.y && cell.y > writer->frame.y) {
        exits &= (1U << (grid_upward(GRID_HEX) - 1)) - 1;
    }
    return all_sides & ~exits;
}

static void put_layer(Writer *writer, Layer layer) {
    Scan *scan = &writer->scan;
    const Rect frame = writer->frame;
    put_key(scan, layer_key(layer));
    for (int64_t y = 0; y < frame.height && !scan->stopped; y++) {
        scan_put(scan, y ? "],\n    [" : "[\n    [");
        for (int64_t x = 0; x < frame.width && !scan->stopped; x++) {
            scan_put(scan, x ? "," : "");
            scan_put_number(scan, layer_value(writer, layer, (Cell){frame.x + x, frame.y + y}));
        }
    }
    scan_put(scan, "]\n  ]");
}

static void put_route(Writer *writer, const Export *export) {
    Scan *scan = &writer->scan;
    put_key(scan, "route");
    scan_put(scan, "[");
    writer->list_begun = false;
    scan->stopped |=
        !export_visit_route(export, scan->area, (RouteVisitor){put_waypoint, writer}, scan->error);
    scan_put(scan, "]");
}

bool own_json_forecast(const Export *export, double *bytes, Error *error) {
    (void)error;
    *bytes = scan_cell_count(export) * (2.5 + 2 * bits_count(export->source->planes));
    return true;
}

bool own_json_write(const Export *export, Output *output, Error *error) {
    const Source *source = export->source;
    Writer writer = {.frame = export_area(export), .planes = source->planes};
    if (source->grid == GRID_HEX && writer.frame.y % 2 != 0) {
        writer.frame.y--;
        writer.frame.height++;
        writer.planes |= PLANE_SOLID;
    }
    Scan *scan = &writer.scan;
    const double steps = scan_cell_count(export) * (1 + bits_count(writer.planes));
    scan_begin(scan, export, output, steps, error);
    scan_put(scan, "{\n  \"format\": \"" OWN_JSON_FORMAT "\"");
    put_key(scan, "version");
    scan_put_number(scan, OWN_JSON_VERSION);
    put_key(scan, "id");
    if (source->id[0] && rect_equal(scan->area, source->bounds)) {
        put_word(scan, source->id);
    } else {
        scan_put(scan, "null");
    }
    put_shape(&writer, source);
    put_ends(&writer, &source->ends);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        if (layer == LAYER_WALLS || writer.planes & layer_plane(layer)) {
            put_layer(&writer, layer);
        }
    }
    if (export->with_route && !scan->stopped) {
        put_route(&writer, export);
    }
    scan_put(scan, "\n}\n");
    return scan_end(scan);
}
