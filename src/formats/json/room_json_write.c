#include "formats/json/room_json_write.h"

#include "base/memory.h"
#include "formats/json/own_json.h"
#include "formats/vector/string_builder.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    const Source *source;
    const Maze *maze;
    Output *output;
    StringBuilder text;
    const char *separator; // what comes before the next item of a list
    uint32_t *places;      // for each index, the cell's place in "cells"
} Writer;

static void put(Writer *writer, const char *text) {
    string_builder_write(&writer->text, text, writer->output);
}

static void put_name(Writer *writer, Cell cell) {
    const WrittenCell name = numbering_written(writer->source->numbering, cell);
    string_builder_add(&writer->text, "[", (double)name.pair.x);
    string_builder_add(&writer->text, ",", (double)name.pair.y);
    if (name.third.given) {
        string_builder_add(&writer->text, ",", (double)name.third.value);
    }
    put(writer, "]");
}

static void begin_list(Writer *writer, const char *key) {
    output_print(writer->output, ",\n  \"%s\": [", key);
    writer->separator = "";
}

static void put_listed(Writer *writer, Cell cell) {
    put(writer, writer->separator);
    put_name(writer, cell);
    writer->separator = ",";
}

static void put_waypoint(void *writer, Waypoint waypoint) {
    put_listed(writer, waypoint.cell);
}

// The seed is text, since many readers would round so large a number.
static void put_facts(Writer *writer) {
    const Source *source = writer->source;
    const Shape shape = source->plan->shape;
    const char *quote = source->id[0] ? "\"" : "";
    output_print(writer->output,
                 "{\n  \"format\": \"" OWN_JSON_FORMAT
                 "\",\n  \"version\": %d,\n  \"id\": %s%s%s,\n"
                 "  \"grid\": \"%s\",\n  \"width\": %" PRId64 ",\n  \"height\": %" PRId64 ",\n"
                 "  \"weave_thousandths\": %" PRIu32 ",\n  \"storeys\": %" PRIu32 ",\n"
                 "  \"shape_seed\": \"%" PRIu64 "\",\n  \"start\": ",
                 ROOM_JSON_VERSION, quote, source->id[0] ? source->id : "null", quote,
                 shape.tessellation->name, shape.width, shape.height, shape.weave,
                 shape_storeys(shape), shape.seed);
    put_name(writer, source->ends.start);
    begin_list(writer, "goals");
    for (size_t i = 0; i < source->ends.goal_count; i++) {
        put_listed(writer, source->ends.goals[i]);
    }
    put(writer, "]");
}

static void put_outline(Writer *writer, Cell cell) {
    const Footprint print = plan_footprint(writer->source->plan, cell);
    const Room room = plan_room(writer->source->plan, cell, cell);
    bool curved = false;
    for (Direction i = 0; i < print.sides; i++) {
        string_builder_add(&writer->text, i ? ",[" : ", \"corners\": [[", print.corners[i].x);
        string_builder_add(&writer->text, ",", print.corners[i].y);
        string_builder_add(&writer->text, ",", (double)room_floor_height(&room, room.corners[i]));
        put(writer, "]");
        curved |= print.bends[i] != 0;
    }
    for (Direction i = 0; curved && i < print.sides; i++) {
        string_builder_add(&writer->text, i ? "," : "], \"bends\": [", (double)print.bends[i]);
    }
    put(writer, "]");
}

static void put_cell(Writer *writer, CellIndex index) {
    static const char *const kinds[] = {[ROOM_UNDERPASS] = "underpass",
                                        [ROOM_BRIDGE] = "bridge",
                                        [ROOM_RAMP] = "ramp",
                                        [ROOM_STAIR] = "stair"};
    const Maze *maze = writer->maze;
    const Cell cell = plan_cell(maze->plan, index);
    put(writer, writer->places[index] ? ",\n    {\"at\": " : "\n    {\"at\": ");
    put_name(writer, cell);
    put_outline(writer, cell);
    put(writer, ", \"to\": [");
    const char *separator = "";
    for (Direction side = 0; side < maze_sides(maze); side++) {
        if (maze_is_open(maze, index, side)) {
            string_builder_add(&writer->text, separator,
                               writer->places[maze_next(maze, index, side)]);
            separator = ",";
        }
    }
    put(writer, "]");
    const char *kind = kinds[plan_room_kind(maze->plan, cell)];
    if (kind) {
        output_print(writer->output, ", \"kind\": \"%s\"", kind);
    }
    if (maze->rough) {
        put(writer, maze_is_rough(maze, index) ? ", \"rough\": true" : ", \"rough\": false");
    }
    put(writer, "}");
}

static bool is_floor(const Maze *maze, CellIndex index) {
    return room_kind_is_cell(maze->plan->features[index].kind) && !maze_is_solid(maze, index);
}

static bool put_cells(Writer *writer, Progress progress, Error *error) {
    const Maze *maze = writer->maze;
    uint32_t count = 0;
    for (CellIndex index = 0; index < maze->index_count; index++) {
        writer->places[index] = count;
        count += is_floor(maze, index);
    }
    begin_list(writer, "cells");
    for (CellIndex index = 0; index < maze->index_count && !output_failed(writer->output);
         index++) {
        if (!progress_tick(progress, (uint64_t)index, writer->places[index], count)) {
            return FAIL_STOPPED(error);
        }
        if (is_floor(maze, index)) {
            put_cell(writer, index);
        }
    }
    put(writer, "\n  ]");
    return true;
}

static void put_outside(Writer *writer) {
    const Maze *maze = writer->maze;
    begin_list(writer, "outside");
    for (CellIndex index = 0; index < maze->index_count; index++) {
        if (room_kind_is_cell(maze->plan->features[index].kind) && maze_is_solid(maze, index)) {
            put_listed(writer, plan_cell(maze->plan, index));
        }
    }
    put(writer, "]");
}

bool room_json_write(const Export *export, Output *output, Error *error) {
    const Maze *maze = source_cells(export->source);
    Writer writer = {export->source, maze, output,
                     .places = memory_zeroed((uint64_t)maze->index_count, sizeof *writer.places)};
    if (!writer.places) {
        return FAIL_NO_MEMORY(error);
    }
    ProgressRange cells = {export->progress, 0, 0.95};
    ProgressRange route = {export->progress, cells.to, 1};
    put_facts(&writer);
    bool ok = put_cells(&writer, progress_in_range(&cells), error);
    free(writer.places);
    if (ok && maze_floor_count(maze) < maze->plan->cell_count) {
        put_outside(&writer);
    }
    if (ok && export->with_route) {
        begin_list(&writer, "route");
        ok = export_write_route(export, (RouteVisitor){put_waypoint, &writer, NULL},
                                progress_in_range(&route), error);
        put(&writer, "]");
    }
    put(&writer, "\n}\n");
    return ok;
}
