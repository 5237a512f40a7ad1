// Writes a hex maze as a labyrinth of whole tiles. One with thin walls is spread to twice its size
// each way, which leaves room for a tile on every edge.
#include "base/memory.h"
#include "formats/cell_writer.h"
#include "formats/json/labyrinth.h"

#include <stdlib.h>
#include <string.h>

enum { BYTES_A_TILE = 100 };

typedef struct {
    CellWriter out;
    const Source *source;
    Cell *goals; // sorted, since every tile is looked up
    bool list_begun;
} Writer;

static int compare_cells(const void *first, const void *second) {
    const Cell *a = first;
    const Cell *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

static bool is_goal(const Writer *writer, Cell cell) {
    return bsearch(&cell, writer->goals, writer->source->ends.goal_count, sizeof cell,
                   compare_cells) != NULL;
}

// The position at which a cell is written. A maze that was read from a labyrinth keeps its
// coordinates. Any other is counted from the window's corner, or from the row above that, since odd
// rows must stay odd.
static Cell tile_of(const Writer *writer, Cell cell) {
    const Source *source = writer->source;
    if (!source->numbering.hecs) {
        cell = (Cell){cell.x - writer->out.area.x, cell.y - writer->out.area.y / 2 * 2};
    }
    return source->block_walls ? cell : (Cell){2 * cell.x + (cell.y & 1), 2 * cell.y};
}

static void put_place(Writer *writer, Cell tile) {
    const Hecs place = numbering_hecs(writer->source->numbering, tile);
    cell_writer_put(&writer->out, "{\"_jsontype_\": \"HexTile\", \"a\": ");
    cell_writer_put_number(&writer->out, place.a);
    cell_writer_put(&writer->out, ", \"r\": ");
    cell_writer_put_number(&writer->out, place.r);
    cell_writer_put(&writer->out, ", \"c\": ");
    cell_writer_put_number(&writer->out, place.c);
    cell_writer_put(&writer->out, "}");
}

static void put_tile(Writer *writer, Cell tile, TileType type) {
    cell_writer_put(&writer->out, writer->list_begun ? ",\n    [" : "\n    [");
    writer->list_begun = true;
    put_place(writer, tile);
    cell_writer_put(&writer->out, ", {\"_jsontype_\": \"TileType\", \"type\": \"" TILE_TYPE_PREFIX);
    cell_writer_put(&writer->out, tile_type_name(type));
    cell_writer_put(&writer->out, "\"}]");
}

static void put_cell(Writer *writer, Cell cell, CellIndex index) {
    const Source *source = writer->source;
    const Maze *window = &writer->out.window;
    const Cell tile = tile_of(writer, cell);
    put_tile(writer, tile,
             maze_is_solid(window, index)           ? TILE_WALL
             : cell_equal(cell, source->ends.start) ? TILE_START
             : is_goal(writer, cell)                ? TILE_END
                                                    : TILE_NORMAL);
    for (Direction side = 0; !source->block_walls && side < grid_owned_directions(GRID_HEX);
         side++) {
        if (rect_contains(writer->out.area, grid_neighbour(GRID_HEX, cell, side))) {
            put_tile(writer, grid_neighbour(GRID_HEX, tile, side),
                     maze_is_open(window, index, side) ? TILE_NORMAL : TILE_WALL);
        }
    }
}

// False if the cell is outside the window.
static bool put_end(Writer *writer, const char *key, Cell cell) {
    if (!rect_contains(writer->out.area, cell)) {
        return false;
    }
    cell_writer_put(&writer->out, key);
    put_place(writer, tile_of(writer, cell));
    return true;
}

static void put_labyrinth(Writer *writer) {
    CellWriter *out = &writer->out;
    const Rect area = out->area;
    cell_writer_put(out, "{\n  \"_jsontype_\": \"Labyrinth\",\n  \"tiles\": [");
    CellIndex index = 0;
    for (Cell cell = {.y = area.y}; cell.y < area.y + area.height && !out->stopped; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width && cell_writer_seek(out, cell, &index);
             cell.x++) {
            put_cell(writer, cell, index);
        }
    }
    cell_writer_put(out, "\n  ]");
    const Ends *ends = &writer->source->ends;
    put_end(writer, ",\n  \"start\": ", ends->start);
    // A start that is also a goal has a START tile, so "end" must name it for the goal to be kept.
    bool has_end = is_goal(writer, ends->start) && put_end(writer, ",\n  \"end\": ", ends->start);
    for (size_t i = 0; !has_end && i < ends->goal_count; i++) {
        has_end = put_end(writer, ",\n  \"end\": ", ends->goals[i]);
    }
    cell_writer_put(out, "\n}\n");
}

bool labyrinth_forecast(const Export *export, double *bytes, Error *error) {
    *bytes = export_cell_count(export) * BYTES_A_TILE * (export->source->block_walls ? 1 : 4);
    return source_grid(export->source) == GRID_HEX ||
           FAIL(error, "a labyrinth file holds hex mazes, and this one is square; write it as "
                       ".json or .map, or make one with --grid hex");
}

bool labyrinth_write(const Export *export, Output *output, Error *error) {
    const Source *source = export->source;
    const Ends *ends = &source->ends;
    Writer writer = {.source = source, .goals = memory_zeroed(ends->goal_count, sizeof(Cell))};
    if (!writer.goals) {
        return FAIL_NO_MEMORY(error);
    }
    memcpy(writer.goals, ends->goals, ends->goal_count * sizeof(Cell));
    qsort(writer.goals, ends->goal_count, sizeof(Cell), compare_cells);
    cell_writer_begin(&writer.out, export, output, export_cell_count(export), error);
    put_labyrinth(&writer);
    free(writer.goals);
    return cell_writer_end(&writer.out);
}
