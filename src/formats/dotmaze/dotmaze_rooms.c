#include "formats/dotmaze/dotmaze_rooms.h"

#include "base/memory.h"

#include <stdlib.h>

enum { NAME_SIZE = 16, FIXED_SIZE = 80, END_SIZE = 8 };

// A cell's byte. Its lower bits are its open sides.
enum { CELL_SOLID = 1 << 6, CELL_ROUGH = 1 << 7 };

typedef struct {
    uint64_t cell_count, goal_count, id_length;
} Counts;

static uint64_t file_size(Counts counts) {
    return FIXED_SIZE + counts.goal_count * END_SIZE + counts.id_length + counts.cell_count +
           DOTMAZE_CHECKSUM_SIZE;
}

static Counts counts_of(const Source *source) {
    return (Counts){source->plan->cell_count, source->ends.goal_count, strlen(source->id)};
}

double dotmaze_rooms_size(const Source *source) {
    return (double)file_size(counts_of(source));
}

static uint32_t checksum_of(const uint8_t *bytes, size_t size) {
    return dotmaze_checksum(bytes + DOTMAZE_PREAMBLE_SIZE,
                            size - DOTMAZE_PREAMBLE_SIZE - DOTMAZE_CHECKSUM_SIZE);
}

static bool is_cell(const Maze *maze, CellIndex index) {
    return room_kind_is_cell(maze->plan->features[index].kind);
}

static void put_end(uint8_t **cursor, Cell cell) {
    dotmaze_put(cursor, (uint64_t)cell.x, 4);
    dotmaze_put(cursor, (uint64_t)cell.y, 4);
}

static void put_header(uint8_t **cursor, const Source *source) {
    const Shape shape = source->plan->shape;
    const Counts counts = counts_of(source);
    _Static_assert(sizeof shape.tessellation->name == NAME_SIZE, "stored files have this size");
    dotmaze_put_preamble(cursor, DOTMAZE_ROOMS_VERSION);
    dotmaze_put_bytes(cursor, shape.tessellation->name, NAME_SIZE);
    dotmaze_put(cursor, (uint64_t)shape.width, 4);
    dotmaze_put(cursor, (uint64_t)shape.height, 4);
    dotmaze_put(cursor, shape.weave, 4);
    dotmaze_put(cursor, shape_storeys(shape), 4);
    dotmaze_put(cursor, shape.seed, 8);
    dotmaze_put(cursor, counts.cell_count, 4);
    dotmaze_put(cursor, counts.goal_count, 4);
    dotmaze_put(cursor, counts.id_length, 4);
    dotmaze_put(cursor, source->planes & PLANE_ROUGH, 4);
    put_end(cursor, source->ends.start);
    for (size_t i = 0; i < counts.goal_count; i++) {
        put_end(cursor, source->ends.goals[i]);
    }
    dotmaze_put_bytes(cursor, source->id, (size_t)counts.id_length);
}

bool dotmaze_rooms_write(const Export *export, Output *output, Error *error) {
    const Maze *maze = source_cells(export->source);
    const uint64_t size = file_size(counts_of(export->source));
    uint8_t *bytes = memory_zeroed(size, 1);
    if (!bytes) {
        return FAIL_NO_MEMORY(error);
    }
    uint8_t *cursor = bytes;
    put_header(&cursor, export->source);
    for (CellIndex index = 0; index < maze->index_count; index++) {
        if (is_cell(maze, index)) {
            *cursor++ =
                (uint8_t)(maze_exits(maze, index) | (maze_is_solid(maze, index) ? CELL_SOLID : 0U) |
                          (maze_is_rough(maze, index) ? CELL_ROUGH : 0U));
        }
    }
    dotmaze_put(&cursor, checksum_of(bytes, (size_t)size), DOTMAZE_CHECKSUM_SIZE);
    assert(cursor == bytes + size);
    output_write(output, bytes, (size_t)size);
    free(bytes);
    return true;
}

typedef struct {
    char grid[NAME_SIZE + 1];
    Shape shape;
    Counts counts;
    uint64_t flags;
} Header;

