// Quick tests on a picture's pixels that hint at how it was drawn, and so at which grids to try.
#pragma once

#include "formats/picture_reading/ink_image.h"

// The side of the largest squares, each of one tone, into which `box` divides.
int64_t hint_block_side(const InkImage *image, Rect box);

// Whether `box` shows its ends as mazewalk's own pictures of block mazes do: one pure green block
// of `side` pixels, and some pure red.
bool hint_has_end_blocks(const InkImage *image, Rect box, int64_t side);

typedef enum { EDGES_ANY, EDGES_SQUARE, EDGES_HEX } EdgeDirections;

// Which ways the edges in the drawing mostly run.
EdgeDirections hint_edge_directions(const InkImage *image);
