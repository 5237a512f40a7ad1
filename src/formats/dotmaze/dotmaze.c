#include "formats/dotmaze/dotmaze.h"

#include <assert.h>
#include <libdeflate.h>

enum { MOST_PLANES = 6 };

DotMazeLayout dotmaze_layout(Grid grid, Planes planes, Rect area, uint64_t header_size) {
    return (DotMazeLayout){grid, planes, partition_of(area, DOTMAZE_TILE_SIDE, DOTMAZE_TILE_SIDE),
                           header_size, 0};
}

static int64_t plane_count(const DotMazeLayout *layout) {
    return grid_owned_directions(layout->grid) + bits_count(layout->planes);
}

static int64_t plane_size(int64_t width, int64_t height) {
    return divide_up(width * height, 8);
}

static uint64_t size_of(const DotMazeLayout *layout, int64_t width, int64_t height) {
    return (uint64_t)(plane_count(layout) * plane_size(width, height) + DOTMAZE_CHECKSUM_SIZE);
}

double dotmaze_rough_size(const DotMazeLayout *layout) {
    const Partition tiles = layout->file_tiles;
    return (double)layout->header_size +
           rect_cell_count(tiles.area) * (double)plane_count(layout) / 8 +
           (double)tiles.across * (double)tiles.down * DOTMAZE_CHECKSUM_SIZE;
}

// The size in bytes of the first `count` file tiles in a row of them.
static uint64_t run_size(const DotMazeLayout *layout, int64_t count, int64_t height) {
    const int64_t width = min_i64(count * DOTMAZE_TILE_SIDE, layout->file_tiles.area.width);
    const int64_t rest = width % DOTMAZE_TILE_SIDE;
    return (uint64_t)(width / DOTMAZE_TILE_SIDE) * size_of(layout, DOTMAZE_TILE_SIDE, height) +
           (rest ? size_of(layout, rest, height) : 0);
}

uint64_t dotmaze_tile_offset(const DotMazeLayout *layout, uint64_t index) {
    assert(index <= partition_count(layout->file_tiles));
    const Partition tiles = layout->file_tiles;
    const uint64_t row = (index - (index == partition_count(tiles))) / (uint64_t)tiles.across;
    const uint64_t first = row * (uint64_t)tiles.across;
    return layout->header_size + row * run_size(layout, tiles.across, DOTMAZE_TILE_SIDE) +
           run_size(layout, (int64_t)(index - first), partition_piece(tiles, first).height);
}

size_t dotmaze_tile_size(const DotMazeLayout *layout, uint64_t index) {
    const Rect cells = partition_piece(layout->file_tiles, index);
    return (size_t)size_of(layout, cells.width, cells.height);
}

uint32_t dotmaze_checksum(const uint8_t *bytes, size_t size) {
    return libdeflate_crc32(0, bytes, size);
}

// The checksum also covers the header and the tile's index, so that an intact tile in the wrong
// place fails it.
static uint32_t tile_checksum(const DotMazeLayout *layout, uint64_t index, const uint8_t *bytes) {
    uint8_t place[12];
    uint8_t *cursor = place;
    dotmaze_put(&cursor, layout->header_checksum, 4);
    dotmaze_put(&cursor, index, 8);
    return libdeflate_crc32(dotmaze_checksum(place, sizeof place), bytes,
                            dotmaze_tile_size(layout, index) - DOTMAZE_CHECKSUM_SIZE);
}

// A window's planes, in the file's order.
static void list_planes(const Maze *window, uint64_t *planes[MOST_PLANES]) {
    size_t count = 0;
    for (Direction side = 0; side < grid_owned_directions(window->grid); side++) {
        planes[count++] = &window->passages[window->edge[side] / 64];
    }
    uint64_t *const optional[] = {window->solid, window->rough, window->water};
    for (size_t i = 0; i < COUNT_OF(optional); i++) {
        planes[count] = optional[i];
        count += optional[i] != NULL;
    }
}

