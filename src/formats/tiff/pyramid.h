// An image pyramid for TIFF: the picture as compressed TIFF tiles at full size, then at 1/8, 1/16
// and so on, until one tile holds it. Making a level also makes the next, which waits in a
// temporary file, so the maze is read only once.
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
    Partition tiff_tiles; // of the current level
    int32_t depth;        // of its pixels
    bool reduced;
    SeekableFile storage;
    uint64_t *offsets;      // in the temporary file: where each tile begins, and the last ends
    uint64_t *next_offsets; // the same for the level after it
} Pyramid;

// The tiles of the picture at full size.
Partition pyramid_base(const Picture *picture);

// The temporary file goes beside the file `neighbour`. Destroy the pyramid whether or not this
// succeeds.
bool pyramid_create(Pyramid *pyramid, const Picture *picture, const char *neighbour, Error *error);
void pyramid_destroy(Pyramid *pyramid);

// Passes each tile of the current level to `sink`, in no particular order.
bool pyramid_make_level(Pyramid *pyramid, TiffTileSink sink, Error *error);

// Goes on to the next level. False if the one just made was the last.
bool pyramid_next_level(Pyramid *pyramid);
