// Checks what own_json_read.c gathered, and makes the maze.
#include "formats/json/own_json_read.h"
#include "formats/json/room_json_build.h"
#include "formats/wall_masks.h"

#include <inttypes.h>
#include <stdlib.h>

// A key of the other version is as unknown as any other, and is ignored.
static bool is_read_in(Member member, int64_t version) {
    const bool is_of_shape = member == MEMBER_WEAVE || member == MEMBER_STOREYS;
    return member <= MEMBER_HEIGHT || is_of_shape == (version == ROOM_JSON_VERSION);
}

static bool check_members(const OwnJsonReader *reader, int64_t version, Error *error) {
    for (Member member = 0; member < MEMBER_COUNT; member++) {
        const Numbers *numbers = &reader->members[member];
        const bool is_pair = member == MEMBER_START || member == MEMBER_HECS_ORIGIN;
        const bool fits = member == MEMBER_GOALS
                              ? numbers->count % 2 == 0
                              : numbers->count == 0 || numbers->count == (is_pair ? 2 : 1);
        if (is_read_in(member, version) && (numbers->faulty || !fits)) {
            return FAIL(error, "\"%s\" must be %s", own_json_member_key(member),
                        member == MEMBER_GOALS         ? "a list of cells, each [x, y]"
                        : member == MEMBER_WHOLE_TILES ? "true or false"
                        : is_pair                      ? "two whole numbers, such as [0, 0]"
                                                       : "a whole number");
        }
    }
    for (JsonLayer layer = 0; version == OWN_JSON_VERSION && layer < LAYER_COUNT; layer++) {
        if (reader->layers[layer].faulty) {
            return FAIL(error, "\"%s\" must be a list of rows, with a number for each cell",
                        layer_key(layer));
        }
    }
    return true;
}

static int64_t number_or(const OwnJsonReader *reader, Member member, int64_t otherwise) {
    return reader->members[member].count ? reader->members[member].values[0] : otherwise;
}

static bool measure(const OwnJsonReader *reader, Rect *area, Planes *planes, Error *error) {
    const LayerRows *walls = &reader->layers[LAYER_WALLS];
    if (walls->count == 0) {
        return FAIL(error, "it has no \"walls\": a list of rows, with a number for each cell");
    }
    *area = (Rect){0, 0, number_or(reader, MEMBER_WIDTH, walls->width),
                   number_or(reader, MEMBER_HEIGHT, walls->height)};
    for (JsonLayer layer = 0; layer < LAYER_COUNT; layer++) {
        const LayerRows *rows = &reader->layers[layer];
        if (rows->height > 0 && (rows->width != area->width || rows->height != area->height)) {
            return FAIL(error,
                        "\"%s\" has %" PRId64 "x%" PRId64 " cells, and the maze's size is %" PRId64
                        "x%" PRId64,
                        layer_key(layer), rows->width, rows->height, area->width, area->height);
        }
        *planes |= rows->height > 0 ? layer_plane(layer) : PLANES_PLAIN;
    }
    return true;
}

static void fill_plane(Maze *maze, uint64_t *plane, const uint8_t *values) {
    for (int64_t y = 0; y < maze->area.height; y++) {
        const CellIndex first = maze_index(maze, (Cell){0, y});
        for (int64_t x = 0; x < maze->area.width; x++) {
            if (*values++) {
                bit_set(plane, first + x);
            }
        }
    }
}

// Checks that no passage leads into a solid cell, and that a block maze has no thin walls except
// between land and water.
static bool check_cell(const MazeFile *file, Cell cell, uint8_t walls, Error *error) {
    const Maze *maze = &file->maze;
    const CellIndex index = maze_index(maze, cell);
    const char *fault =
        walls > grid_all_directions(maze->grid) ? "is over 15, the most on a square grid" : NULL;
    for (Direction side = 0; maze->solid && side < grid_owned_directions(maze->grid); side++) {
        const CellIndex next = index + maze->step[side];
        const bool barred = maze_is_solid(maze, index) || maze_is_solid(maze, next) ||
                            maze_is_water(maze, index) != maze_is_water(maze, next);
        const bool open = maze_is_open(maze, index, side);
        if (open && barred) {
            fault = "leaves a way into a solid cell, or between land and water";
        } else if (!open && !barred && file->block_walls &&
                   rect_contains(maze->area, grid_neighbour(maze->grid, cell, side))) {
            fault = "puts a thin wall between two floor tiles, and \"whole_tiles\" is true";
        }
    }
    return !fault || FAIL(error, "the \"walls\" number of cell %" PRId64 ",%" PRId64 " %s", cell.x,
                          cell.y, fault);
}

