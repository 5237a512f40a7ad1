// Writes mazewalk's own JSON. A window is written as a maze of its own, counted from 0,0.
#include "formats/cell_writer.h"
#include "formats/json/own_json.h"
#include "formats/json/room_json_write.h"
#include "formats/wall_masks.h"

typedef struct {
    CellWriter out;
    // The cells that are written. Odd hex rows must stay odd, so this may be the export's window
    // with a solid row added above it.
    Rect frame;
    Planes planes;
    bool list_begun;
} Writer;

static void put_key(CellWriter *out, const char *key) {
    cell_writer_put(out, ",\n  \"");
    cell_writer_put(out, key);
    cell_writer_put(out, "\": ");
}

// Writes a quoted string without escaping it, so `word` must never be a user's text.
static void put_word(CellWriter *out, const char *word) {
    cell_writer_put(out, "\"");
    cell_writer_put(out, word);
    cell_writer_put(out, "\"");
}

static void put_pair(CellWriter *out, int64_t first, int64_t second) {
    cell_writer_put(out, "[");
    cell_writer_put_number(out, first);
    cell_writer_put(out, ",");
    cell_writer_put_number(out, second);
    cell_writer_put(out, "]");
}

static void put_listed_cell(Writer *writer, Cell cell) {
    if (rect_contains(writer->out.area, cell)) {
        cell_writer_put(&writer->out, writer->list_begun ? "," : "");
        put_pair(&writer->out, cell.x - writer->frame.x, cell.y - writer->frame.y);
        writer->list_begun = true;
    }
}

static void put_waypoint(void *writer, Waypoint waypoint) {
    put_listed_cell(writer, waypoint.cell);
}

static void put_shape(Writer *writer, const Source *source) {
    CellWriter *out = &writer->out;
    put_key(out, "grid");
    put_word(out, grid_names[source_grid(source)]);
    put_key(out, "width");
    cell_writer_put_number(out, writer->frame.width);
    put_key(out, "height");
    cell_writer_put_number(out, writer->frame.height);
    put_key(out, "whole_tiles");
    cell_writer_put(out, source->block_walls ? "true" : "false");
    if (!rect_equal(out->area, source->bounds)) {
        put_key(out, "window_origin");
        put_pair(out, writer->frame.x, writer->frame.y);
    }
    if (source->numbering.hecs) {
        const Hecs origin =
            numbering_hecs(source->numbering, (Cell){writer->frame.x, writer->frame.y});
        put_key(out, "hecs_origin");
        put_pair(out, origin.r, origin.c);
    }
    put_key(out, "wall_bits");
    for (Direction side = 0; side < grid_directions(source_grid(source)); side++) {
        cell_writer_put(out, side ? ", " : "{");
        put_word(out, wall_masks_side_name(source_grid(source), side));
        cell_writer_put(out, ": ");
        cell_writer_put_number(out, INT64_C(1) << side);
    }
    cell_writer_put(out, "}");
}

static void put_ends(Writer *writer, const Ends *ends) {
    CellWriter *out = &writer->out;
    put_key(out, "start");
    cell_writer_put(out, rect_contains(out->area, ends->start) ? "" : "null");
    writer->list_begun = false;
    put_listed_cell(writer, ends->start);
    put_key(out, "goals");
    cell_writer_put(out, "[");
    writer->list_begun = false;
    for (size_t i = 0; i < ends->goal_count; i++) {
        put_listed_cell(writer, ends->goals[i]);
    }
    cell_writer_put(out, "]");
}

static int64_t layer_value(Writer *writer, JsonLayer layer, Cell cell) {
    const Maze *window = &writer->out.window;
    const DirectionSet all_sides = grid_all_directions(source_grid(writer->out.export->source));
    CellIndex index = 0;
    if (cell.y < writer->out.area.y || !cell_writer_seek(&writer->out, cell, &index)) {
        return layer == LAYER_WALLS ? all_sides : layer == LAYER_SOLID;
    }
    if (layer != LAYER_WALLS) {
        return layer_bits(window, layer) && bit_get(layer_bits(window, layer), index);
    }
    DirectionSet exits = maze_exits(window, index);
    // The solid row that was added above closes this cell's two upward sides.
    if (cell.y == writer->out.area.y && cell.y > writer->frame.y) {
        exits &= (1U << (grid_upward(GRID_HEX) - 1)) - 1;
    }
    return all_sides & ~exits;
}

static void put_layer(Writer *writer, JsonLayer layer) {
    CellWriter *out = &writer->out;
    const Rect frame = writer->frame;
    put_key(out, layer_key(layer));
    for (int64_t y = 0; y < frame.height && !out->stopped; y++) {
        cell_writer_put(out, y ? "],\n    [" : "[\n    [");
        for (int64_t x = 0; x < frame.width && !out->stopped; x++) {
            cell_writer_put(out, x ? "," : "");
            cell_writer_put_number(out,
                                   layer_value(writer, layer, (Cell){frame.x + x, frame.y + y}));
        }
    }
    cell_writer_put(out, "]\n  ]");
}

static void put_route(Writer *writer, const Export *export) {
    CellWriter *out = &writer->out;
    put_key(out, "route");
    cell_writer_put(out, "[");
    writer->list_begun = false;
    out->stopped |= !export_write_route(export, (RouteVisitor){put_waypoint, writer, NULL},
                                        export->progress, out->error);
    cell_writer_put(out, "]");
}

bool own_json_forecast(const Export *export, double *bytes, Error *error) {
    const FloorPlan *plan = export->source->plan;
    if (!plan_is_lattice(plan)) {
        *bytes = (double)plan->cell_count * (50 + 20 * plan_sides(plan));
        return export_check_is_whole(export, error);
    }
    *bytes = export_cell_count(export) * (2.5 + 2 * bits_count(export->source->planes));
    return true;
}

bool own_json_write(const Export *export, Output *output, Error *error) {
    const Source *source = export->source;
    if (!plan_is_lattice(source->plan)) {
        return room_json_write(export, output, error);
    }
    Writer writer = {.frame = export_area(export), .planes = source->planes};
    if (grid_shifts_odd_rows(source_grid(source)) && writer.frame.y % 2 != 0) {
        writer.frame.y--;
        writer.frame.height++;
        writer.planes |= PLANE_SOLID;
    }
    CellWriter *out = &writer.out;
    const double steps = export_cell_count(export) * (1 + bits_count(writer.planes));
    cell_writer_begin(out, export, output, steps, error);
    cell_writer_put(out, "{\n  \"format\": \"" OWN_JSON_FORMAT "\"");
    put_key(out, "version");
    cell_writer_put_number(out, OWN_JSON_VERSION);
    put_key(out, "id");
    if (source->id[0] && rect_equal(out->area, source->bounds)) {
        put_word(out, source->id);
    } else {
        cell_writer_put(out, "null");
    }
    put_shape(&writer, source);
    put_ends(&writer, &source->ends);
    for (JsonLayer layer = 0; layer < LAYER_COUNT; layer++) {
        if (layer == LAYER_WALLS || writer.planes & layer_plane(layer)) {
            put_layer(&writer, layer);
        }
    }
    if (export->with_route && !out->stopped) {
        put_route(&writer, export);
    }
    cell_writer_put(out, "\n}\n");
    return cell_writer_end(out);
}
