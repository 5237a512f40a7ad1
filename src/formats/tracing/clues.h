// Signs, in the pixels themselves, of how a picture was drawn.
#pragma once

#include "formats/tracing/scan.h"

// The side of the largest squares, each of one tone, into which `box` divides.
int64_t clue_block_side(const Scan *scan, Rect box);

// Whether `box` has a start and a goal drawn as our tile mazes do, the start being one block.
bool clue_block_patches(const Scan *scan, Rect box, int64_t side);

typedef enum { SLANT_ANY, SLANT_SQUARE, SLANT_HEX } Slant;

// Which ways the edges in the drawing mostly run.
Slant clue_slant(const Scan *scan);
