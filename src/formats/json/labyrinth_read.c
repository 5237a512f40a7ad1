#include "formats/json/labyrinth_read.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// Beyond a small maze, the rectangle round the tiles must be in proportion to their number: that
// keeps time and memory linear in the file.
enum { MOST_COORDINATE = 1000000000, MOST_SPARSE_CELLS = 1 << 24, MOST_CELLS_A_TILE = 64 };

// The JSON depths of the list of tiles, a pair in it, a half of the pair, and that half's members.
enum { DEPTH_LIST = 1, DEPTH_PAIR, DEPTH_HALF, DEPTH_MEMBER };

enum { PART_A, PART_R, PART_C, ALL_PARTS = 7 };

static const Numbering unshifted = {.hecs = true};

static void take_part(PartialHecs *place, const JsonValue *value) {
    static const char keys[] = "arc";
    const char *key = value->key[0] && !value->key[1] ? strchr(keys, value->key[0]) : NULL;
    if (!key) {
        return;
    }
    const ptrdiff_t part = key - keys;
    const bool fits = part == PART_A ? value->integer == 0 || value->integer == 1
                                     : llabs(value->integer) <= MOST_COORDINATE;
    place->parts[part] = value->integer;
    place->given |= 1U << part;
    place->faulty |= (uint32_t)(value->kind != JSON_INTEGER || !fits) << part;
}

static bool finish_place(PartialHecs place, const char *role, Cell *cell, Error *error) {
    if (place.given != ALL_PARTS) {
        return FAIL(error, "%s has no \"%c\"; a place is {\"a\": 0, \"r\": 2, \"c\": -1}", role,
                    "arc"[bits_lowest(~place.given)]);
    }
    if (place.faulty) {
        const int32_t part = bits_lowest(place.faulty);
        return FAIL(error, "the \"%c\" of %s must be %s", "arc"[part], role,
                    part == PART_A ? "the number 0 or 1"
                                   : "a whole number within the limit of 10^9 from 0");
    }
    *cell = (Cell){place.parts[PART_C], 2 * place.parts[PART_R] + place.parts[PART_A]};
    return true;
}

static bool take_type(LabyrinthReader *reader, const JsonValue *value, Error *error) {
    const char *name = value->text;
    text_take(&name, TILE_TYPE_PREFIX);
    for (TileType type = TILE_NORMAL; type <= TILE_END; type++) {
        if (strcasecmp(name, tile_type_name(type)) == 0) {
            reader->type = type;
            return true;
        }
    }
    return FAIL(
        error, "unknown tile type '%.60s'; the known ones are TileType.NORMAL, WALL, START and END",
        value->text);
}

