// Reads a picture through a ruling, as tiles, and checks that the pixels bear the ruling out. A
// line drawing becomes 2W+1 by 2H+1 tiles, as in block style.
#pragma once

#include "formats/picture_reading/sample_grid.h"
#include "maze/maze.h"

typedef enum {
    CLARITY_CLEAR,
    CLARITY_FAINT,       // wall and floor can only just be told apart
    CLARITY_NONE,        // they cannot
    CLARITY_MIXED_BLOCK, // the tile at pixel `flaw` is partly each
} Clarity;

typedef struct {
    const InkImage *image;
    const SampleGrid *grid;
    Clarity clarity; // past CLARITY_FAINT, the tiles mean nothing
    Cell flaw;
    Maze blocks;   // only the solid plane is filled in
    uint8_t *hues; // a nibble a cell; NULL if the picture has no colour
} SampledBlocks;

// Destroy it whether or not this succeeds.
bool sampled_blocks_create(SampledBlocks *sampled, const InkImage *image, const SampleGrid *grid,
                           Error *error);
void sampled_blocks_destroy(SampledBlocks *sampled);

enum { HUE_VISITED = 8 }; // the spare bit of each nibble of `hues`, for a search to mark

static inline Hue sampled_hue_at(const SampledBlocks *sampled, CellIndex index) {
    return maze_is_solid(&sampled->blocks, index)
               ? HUE_NONE
               : (Hue)(nibble_get(sampled->hues, index) % HUE_VISITED);
}

// Off the grid there is nothing solid.
static inline bool blocks_solid_at(const Maze *blocks, int64_t x, int64_t y) {
    return rect_contains(blocks->area, (Cell){x, y}) &&
           maze_is_solid(blocks, maze_index(blocks, (Cell){x, y}));
}
