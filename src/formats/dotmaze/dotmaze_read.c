// Opens a .maze file, and reads its file tiles on demand.
#include "base/memory.h"
#include "formats/dotmaze/dotmaze.h"
#include "formats/dotmaze/dotmaze_rooms.h"

#include <inttypes.h>
#include <stdlib.h>

// A signature with a few wrong bytes is accepted too, so that the file is reported as damaged
// rather than as unknown.
bool dotmaze_recognise(const Input *input) {
    const size_t size = (size_t)min_i64((int64_t)input->head_size, DOTMAZE_MAGIC_SIZE);
    size_t wrong = 0;
    for (size_t i = 0; i < size; i++) {
        wrong += input->head[i] != (uint8_t)DOTMAZE_MAGIC[i];
    }
    // A text file may have the title MAZE, so without our first byte the rest must match exactly.
    const size_t allowed = size < DOTMAZE_MAGIC_SIZE                     ? 0
                           : input->head[0] == (uint8_t)DOTMAZE_MAGIC[0] ? 3
                                                                         : 1;
    return size > 0 && wrong <= allowed;
}

static bool read_version(const SeekableFile *storage, uint64_t *version, Error *error) {
    uint8_t bytes[DOTMAZE_PREAMBLE_SIZE];
    if (!dotmaze_read_start(storage, bytes, sizeof bytes, error)) {
        return false;
    }
    const uint8_t *cursor = bytes + DOTMAZE_MAGIC_SIZE;
    *version = dotmaze_take(&cursor, 4);
    const uint32_t checksum = dotmaze_checksum(bytes, (size_t)(cursor - bytes));
    if (dotmaze_take(&cursor, DOTMAZE_CHECKSUM_SIZE) != checksum || *version == 0) {
        return FAIL(error, DOTMAZE_DAMAGED "its first bytes fail their checksum");
    }
    return *version <= DOTMAZE_ROOMS_VERSION ||
           FAIL(error,
                "this .maze file is of a later version, %" PRIu64
                ", and this mazewalk reads up to version %d; update mazewalk",
                *version, DOTMAZE_ROOMS_VERSION);
}

typedef struct {
    uint64_t grid, flags, id_length, goal_count, width, height;
    Cell origin;
    uint64_t size;
} Header;

static bool makes_sense(const Header *header) {
    const uint64_t flags = header->flags;
    const Rect origins = {-MAX_SIDE, -MAX_SIDE, 2 * MAX_SIDE, 2 * MAX_SIDE};
    return header->grid < GRID_COUNT && flags < 2 * (uint64_t)DOTMAZE_HECS &&
           maze_file_planes_fit((Grid)header->grid, (Planes)(flags % DOTMAZE_BLOCK_MAZE),
                                flags & DOTMAZE_BLOCK_MAZE) &&
           (!(flags & DOTMAZE_HECS) || header->grid == GRID_HEX) &&
           rect_contains(origins, header->origin) && header->origin.y % 2 == 0 &&
           header->id_length <= DOTMAZE_LONGEST_ID && header->goal_count <= DOTMAZE_MOST_GOALS &&
           header->width - 1 < MAX_SIDE && header->height - 1 < MAX_SIDE;
}

static bool read_fixed_part(const SeekableFile *storage, Header *header, Error *error) {
    uint8_t bytes[DOTMAZE_FIXED_SIZE];
    if (!dotmaze_read_start(storage, bytes, sizeof bytes, error)) {
        return false;
    }
    const uint8_t *cursor = bytes + DOTMAZE_PREAMBLE_SIZE;
    header->grid = dotmaze_take(&cursor, 1);
    header->flags = dotmaze_take(&cursor, 1);
    header->id_length = dotmaze_take(&cursor, 2);
    header->goal_count = dotmaze_take(&cursor, 4);
    header->width = dotmaze_take(&cursor, 8);
    header->height = dotmaze_take(&cursor, 8);
    header->origin.x = (int64_t)dotmaze_take(&cursor, 8);
    header->origin.y = (int64_t)dotmaze_take(&cursor, 8);
    header->size = DOTMAZE_FIXED_SIZE + header->goal_count * DOTMAZE_GOAL_SIZE + header->id_length +
                   DOTMAZE_CHECKSUM_SIZE;
    if (!makes_sense(header)) {
        return FAIL(error, DOTMAZE_DAMAGED "its header makes no sense");
    }
    return header->size <= storage->size ||
           FAIL(error, "this .maze file is cut short or damaged: it ends inside its header");
}

static bool take_cell(const uint8_t **cursor, const Header *header, Cell *cell, Error *error) {
    const uint64_t x = dotmaze_take(cursor, 8);
    const uint64_t y = dotmaze_take(cursor, 8);
    *cell = (Cell){(int64_t)x, (int64_t)y};
    return (x < header->width && y < header->height) ||
           FAIL(error, DOTMAZE_DAMAGED "an end is off its grid");
}

