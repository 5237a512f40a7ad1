// Tries one candidate grid on a picture: samples its blocks, decides whether they are a maze, and
// finds the ends.
#pragma once

#include "formats/format.h"
#include "formats/picture_reading/sampled_blocks.h"

// What a grid of blocks must show, besides fitting the pixels, to be believed.
typedef enum {
    EVIDENCE_POSTS,      // a post at every second block, as in the block style
    EVIDENCE_WALLS,      // posts, or an outer wall round floor that is mostly connected
    EVIDENCE_OUTER_WALL, // a wall on all four sides, and both ends in colour
    EVIDENCE_PATCHES,    // both ends in colour, with any walls at all
} Evidence;

typedef enum {
    READ_NOTHING,
    READ_UNCLEAR, // a grid, but some of its walls are in doubt
    READ_HEX,
    READ_MAZE,
    READ_MAZE_AND_ENDS,
} ReadOutcome;

typedef struct {
    ReadOutcome outcome;
    bool small;      // its grid is one that could turn up by chance
    bool irregular;  // its blocks have no pattern of posts, so their size is less sure
    bool breached;   // much of its outer wall is missing
    MazeFile file;   // from READ_MAZE on
    char doubt[192]; // for READ_UNCLEAR
} ReadResult;

// Fails only for want of memory. The caller destroys `result->file` either way.
bool candidate_read(const InkImage *image, const SampleGrid *grid, Evidence evidence,
                    ReadResult *result, Error *error);
