// Signs, in the pixels themselves, of how a picture was drawn.
#pragma once

#include "formats/picture_reading/ink_image.h"

// The side of the largest squares, each of one tone, into which `box` divides.
int64_t hint_block_side(const InkImage *image, Rect box);

// Whether `box` has a start and a goal drawn as our tile mazes do, the start being one block.
bool hint_has_end_blocks(const InkImage *image, Rect box, int64_t side);

typedef enum { EDGES_ANY, EDGES_SQUARE, EDGES_HEX } EdgeDirections;

// Which ways the edges in the drawing mostly run.
EdgeDirections hint_edge_directions(const InkImage *image);
