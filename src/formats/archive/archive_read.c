// Opens a .maze file, and reads its tiles as they are wanted.
#include "base/memory.h"
#include "formats/archive/archive.h"
#include "formats/format.h"

#include <inttypes.h>
#include <stdlib.h>

#define DAMAGED "this .maze file is damaged: "
#define CUT_SHORT "this .maze file is cut short: "

// One that is nearly right is ours too, so that damage there is named as damage.
bool archive_recognise(const Input *input) {
    const size_t size = (size_t)min_i64((int64_t)input->head_size, ARCHIVE_MAGIC_SIZE);
    size_t wrong = 0;
    for (size_t i = 0; i < size; i++) {
        wrong += input->head[i] != (uint8_t)ARCHIVE_MAGIC[i];
    }
    // Text may well have a title of MAZE, but it cannot begin with our first byte.
    const size_t allowed = size < ARCHIVE_MAGIC_SIZE                     ? 0
                           : input->head[0] == (uint8_t)ARCHIVE_MAGIC[0] ? 3
                                                                         : 1;
    return size > 0 && wrong <= allowed;
}

static bool read_start(const Shelf *shelf, uint8_t *bytes, uint64_t size, Error *error) {
    return size <= shelf->size ? shelf_read(shelf, 0, bytes, (size_t)size, error)
                               : FAIL(error, CUT_SHORT "it ends inside its header");
}

static bool check_preamble(const Shelf *shelf, Error *error) {
    uint8_t bytes[ARCHIVE_PREAMBLE_SIZE];
    if (!read_start(shelf, bytes, sizeof bytes, error)) {
        return false;
    }
    const uint8_t *cursor = bytes + ARCHIVE_MAGIC_SIZE;
    const uint64_t version = archive_take(&cursor, 4);
    const uint32_t checksum = archive_checksum(bytes, (size_t)(cursor - bytes));
    if (archive_take(&cursor, ARCHIVE_CHECKSUM_SIZE) != checksum || version == 0) {
        return FAIL(error, DAMAGED "its first bytes fail their checksum");
    }
    return version <= ARCHIVE_VERSION ||
           FAIL(error,
                "this .maze file is of a later version, %" PRIu64
                ", and this mazewalk reads up to version %d; update mazewalk",
                version, ARCHIVE_VERSION);
}

typedef struct {
    uint64_t grid, flags, id_length, goal_count, width, height;
    Cell origin;
    uint64_t size;
} Header;

static bool makes_sense(const Header *header) {
    const uint64_t flags = header->flags;
    const bool tiles = flags & ARCHIVE_OF_TILES;
    const Rect origins = {-MAX_SIDE, -MAX_SIDE, 2 * MAX_SIDE, 2 * MAX_SIDE};
    return header->grid <= 1 && flags < 2 * (uint64_t)ARCHIVE_HECS &&
           (!tiles || flags & PLANE_SOLID) &&
           (!(flags & PLANE_WATER) || (tiles && header->grid == 0)) &&
           (!(flags & ARCHIVE_HECS) || header->grid == 1) &&
           rect_contains(origins, header->origin) && header->origin.y % 2 == 0 &&
           header->id_length <= ARCHIVE_LONGEST_ID && header->goal_count <= ARCHIVE_MOST_GOALS &&
           header->width - 1 < MAX_SIDE && header->height - 1 < MAX_SIDE;
}

static bool read_fixed_part(const Shelf *shelf, Header *header, Error *error) {
    uint8_t bytes[ARCHIVE_FIXED_SIZE];
    if (!read_start(shelf, bytes, sizeof bytes, error)) {
        return false;
    }
    const uint8_t *cursor = bytes + ARCHIVE_PREAMBLE_SIZE;
    header->grid = archive_take(&cursor, 1);
    header->flags = archive_take(&cursor, 1);
    header->id_length = archive_take(&cursor, 2);
    header->goal_count = archive_take(&cursor, 4);
    header->width = archive_take(&cursor, 8);
    header->height = archive_take(&cursor, 8);
    header->origin.x = (int64_t)archive_take(&cursor, 8);
    header->origin.y = (int64_t)archive_take(&cursor, 8);
    header->size = ARCHIVE_FIXED_SIZE + header->goal_count * ARCHIVE_GOAL_SIZE + header->id_length +
                   ARCHIVE_CHECKSUM_SIZE;
    if (!makes_sense(header)) {
        return FAIL(error, DAMAGED "its header makes no sense");
    }
    return header->size <= shelf->size ||
           FAIL(error, "this .maze file is cut short or damaged: it ends inside its header");
}

static bool take_cell(const uint8_t **cursor, const Header *header, Cell *cell, Error *error) {
    const uint64_t x = archive_take(cursor, 8);
    const uint64_t y = archive_take(cursor, 8);
    *cell = (Cell){(int64_t)x, (int64_t)y};
    return (x < header->width && y < header->height) ||
           FAIL(error, DAMAGED "an end is off its grid");
}