static bool lay_cells(const OwnJsonReader *reader, MazeFile *file, Error *error) {
    Maze *maze = &file->maze;
    for (JsonLayer layer = LAYER_SOLID; layer < LAYER_COUNT; layer++) {
        if (reader->layers[layer].count > 0) {
            fill_plane(maze, layer_bits(maze, layer), reader->layers[layer].values);
        }
    }
    const uint8_t *walls = reader->layers[LAYER_WALLS].values;
    WallMismatch mismatch;
    if (!wall_masks_apply(maze, walls, &mismatch)) {
        return FAIL(error,
                    "cell %" PRId64 ",%" PRId64 " has a wall to its %s, and its neighbour %" PRId64
                    ",%" PRId64 " has none there; make their \"walls\" agree",
                    mismatch.cell.x, mismatch.cell.y,
                    wall_masks_side_name(maze->grid, mismatch.side), mismatch.neighbour.x,
                    mismatch.neighbour.y);
    }
    for (Cell cell = {0, 0}; cell.y < maze->area.height; cell.y++) {
        for (cell.x = 0; cell.x < maze->area.width; cell.x++) {
            if (!check_cell(file, cell, *walls++, error)) {
                return false;
            }
        }
    }
    return true;
}

static bool check_end(const Maze *maze, Cell cell, const char *role, Error *error) {
    return numbering_check_cell(PLAIN_NUMBERING, maze->area, cell, role, error) &&
           (!maze_is_solid(maze, maze_index(maze, cell)) ||
            FAIL(error, "%s %" PRId64 ",%" PRId64 " is a solid cell", role, cell.x, cell.y));
}

static bool take_ends(const OwnJsonReader *reader, MazeFile *file, Error *error) {
    const Numbers *start = &reader->members[MEMBER_START];
    const Numbers *goals = &reader->members[MEMBER_GOALS];
    bool ok = true;
    if (start->count > 0) {
        ends_set_start(&file->ends, (Cell){start->values[0], start->values[1]});
        ok = check_end(&file->maze, file->ends.start, "the start", error);
    }
    for (size_t i = 0; ok && i < goals->count; i += 2) {
        const Cell goal = {goals->values[i], goals->values[i + 1]};
        ok = check_end(&file->maze, goal, "the goal", error) &&
             ends_add_goal(&file->ends, goal, error);
    }
    return ok;
}

static bool take_numbering(const OwnJsonReader *reader, MazeFile *file, Error *error) {
    const Numbers *origin = &reader->members[MEMBER_HECS_ORIGIN];
    if (origin->count == 0) {
        return true;
    }
    file->numbering = (Numbering){true, .origin = {origin->values[1], 2 * origin->values[0]}};
    return (file->maze.grid == GRID_HEX &&
            max_i64(llabs(origin->values[0]), llabs(origin->values[1])) < MAX_SIDE / 2) ||
           FAIL(error, "\"hecs_origin\" is for a hex grid, and is an r and a c within 2^47 of 0");
}

static bool build_rooms(const OwnJsonReader *reader, Progress progress, MazeFile *file,
                        Error *error) {
    size_t grid = 0;
    if (!names_find(tessellation_names(), "\"grid\"", reader->grid, &grid, error)) {
        return false;
    }
    const int64_t weave = number_or(reader, MEMBER_WEAVE, 0);
    const int64_t storeys = number_or(reader, MEMBER_STOREYS, 1);
    if (weave < 0 || weave > THOUSANDTHS || storeys < 1 || storeys > MOST_STOREYS) {
        return FAIL(error, "\"weave_thousandths\" runs from 0 to %d, and \"storeys\" from 1 to %d",
                    THOUSANDTHS, MOST_STOREYS);
    }
    const Shape shape = {tessellation_at(grid), number_or(reader, MEMBER_WIDTH, 0),
                         number_or(reader, MEMBER_HEIGHT, 0), .weave = (uint32_t)weave,
                         .storeys = (uint32_t)storeys};
    return room_json_build(&reader->rooms, shape, progress, file, error);
}

static bool build_lattice(const OwnJsonReader *reader, MazeFile *file, Error *error) {
    file->block_walls = number_or(reader, MEMBER_WHOLE_TILES, false);
    size_t grid = 0;
    Rect area;
    Planes planes = file->block_walls ? PLANE_SOLID : PLANES_PLAIN;
    if (!measure(reader, &area, &planes, error) ||
        !names_find(NAME_TABLE(grid_names), "\"grid\"", reader->grid, &grid, error)) {
        return false;
    }
    if (!maze_file_planes_fit((Grid)grid, planes, file->block_walls)) {
        return FAIL(error, "only a square maze of \"whole_tiles\" can have \"water\"");
    }
    return maze_create(&file->maze, (Grid)grid, area, planes, error) &&
           lay_cells(reader, file, error) && take_ends(reader, file, error) &&
           take_numbering(reader, file, error);
}

bool own_json_build(const OwnJsonReader *reader, Progress progress, MazeFile *file, Error *error) {
    const bool lists_cells =
        reader->rooms.lists[LIST_CELLS].count > 0 && reader->layers[LAYER_WALLS].count == 0;
    const int64_t version =
        number_or(reader, MEMBER_VERSION, lists_cells ? ROOM_JSON_VERSION : OWN_JSON_VERSION);
    if (version != OWN_JSON_VERSION && version != ROOM_JSON_VERSION) {
        return FAIL(error,
                    "it is version %" PRId64 " of the format, and this mazewalk reads %d and %d",
                    version, OWN_JSON_VERSION, ROOM_JSON_VERSION);
    }
    snprintf(file->id, sizeof file->id, "%s", reader->id);
    return check_members(reader, version, error) &&
           (version == ROOM_JSON_VERSION ? build_rooms(reader, progress, file, error)
                                         : build_lattice(reader, file, error));
}
