// The .maze file: a header, then the cells in square file tiles. Each file tile has its own
// checksum, and an offset that can be computed, so any part of a huge maze can be read alone.
// That is version 1, which every lattice keeps. docs/maze-file.md is the specification.
#pragma once

#include "base/seekable_file.h"
#include "maze/ends.h"
#include "maze/maze.h"
#include "maze/partition.h"

#define DOTMAZE_MAGIC "\x89MAZE\r\n\x1a"
#define DOTMAZE_DAMAGED "this .maze file is damaged: "
#define DOTMAZE_CUT_SHORT "this .maze file is cut short: "

enum {
    DOTMAZE_LATTICE_VERSION = 1,
    DOTMAZE_ROOMS_VERSION = 2,
    DOTMAZE_MAGIC_SIZE = 8,
    DOTMAZE_PREAMBLE_SIZE = 16, // the same in every version
    DOTMAZE_FIXED_SIZE = 72,    // with the preamble, up to the goals
    DOTMAZE_GOAL_SIZE = 16,
    DOTMAZE_CHECKSUM_SIZE = 4,
    DOTMAZE_TILE_SIDE = 1024,
    DOTMAZE_MOST_GOALS = 1 << 24,
    DOTMAZE_LONGEST_ID = 255,
};

// The header's flags. Its three lowest bits are the maze's Planes.
typedef enum { DOTMAZE_BLOCK_MAZE = 8, DOTMAZE_HECS = 16 } DotMazeFlags;

_Static_assert(PLANE_SOLID == 1 && PLANE_ROUGH == 2 && PLANE_WATER == 4, "stored files have these");

_Static_assert(GRID_SQUARE == 0 && GRID_HEX == 1 && GRID_COUNT == 2, "and these");

// All that is needed to find and check any file tile.
typedef struct {
    Grid grid;
    Planes planes;
    Partition file_tiles;
    uint64_t header_size;
    uint32_t header_checksum;
} DotMazeLayout;

DotMazeLayout dotmaze_layout(Grid grid, Planes planes, Rect area, uint64_t header_size);

// The size of the whole file, as a double because it may not fit in 64 bits.
double dotmaze_rough_size(const DotMazeLayout *layout);

// Where a file tile begins. For the index after the last one, this is the file's size.
uint64_t dotmaze_tile_offset(const DotMazeLayout *layout, uint64_t index);
size_t dotmaze_tile_size(const DotMazeLayout *layout, uint64_t index);

// Encodes a file tile from `window`. `bytes` must be zeroed, with 8 spare bytes after the tile.
void dotmaze_pack_tile(const DotMazeLayout *layout, uint64_t index, const Maze *window,
                       uint8_t *bytes);
bool dotmaze_tile_is_intact(const DotMazeLayout *layout, uint64_t index, const uint8_t *bytes);

// Copies into `window` the cells that it shares with a file tile. `bytes` must have 8 spare bytes
// after the tile.
void dotmaze_unpack_tile(const DotMazeLayout *layout, uint64_t index, const uint8_t *bytes,
                         Maze *window);

uint32_t dotmaze_checksum(const uint8_t *bytes, size_t size);

// Little-endian numbers of `size` bytes. Each moves its cursor on.
void dotmaze_put(uint8_t **cursor, uint64_t number, size_t size);
uint64_t dotmaze_take(const uint8_t **cursor, size_t size);
void dotmaze_put_bytes(uint8_t **cursor, const void *bytes, size_t size);
void dotmaze_put_preamble(uint8_t **cursor, uint32_t version);

// Reads the first `size` bytes, which a header says are there.
bool dotmaze_read_start(const SeekableFile *storage, uint8_t *bytes, uint64_t size, Error *error);

// An open .maze file, whose header and size have been checked.
typedef struct {
    DotMazeLayout layout;
    SeekableFile storage;
    char name[1024];
} DotMazeFile;

bool dotmaze_check_tiles(const DotMazeFile *dotmaze, Error *error);

// Fills a newly created window, on any thread. Fails if a file tile has the wrong checksum.
bool dotmaze_read_cells(const DotMazeFile *dotmaze, Maze *window, Error *error);
void dotmaze_close(DotMazeFile *dotmaze);