static bool parse_header(const Header *header, const uint8_t *bytes, MazeFile *file, Error *error) {
    const uint8_t *cursor = bytes + header->size - DOTMAZE_CHECKSUM_SIZE;
    const uint32_t checksum = dotmaze_checksum(bytes + DOTMAZE_PREAMBLE_SIZE,
                                               (size_t)(cursor - bytes) - DOTMAZE_PREAMBLE_SIZE);
    if (dotmaze_take(&cursor, DOTMAZE_CHECKSUM_SIZE) != checksum) {
        return FAIL(error, DOTMAZE_DAMAGED "its header fails its checksum");
    }
    const Planes planes = (Planes)(header->flags % DOTMAZE_BLOCK_MAZE);
    file->dotmaze->layout =
        dotmaze_layout((Grid)header->grid, planes,
                       (Rect){0, 0, (int64_t)header->width, (int64_t)header->height}, header->size);
    file->dotmaze->layout.header_checksum = checksum;
    file->id_is_trusted = true;
    file->block_walls = header->flags & DOTMAZE_BLOCK_MAZE;
    file->numbering = (Numbering){header->flags & DOTMAZE_HECS, .origin = header->origin};
    file->ends.has_start = header->goal_count > 0;
    cursor = bytes + DOTMAZE_FIXED_SIZE - DOTMAZE_GOAL_SIZE;
    bool ok = take_cell(&cursor, header, &file->ends.start, error);
    for (uint64_t i = 0; ok && i < header->goal_count; i++) {
        Cell goal;
        ok = take_cell(&cursor, header, &goal, error) && ends_add_goal(&file->ends, goal, error);
    }
    if (ok) {
        memcpy(file->id, cursor, (size_t)header->id_length);
    }
    return ok;
}

static bool read_header(MazeFile *file, Error *error) {
    const SeekableFile *storage = &file->dotmaze->storage;
    Header header;
    if (!read_fixed_part(storage, &header, error)) {
        return false;
    }
    uint8_t *bytes = memory_zeroed(header.size, 1);
    const bool ok = (bytes || FAIL_NO_MEMORY(error)) &&
                    dotmaze_read_start(storage, bytes, header.size, error) &&
                    parse_header(&header, bytes, file, error);
    free(bytes);
    return ok;
}

static bool check_size(const DotMazeFile *dotmaze, Error *error) {
    const DotMazeLayout *layout = &dotmaze->layout;
    const uint64_t size = dotmaze->storage.size;
    if (dotmaze_rough_size(layout) > 0x1p63) {
        return FAIL(error, DOTMAZE_DAMAGED "its header claims more cells than a file can hold");
    }
    const uint64_t expected = dotmaze_tile_offset(layout, partition_count(layout->file_tiles));
    return size == expected || FAIL(error, "%sit has %s bytes, and should have %s",
                                    size < expected ? DOTMAZE_CUT_SHORT : DOTMAZE_DAMAGED,
                                    text_grouped(size).text, text_grouped(expected).text);
}

// Only a lattice's cells stay on the disk.
static bool read_any_version(MazeFile *file, Progress progress, Error *error) {
    uint64_t version = 0;
    if (!read_version(&file->dotmaze->storage, &version, error)) {
        return false;
    }
    if (version == DOTMAZE_LATTICE_VERSION) {
        return read_header(file, error) && check_size(file->dotmaze, error);
    }
    const bool ok = dotmaze_rooms_read(&file->dotmaze->storage, progress, file, error);
    dotmaze_close(file->dotmaze);
    file->dotmaze = NULL;
    return ok;
}

bool dotmaze_read(Input *input, MazeFile *file, Error *error) {
    file->dotmaze = calloc(1, sizeof *file->dotmaze);
    if (!file->dotmaze) {
        return FAIL_NO_MEMORY(error);
    }
    snprintf(file->dotmaze->name, sizeof file->dotmaze->name, "%s", input->name);
    return seekable_from_input(&file->dotmaze->storage, input, error) &&
           (read_any_version(file, input->progress, error) ||
            FAIL_AGAIN(error, "%s: %s", input->name, error->message));
}

// With a NULL window, this only verifies the tile's checksum.
static bool read_tile(const DotMazeFile *dotmaze, uint64_t index, Maze *window, Error *error) {
    const DotMazeLayout *layout = &dotmaze->layout;
    const size_t size = dotmaze_tile_size(layout, index);
    const Rect cells = partition_piece(layout->file_tiles, index);
    uint8_t *bytes = malloc(size + sizeof(uint64_t));
    const bool ok =
        (bytes || FAIL_NO_MEMORY(error)) &&
        seekable_read(&dotmaze->storage, dotmaze_tile_offset(layout, index), bytes, size, error) &&
        (dotmaze_tile_is_intact(layout, index, bytes) ||
         FAIL(error,
              DOTMAZE_DAMAGED "the tile of cells from %" PRId64 ",%" PRId64 " fails its checksum",
              cells.x, cells.y));
    if (ok && window) {
        bytes_store(bytes + size, 0);
        dotmaze_unpack_tile(layout, index, bytes, window);
    }
    free(bytes);
    return ok;
}

bool dotmaze_check_tiles(const DotMazeFile *dotmaze, Error *error) {
    bool ok = true;
    for (uint64_t index = 0; ok && index < partition_count(dotmaze->layout.file_tiles); index++) {
        ok = read_tile(dotmaze, index, NULL, error);
    }
    return ok;
}

bool dotmaze_read_cells(const DotMazeFile *dotmaze, Maze *window, Error *error) {
    const Partition tiles = dotmaze->layout.file_tiles;
    const Rect cells = rect_common(tiles.area, rect_grown(window->area, 1));
    if (cells.width == 0 || cells.height == 0) {
        return true;
    }
    const Rect wanted = rect_divided(cells, DOTMAZE_TILE_SIDE);
    for (int64_t y = wanted.y; y < wanted.y + wanted.height; y++) {
        for (int64_t x = wanted.x; x < wanted.x + wanted.width; x++) {
            if (!read_tile(dotmaze, (uint64_t)(y * tiles.across + x), window, error)) {
                return false;
            }
        }
    }
    // Another program may have written passages that lead off the grid or into a wall. Close them.
    maze_seal(window, tiles.area);
    maze_close_solid(window);
    return true;
}

void dotmaze_close(DotMazeFile *dotmaze) {
    if (dotmaze) {
        seekable_close(&dotmaze->storage);
        free(dotmaze);
    }
}
