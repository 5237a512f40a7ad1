// Writes mazewalk's own JSON. A window is written as a maze of its own, counted from 0,0.
#include "formats/json/own_json.h"
#include "formats/listed_walls.h"
#include "formats/scribe.h"

typedef struct {
    Scribe scribe;
    // What is written. Hex rows must keep their parity, so it may add a solid row above a window.
    Rect frame;
    Planes planes;
    bool list_begun;
} Writer;

static void put_key(Scribe *scribe, const char *key) {
    scribe_put(scribe, ",\n  \"");
    scribe_put(scribe, key);
    scribe_put(scribe, "\": ");
}

// Only for our own words, which need no escapes.
static void put_word(Scribe *scribe, const char *word) {
    scribe_put(scribe, "\"");
    scribe_put(scribe, word);
    scribe_put(scribe, "\"");
}

static void put_pair(Scribe *scribe, int64_t first, int64_t second) {
    scribe_put(scribe, "[");
    scribe_put_number(scribe, first);
    scribe_put(scribe, ",");
    scribe_put_number(scribe, second);
    scribe_put(scribe, "]");
}

static void put_listed_cell(Writer *writer, Cell cell) {
    if (rect_contains(writer->scribe.area, cell)) {
        scribe_put(&writer->scribe, writer->list_begun ? "," : "");
        put_pair(&writer->scribe, cell.x - writer->frame.x, cell.y - writer->frame.y);
        writer->list_begun = true;
    }
}

static void put_waypoint(void *writer, Waypoint waypoint) {
    put_listed_cell(writer, waypoint.cell);
}

static void put_shape(Writer *writer, const Source *source) {
    Scribe *scribe = &writer->scribe;
    put_key(scribe, "grid");
    put_word(scribe, grid_names[source->grid]);
    put_key(scribe, "width");
    scribe_put_number(scribe, writer->frame.width);
    put_key(scribe, "height");
    scribe_put_number(scribe, writer->frame.height);
    put_key(scribe, "whole_tiles");
    scribe_put(scribe, source->tiles ? "true" : "false");
    if (!rect_equal(scribe->area, source->bounds)) {
        put_key(scribe, "window_origin");
        put_pair(scribe, writer->frame.x, writer->frame.y);
    }
    if (source->numbering.hecs) {
        const Hecs origin =
            numbering_hecs(source->numbering, (Cell){writer->frame.x, writer->frame.y});
        put_key(scribe, "hecs_origin");
        put_pair(scribe, origin.r, origin.c);
    }
    put_key(scribe, "wall_bits");
    for (Direction side = 0; side < grid_directions(source->grid); side++) {
        scribe_put(scribe, side ? ", " : "{");
        put_word(scribe, listed_walls_side_name(source->grid, side));
        scribe_put(scribe, ": ");
        scribe_put_number(scribe, INT64_C(1) << side);
    }
    scribe_put(scribe, "}");
}

static void put_ends(Writer *writer, const Ends *ends) {
    Scribe *scribe = &writer->scribe;
    put_key(scribe, "start");
    scribe_put(scribe, rect_contains(scribe->area, ends->start) ? "" : "null");
    writer->list_begun = false;
    put_listed_cell(writer, ends->start);
    put_key(scribe, "goals");
    scribe_put(scribe, "[");
    writer->list_begun = false;
    for (size_t i = 0; i < ends->goal_count; i++) {
        put_listed_cell(writer, ends->goals[i]);
    }
    scribe_put(scribe, "]");
}

static int64_t layer_value(Writer *writer, Layer layer, Cell cell) {
    const Maze *window = &writer->scribe.window;
    const DirectionSet all_sides = grid_all_directions(writer->scribe.export->source->grid);
    Spot spot = 0;
    if (cell.y < writer->scribe.area.y || !scribe_reach(&writer->scribe, cell, &spot)) {
        return layer == LAYER_WALLS ? all_sides : layer == LAYER_SOLID;
    }
    if (layer != LAYER_WALLS) {
        return layer_bits(window, layer) && bit_get(layer_bits(window, layer), spot);
    }
    DirectionSet exits = maze_exits(window, spot);
    // The added row shuts the two upward sides.
    if (cell.y == writer->scribe.area.y && cell.y > writer->frame.y) {
        exits &= (1U << (grid_upward(GRID_HEX) - 1)) - 1;
    }
    return all_sides & ~exits;
}

static void put_layer(Writer *writer, Layer layer) {
    Scribe *scribe = &writer->scribe;
    const Rect frame = writer->frame;
    put_key(scribe, layer_key(layer));
    for (int64_t y = 0; y < frame.height && !scribe->stopped; y++) {
        scribe_put(scribe, y ? "],\n    [" : "[\n    [");
        for (int64_t x = 0; x < frame.width && !scribe->stopped; x++) {
            scribe_put(scribe, x ? "," : "");
            scribe_put_number(scribe, layer_value(writer, layer, (Cell){frame.x + x, frame.y + y}));
        }
    }
    scribe_put(scribe, "]\n  ]");
}

static void put_route(Writer *writer, const Export *export) {
    Scribe *scribe = &writer->scribe;
    put_key(scribe, "route");
    scribe_put(scribe, "[");
    writer->list_begun = false;
    scribe->stopped |= !export_write_route(export, (RouteVisitor){put_waypoint, writer, NULL},
                                           export->progress, scribe->error);
    scribe_put(scribe, "]");
}

bool own_json_forecast(const Export *export, double *bytes, Error *error) {
    (void)error;
    *bytes = scribe_cell_count(export) * (2.5 + 2 * bits_count(export->source->planes));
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
    Scribe *scribe = &writer.scribe;
    const double steps = scribe_cell_count(export) * (1 + bits_count(writer.planes));
    scribe_begin(scribe, export, output, steps, error);
    scribe_put(scribe, "{\n  \"format\": \"" OWN_JSON_FORMAT "\"");
    put_key(scribe, "version");
    scribe_put_number(scribe, OWN_JSON_VERSION);
    put_key(scribe, "id");
    if (source->id[0] && rect_equal(scribe->area, source->bounds)) {
        put_word(scribe, source->id);
    } else {
        scribe_put(scribe, "null");
    }
    put_shape(&writer, source);
    put_ends(&writer, &source->ends);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        if (layer == LAYER_WALLS || writer.planes & layer_plane(layer)) {
            put_layer(&writer, layer);
        }
    }
    if (export->with_route && !scribe->stopped) {
        put_route(&writer, export);
    }
    scribe_put(scribe, "\n}\n");
    return scribe_end(scribe);
}
