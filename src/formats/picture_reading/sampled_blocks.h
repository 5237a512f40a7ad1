// Samples a picture on a grid, deciding for each block whether it is wall or floor, and checks that
// the pixels really fit the grid. A line drawing of W by H cells becomes 2W+1 by 2H+1 blocks.
#pragma once

#include "formats/picture_reading/sample_grid.h"
#include "maze/maze.h"

typedef enum {
    CLARITY_CLEAR,
    CLARITY_FAINT,       // wall and floor can only just be told apart
    CLARITY_NONE,        // wall and floor cannot be told apart
    CLARITY_MIXED_BLOCK, // the block at pixel `flaw` is partly wall and partly floor
} Clarity;

typedef struct {
    const InkImage *image;
    const SampleGrid *grid;
    Clarity clarity; // past CLARITY_FAINT, the blocks mean nothing
    Cell flaw;
    Maze blocks;   // only the solid plane is filled in
    uint8_t *hues; // four bits for each block; NULL if the picture has no colour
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
