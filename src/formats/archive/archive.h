// The .maze file: a header, then the cells in tiles that each have a checksum and a place that can
// be worked out. docs/maze-file.md is its specification.
#pragma once

#include "base/shelf.h"
#include "maze/ends.h"
#include "maze/maze.h"
#include "maze/quilt.h"

#define ARCHIVE_MAGIC "\x89MAZE\r\n\x1a"

enum {
    ARCHIVE_VERSION = 1,
    ARCHIVE_MAGIC_SIZE = 8,
    ARCHIVE_PREAMBLE_SIZE = 16, // the same in every version
    ARCHIVE_FIXED_SIZE = 72,    // with the preamble, up to the goals
    ARCHIVE_GOAL_SIZE = 16,
    ARCHIVE_CHECKSUM_SIZE = 4,
    ARCHIVE_TILE_SIDE = 1024,
    ARCHIVE_MOST_GOALS = 1 << 24,
    ARCHIVE_LONGEST_ID = 255,
};

// The flags below these are the Planes.
typedef enum { ARCHIVE_OF_TILES = 8, ARCHIVE_HECS = 16 } ArchiveFlags;

_Static_assert(PLANE_SOLID == 1 && PLANE_ROUGH == 2 && PLANE_WATER == 4, "stored files have these");

// What it takes to find and check any tile.
typedef struct {
    Grid grid;
    Planes planes;
    Quilt tiles;
    uint64_t header_size;
    uint32_t header_checksum;
} ArchiveLayout;

ArchiveLayout archive_layout(Grid grid, Planes planes, Rect area, uint64_t header_size);

// The size of the whole file. A float, since it may not fit in 64 bits.
double archive_rough_size(const ArchiveLayout *layout);

// Where a tile begins; one past the last tile, that is the file's size.
uint64_t archive_tile_offset(const ArchiveLayout *layout, uint64_t index);
size_t archive_tile_size(const ArchiveLayout *layout, uint64_t index);

// `bytes` is zeroed, and has a spare word after the tile's size.
void archive_pack_tile(const ArchiveLayout *layout, uint64_t index, const Maze *window,
                       uint8_t *bytes);
bool archive_tile_is_sound(const ArchiveLayout *layout, uint64_t index, const uint8_t *bytes);

// Adds to a window the cells that it shares with a tile, whose bytes are followed by a spare word.
void archive_unpack_tile(const ArchiveLayout *layout, uint64_t index, const uint8_t *bytes,
                         Maze *window);

uint32_t archive_checksum(const uint8_t *bytes, size_t size);

// Little-endian numbers of `size` bytes. Each moves its cursor on.
void archive_put(uint8_t **cursor, uint64_t number, size_t size);
uint64_t archive_take(const uint8_t **cursor, size_t size);

// A file that has been opened, and whose header and size are sound.
typedef struct {
    ArchiveLayout layout;
    Shelf shelf;
    char name[1024];
} Archive;

bool archive_check_tiles(const Archive *archive, Error *error);

// Fills a new window, from any thread. A tile that fails its check is an error.
bool archive_read_cells(const Archive *archive, Maze *window, Error *error);
void archive_close(Archive *archive);