static bool parse_header(const Header *header, const uint8_t *bytes, MazeFile *file, Error *error) {
    const uint8_t *cursor = bytes + header->size - ARCHIVE_CHECKSUM_SIZE;
    const uint32_t checksum = archive_checksum(bytes + ARCHIVE_PREAMBLE_SIZE,
                                               (size_t)(cursor - bytes) - ARCHIVE_PREAMBLE_SIZE);
    if (archive_take(&cursor, ARCHIVE_CHECKSUM_SIZE) != checksum) {
        return FAIL(error, DAMAGED "its header fails its checksum");
    }
    const Planes planes = (Planes)(header->flags % ARCHIVE_OF_TILES);
    file->archive->layout =
        archive_layout(header->grid ? GRID_HEX : GRID_SQUARE, planes,
                       (Rect){0, 0, (int64_t)header->width, (int64_t)header->height}, header->size);
    file->archive->layout.header_checksum = checksum;
    file->tiles = header->flags & ARCHIVE_OF_TILES;
    file->numbering = (Numbering){header->flags & ARCHIVE_HECS, header->origin};
    file->ends.has_start = header->goal_count > 0;
    cursor = bytes + ARCHIVE_FIXED_SIZE - ARCHIVE_GOAL_SIZE;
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
    const Shelf *shelf = &file->archive->shelf;
    Header header;
    if (!check_preamble(shelf, error) || !read_fixed_part(shelf, &header, error)) {
        return false;
    }
    uint8_t *bytes = memory_zeroed(header.size, 1);
    const bool ok = (bytes || FAIL_NO_MEMORY(error)) &&
                    read_start(shelf, bytes, header.size, error) &&
                    parse_header(&header, bytes, file, error);
    free(bytes);
    return ok;
}

static bool check_size(const Archive *archive, Error *error) {
    const ArchiveLayout *layout = &archive->layout;
    const uint64_t size = archive->shelf.size;
    if (archive_rough_size(layout) > 0x1p63) {
        return FAIL(error, DAMAGED "its header claims more cells than a file can hold");
    }
    const uint64_t expected = archive_tile_offset(layout, quilt_count(layout->tiles));
    return size == expected || FAIL(error, "%sit has %s bytes, and should have %s",
                                    size < expected ? CUT_SHORT : DAMAGED, text_grouped(size).text,
                                    text_grouped(expected).text);
}

bool archive_read(Input *input, MazeFile *file, Error *error) {
    file->archive = calloc(1, sizeof *file->archive);
    if (!file->archive) {
        return FAIL_NO_MEMORY(error);
    }
    snprintf(file->archive->name, sizeof file->archive->name, "%s", input->name);
    return shelf_from_input(&file->archive->shelf, input, error) &&
           ((read_header(file, error) && check_size(file->archive, error)) ||
            FAIL_AGAIN(error, "%s: %s", input->name, error->message));
}

// With no window, it is only checked.
static bool read_tile(const Archive *archive, uint64_t index, Maze *window, Error *error) {
    const ArchiveLayout *layout = &archive->layout;
    const size_t size = archive_tile_size(layout, index);
    const Rect cells = quilt_piece(layout->tiles, index);
    uint8_t *bytes = malloc(size + sizeof(uint64_t));
    const bool ok =
        (bytes || FAIL_NO_MEMORY(error)) &&
        shelf_read(&archive->shelf, archive_tile_offset(layout, index), bytes, size, error) &&
        (archive_tile_is_sound(layout, index, bytes) ||
         FAIL(error, DAMAGED "the tile of cells from %" PRId64 ",%" PRId64 " fails its checksum",
              cells.x, cells.y));
    if (ok && window) {
        bytes_store(bytes + size, 0);
        archive_unpack_tile(layout, index, bytes, window);
    }
    free(bytes);
    return ok;
}

bool archive_check_tiles(const Archive *archive, Error *error) {
    bool ok = true;
    for (uint64_t index = 0; ok && index < quilt_count(archive->layout.tiles); index++) {
        ok = read_tile(archive, index, NULL, error);
    }
    return ok;
}

bool archive_read_cells(const Archive *archive, Maze *window, Error *error) {
    const Quilt tiles = archive->layout.tiles;
    const Rect cells = rect_common(tiles.area, rect_grown(window->area, 1));
    if (cells.width == 0 || cells.height == 0) {
        return true;
    }
    const Rect wanted = rect_divided(cells, ARCHIVE_TILE_SIDE);
    for (int64_t y = wanted.y; y < wanted.y + wanted.height; y++) {
        for (int64_t x = wanted.x; x < wanted.x + wanted.width; x++) {
            if (!read_tile(archive, (uint64_t)(y * tiles.across + x), window, error)) {
                return false;
            }
        }
    }
    // Nothing may lead off the grid or into a wall, whatever another program has written.
    maze_seal(window, tiles.area);
    maze_close_solid(window);
    return true;
}

void archive_close(Archive *archive) {
    if (archive) {
        shelf_close(&archive->shelf);
        free(archive);
    }
}
