// Tries one ruling on a picture: traces it, judges whether that is a maze, and finds its ends.
#pragma once

#include "formats/format.h"
#include "formats/tracing/tracing.h"

// What a grid of blocks must show, besides fitting the pixels, to be believed.
typedef enum {
    PROOF_POSTS,   // the posts of block style
    PROOF_WALLS,   // those, or an outer wall round floor that hangs together
    PROOF_FENCE,   // a wall on all four sides, and both ends in colour
    PROOF_PATCHES, // both ends in colour, with any walls at all
} Proof;

typedef enum {
    FINDING_NOTHING,
    FINDING_UNCLEAR, // a grid, but some of its walls are in doubt
    FINDING_HEX,
    FINDING_MAZE,
    FINDING_MAZE_AND_ENDS,
} Finding;

typedef struct {
    Finding finding;
    bool small;      // its grid is one that could turn up by chance
    MazeFile file;   // from FINDING_MAZE on
    char doubt[192]; // for FINDING_UNCLEAR
} Reading;

// Fails only for want of memory. The caller destroys `reading->file` either way.
bool traced_maze_read(const Scan *scan, const Ruling *ruling, Proof proof, Reading *reading,
                      Error *error);