// Bits are copied this many at a time: a run that starts anywhere in a byte then fits in one word.
enum { RUN = 56 };

void dotmaze_pack_tile(const DotMazeLayout *layout, uint64_t index, const Maze *window,
                       uint8_t *bytes) {
    assert(window->grid == layout->grid);
    const Rect tile = partition_piece(layout->file_tiles, index);
    uint64_t *planes[MOST_PLANES] = {0};
    list_planes(window, planes);
    uint8_t *plane = bytes;
    for (int64_t i = 0; i < plane_count(layout);
         i++, plane += plane_size(tile.width, tile.height)) {
        for (int64_t row = 0; row < tile.height; row++) {
            const CellIndex first = maze_index(window, (Cell){tile.x, tile.y + row});
            for (int64_t done = 0; done < tile.width; done += RUN) {
                const int64_t bit = row * tile.width + done;
                const uint64_t run = bits_load(planes[i], first + done) &
                                     bits_below(min_i64(tile.width - done, RUN));
                bytes_store(&plane[bit / 8], plane[bit / 8] | run << bit % 8);
            }
        }
    }
    dotmaze_put(&plane, tile_checksum(layout, index, bytes), DOTMAZE_CHECKSUM_SIZE);
}

bool dotmaze_tile_is_intact(const DotMazeLayout *layout, uint64_t index, const uint8_t *bytes) {
    const uint8_t *stored = bytes + dotmaze_tile_size(layout, index) - DOTMAZE_CHECKSUM_SIZE;
    return dotmaze_take(&stored, DOTMAZE_CHECKSUM_SIZE) == tile_checksum(layout, index, bytes);
}

void dotmaze_unpack_tile(const DotMazeLayout *layout, uint64_t index, const uint8_t *bytes,
                         Maze *window) {
    assert(window->grid == layout->grid);
    const Rect tile = partition_piece(layout->file_tiles, index);
    const Rect shared = rect_common(tile, rect_grown(window->area, 1));
    uint64_t *planes[MOST_PLANES] = {0};
    list_planes(window, planes);
    for (int64_t i = 0; i < plane_count(layout);
         i++, bytes += plane_size(tile.width, tile.height)) {
        for (int64_t y = shared.y; y < shared.y + shared.height; y++) {
            const CellIndex first = maze_index(window, (Cell){shared.x, y});
            for (int64_t done = 0; done < shared.width; done += RUN) {
                const int64_t bit = (y - tile.y) * tile.width + shared.x - tile.x + done;
                bits_merge(planes[i], first + done,
                           bytes_load(&bytes[bit / 8]) >> bit % 8 &
                               bits_below(min_i64(shared.width - done, RUN)));
            }
        }
    }
}

void dotmaze_put_bytes(uint8_t **cursor, const void *bytes, size_t size) {
    memcpy(*cursor, bytes, size);
    *cursor += size;
}

void dotmaze_put(uint8_t **cursor, uint64_t number, size_t size) {
    assert(size <= sizeof number);
    dotmaze_put_bytes(cursor, &number, size);
}

uint64_t dotmaze_take(const uint8_t **cursor, size_t size) {
    assert(size <= sizeof(uint64_t));
    uint64_t number = 0;
    memcpy(&number, *cursor, size);
    *cursor += size;
    return number;
}

void dotmaze_put_preamble(uint8_t **cursor, uint32_t version) {
    const uint8_t *first = *cursor;
    dotmaze_put_bytes(cursor, DOTMAZE_MAGIC, DOTMAZE_MAGIC_SIZE);
    dotmaze_put(cursor, version, 4);
    dotmaze_put(cursor, dotmaze_checksum(first, (size_t)(*cursor - first)), DOTMAZE_CHECKSUM_SIZE);
}

bool dotmaze_read_start(const SeekableFile *storage, uint8_t *bytes, uint64_t size, Error *error) {
    return size <= storage->size ? seekable_read(storage, 0, bytes, (size_t)size, error)
                                 : FAIL(error, DOTMAZE_CUT_SHORT "it ends inside its header");
}