static bool read_header(const SeekableFile *storage, Header *header, Error *error) {
    uint8_t bytes[FIXED_SIZE];
    if (!dotmaze_read_start(storage, bytes, sizeof bytes, error)) {
        return false;
    }
    *header = (Header){.grid = ""};
    memcpy(header->grid, &bytes[DOTMAZE_PREAMBLE_SIZE], NAME_SIZE);
    const uint8_t *cursor = &bytes[DOTMAZE_PREAMBLE_SIZE + NAME_SIZE];
    header->shape.width = (int64_t)dotmaze_take(&cursor, 4);
    header->shape.height = (int64_t)dotmaze_take(&cursor, 4);
    header->shape.weave = (uint32_t)dotmaze_take(&cursor, 4);
    header->shape.storeys = (uint32_t)dotmaze_take(&cursor, 4);
    header->shape.seed = dotmaze_take(&cursor, 8);
    header->counts.cell_count = dotmaze_take(&cursor, 4);
    header->counts.goal_count = dotmaze_take(&cursor, 4);
    header->counts.id_length = dotmaze_take(&cursor, 4);
    header->flags = dotmaze_take(&cursor, 4);
    const Counts counts = header->counts;
    if (counts.goal_count - 1 >= DOTMAZE_MOST_GOALS || counts.id_length > DOTMAZE_LONGEST_ID ||
        counts.cell_count > MOST_FILED_ROOMS || header->flags & ~(uint64_t)PLANE_ROUGH) {
        return FAIL(error, DOTMAZE_DAMAGED "its header makes no sense");
    }
    return file_size(counts) == storage->size ||
           FAIL(error,
                "this .maze file is cut short or damaged: it has %s bytes, and should have %s",
                text_grouped(storage->size).text, text_grouped(file_size(counts)).text);
}

// As in version 1, a passage that leads nowhere is taken as closed. So is one that only one of its
// two cells has.
static void take_cells(const uint8_t *cursor, Maze *maze) {
    for (CellIndex index = 0; index < maze->index_count; index++) {
        const uint8_t byte = is_cell(maze, index) ? *cursor++ : 0;
        if (byte & CELL_SOLID) {
            bit_set(maze->solid, index);
        } else {
            maze->exits[index] = byte & (uint8_t)((1 << maze_sides(maze)) - 1);
        }
        if (byte & CELL_ROUGH && maze->rough) {
            bit_set(maze->rough, index);
        }
    }
    for (CellIndex index = 0; index < maze->index_count; index++) {
        for (Direction side = 0; side < maze_sides(maze); side++) {
            if (!maze_is_open(maze, maze_next(maze, index, side), maze_back(maze, index, side))) {
                maze_close(maze, index, side);
            }
        }
    }
}

static bool take_end(const uint8_t **cursor, const Maze *maze, Cell *cell, Error *error) {
    cell->x = (int64_t)dotmaze_take(cursor, 4);
    cell->y = (int64_t)dotmaze_take(cursor, 4);
    return (rect_contains(maze->area, *cell) && !maze_is_solid(maze, maze_index(maze, *cell))) ||
           FAIL(error, DOTMAZE_DAMAGED "an end is not on its floor");
}

static bool parse(Header *header, const uint8_t *bytes, Progress progress, MazeFile *file,
                  Error *error) {
    const Counts counts = header->counts;
    const size_t size = (size_t)file_size(counts);
    const uint8_t *cursor = bytes + size - DOTMAZE_CHECKSUM_SIZE;
    if (dotmaze_take(&cursor, DOTMAZE_CHECKSUM_SIZE) != checksum_of(bytes, size)) {
        return FAIL(error, DOTMAZE_DAMAGED "it fails its checksum");
    }
    size_t grid = 0;
    if (!names_find(tessellation_names(), "grid", header->grid, &grid, error)) {
        return FAIL(error,
                    "this .maze file has a grid that this mazewalk does not know; update it");
    }
    header->shape.tessellation = tessellation_at(grid);
    if (!maze_file_create_rooms(file, header->shape, counts.cell_count, (Planes)header->flags,
                                progress, error)) {
        return false;
    }
    const uint8_t *id = bytes + FIXED_SIZE + counts.goal_count * END_SIZE;
    memcpy(file->id, id, (size_t)counts.id_length);
    file->id_is_trusted = true;
    take_cells(id + counts.id_length, &file->maze);
    cursor = bytes + FIXED_SIZE - END_SIZE;
    file->ends.has_start = true;
    bool ok = take_end(&cursor, &file->maze, &file->ends.start, error);
    for (uint64_t i = 0; ok && i < counts.goal_count; i++) {
        Cell goal;
        ok =
            take_end(&cursor, &file->maze, &goal, error) && ends_add_goal(&file->ends, goal, error);
    }
    return ok;
}

bool dotmaze_rooms_read(const SeekableFile *storage, Progress progress, MazeFile *file,
                        Error *error) {
    Header header;
    if (!read_header(storage, &header, error)) {
        return false;
    }
    uint8_t *bytes = memory_zeroed(storage->size, 1);
    const bool ok = (bytes || FAIL_NO_MEMORY(error)) &&
                    dotmaze_read_start(storage, bytes, storage->size, error) &&
                    parse(&header, bytes, progress, file, error);
    free(bytes);
    return ok;
}