static bool finish_tile(LabyrinthReader *reader, Error *error) {
    Cell cell;
    if (!finish_place(reader->place, "this tile", &cell, error)) {
        return false;
    }
    if (reader->type == TILE_UNLISTED) {
        return FAIL(error, "tile %s has no \"type\"", numbering_name(unshifted, cell).text);
    }
    if (!RESERVE(reader->listed, reader->count, reader->capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    reader->spread = reader->count ? rect_including(reader->spread, cell) : rect_of_cell(cell);
    reader->listed[reader->count++] =
        (LabyrinthTile){(int32_t)cell.x, (int32_t)cell.y, reader->type};
    reader->place = (PartialHecs){0};
    reader->type = TILE_UNLISTED;
    return true;
}

static bool listen_to_tiles(LabyrinthReader *reader, const JsonValue *value, Error *error) {
    // Other JSON has "tiles" too, but not as pairs of objects.
    reader->recognised |= value->depth == DEPTH_MEMBER && value->key[0];
    if (!reader->recognised) {
        return true;
    }
    if (value->depth == DEPTH_PAIR && value->kind != JSON_ARRAY) {
        return value->kind == JSON_END ? finish_tile(reader, error)
                                       : FAIL(error, "a tile is a pair: [{a, r, c}, {type}]");
    }
    if (value->depth == DEPTH_MEMBER) {
        take_part(&reader->place, value);
    }
    const bool is_type = value->depth == DEPTH_HALF
                             ? value->kind == JSON_TEXT
                             : value->depth == DEPTH_MEMBER && strcmp(value->key, "type") == 0;
    return !is_type || take_type(reader, value, error);
}

bool labyrinth_listen(LabyrinthReader *reader, const JsonValue *value, Error *error) {
    if (strcmp(value->section, "tiles") == 0) {
        return listen_to_tiles(reader, value, error);
    }
    if (value->depth == 1 && strcmp(value->key, "_jsontype_") == 0) {
        reader->recognised |= strcmp(value->text, "Labyrinth") == 0;
    } else if (value->depth == 2 && strcmp(value->section, "start") == 0) {
        take_part(&reader->start, value);
    } else if (value->depth == 2 && strcmp(value->section, "end") == 0) {
        take_part(&reader->end, value);
    }
    return true;
}

static bool set_start(MazeFile *file, Cell cell, Error *error) {
    if (file->ends.has_start && !cell_equal(file->ends.start, cell)) {
        return FAIL(error, "a second start, at %s; the first is at %s, and a maze has only one",
                    numbering_name(file->numbering, cell).text,
                    numbering_name(file->numbering, file->ends.start).text);
    }
    ends_set_start(&file->ends, cell);
    return true;
}

// Puts one tile into the maze. `types` has four bits a cell, to catch a tile that is listed twice.
static bool lay_tile(MazeFile *file, uint8_t *types, LabyrinthTile tile, Error *error) {
    const Cell cell = numbering_from_own(file->numbering, (Cell){tile.column, tile.row});
    const CellIndex index = maze_index(&file->maze, cell);
    const TileType earlier = (TileType)nibble_get(types, index);
    if (earlier != TILE_UNLISTED) {
        return earlier == tile.type || FAIL(error, "tile %s is listed twice, as %s and as %s",
                                            numbering_name(file->numbering, cell).text,
                                            tile_type_name(earlier), tile_type_name(tile.type));
    }
    nibble_merge(types, index, tile.type);
    if (tile.type != TILE_WALL) {
        bit_clear(file->maze.solid, index);
    }
    return (tile.type != TILE_START || set_start(file, cell, error)) &&
           (tile.type != TILE_END || ends_add_goal(&file->ends, cell, error));
}

static bool lay_tiles(const LabyrinthReader *reader, MazeFile *file, Error *error) {
    Maze *maze = &file->maze;
    for (int64_t y = 0; y < maze->area.height; y++) {
        for (int64_t x = 0; x < maze->area.width; x += 64) {
            bits_merge(maze->solid, maze_index(maze, (Cell){x, y}),
                       bits_below(maze->area.width - x));
        }
    }
    uint8_t *types = memory_zeroed(nibbles_byte_count(maze->index_count), 1);
    bool ok = types || FAIL_NO_MEMORY(error);
    for (size_t i = 0; ok && i < reader->count; i++) {
        ok = lay_tile(file, types, reader->listed[i], error);
    }
    free(types);
    maze_join_floor(maze);
    return ok;
}

static bool find_end(const MazeFile *file, PartialHecs place, const char *role, Cell *cell,
                     Error *error) {
    Cell own;
    if (!finish_place(place, role, &own, error)) {
        return false;
    }
    *cell = numbering_from_own(file->numbering, own);
    return numbering_check_cell(file->numbering, file->maze.area, *cell, role, error) &&
           (!maze_is_solid(&file->maze, maze_index(&file->maze, *cell)) ||
            FAIL(error, "%s %s is a wall tile", role, numbering_name(file->numbering, *cell).text));
}

static bool take_stated_end(const LabyrinthReader *reader, MazeFile *file, Error *error) {
    Ends *ends = &file->ends;
    Cell end;
    if (!find_end(file, reader->end, "the \"end\"", &end, error)) {
        return false;
    }
    // A tile has only one type, so "end" is the only way to say that the start is a goal as well.
    if (ends->goal_count == 0 || (ends->has_start && cell_equal(end, ends->start))) {
        return ends_add_goal(ends, end, error);
    }
    return ends_is_goal(ends, end) || FAIL(error, "the \"end\" is %s, and the END tile is %s",
                                           numbering_name(file->numbering, end).text,
                                           numbering_name(file->numbering, ends->goals[0]).text);
}

bool labyrinth_build(const LabyrinthReader *reader, MazeFile *file, Error *error) {
    if (reader->count == 0) {
        return FAIL(error, "this labyrinth lists no \"tiles\"");
    }
    const Rect spread = reader->spread;
    const Rect area = {0, 0, spread.width, spread.height + (spread.y & 1)};
    if (area.width * area.height >
        max_i64(MOST_SPARSE_CELLS, (int64_t)reader->count * MOST_CELLS_A_TILE)) {
        return FAIL(error,
                    "its %zu tiles are spread over %" PRId64 "x%" PRId64
                    " cells, past the limit of 2^24 cells, or %d a tile; is a coordinate wrong?",
                    reader->count, area.width, area.height, MOST_CELLS_A_TILE);
    }
    file->block_walls = true;
    file->numbering = (Numbering){true, .origin = {spread.x, spread.y - (spread.y & 1)}};
    Cell start;
    return maze_create(&file->maze, GRID_HEX, area, PLANE_SOLID, error) &&
           lay_tiles(reader, file, error) &&
           (!reader->start.given ||
            (find_end(file, reader->start, "the \"start\"", &start, error) &&
             set_start(file, start, error))) &&
           (!reader->end.given || take_stated_end(reader, file, error));
}

void labyrinth_reader_destroy(LabyrinthReader *reader) {
    free(reader->listed);
}
