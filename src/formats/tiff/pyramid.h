// A picture as deflated tiles, at full size and then reduced to 1/8, 1/16 and so on until one tile
// holds it. The reductions are made along the way and wait on the disk, so the maze is read once.
#pragma once

#include "base/seekable_file.h"
#include "formats/pixels/deflate.h"
#include "formats/pixels/picture.h"
#include "maze/partition.h"

typedef struct {
    bool (*take)(void *context, uint64_t index, Deflated tile, Error *error);
    void *context;
} TiffTileSink;

typedef struct {
    const Picture *picture;
    Partition tiff_tiles; // of the level in hand
    int32_t depth;        // of its pixels
    bool reduced;
    SeekableFile storage;
    uint64_t *offsets;      // where its tiles begin in `storage`, and where the last ends
    uint64_t *next_offsets; // the same for the level after it
} Pyramid;

// The tiles of the picture at full size.
Partition pyramid_base(const Picture *picture);

// Keeps its reductions on the disk that `neighbour` is on. Destroy it whether or not this succeeds.
bool pyramid_create(Pyramid *pyramid, const Picture *picture, const char *neighbour, Error *error);
void pyramid_destroy(Pyramid *pyramid);

// Makes the tiles of the level in hand, in no promised order.
bool pyramid_make_level(Pyramid *pyramid, TiffTileSink sink, Error *error);

// Goes on to the next level. False if the one just made was the last.
bool pyramid_next_level(Pyramid *pyramid);
