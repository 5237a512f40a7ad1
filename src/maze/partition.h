// A rectangle cut into equal pieces, numbered in reading order, for work that goes a piece at a
// time. Those along the right and the bottom are smaller.
#pragma once

#include "maze/grid.h"

typedef struct {
    Rect area;
    Cell piece; // its width and height
    int64_t across, down;
} Partition;

static inline Partition partition_of(Rect area, int64_t piece_width, int64_t piece_height) {
    return (Partition){area,
                       {piece_width, piece_height},
                       divide_up(area.width, piece_width),
                       divide_up(area.height, piece_height)};
}

// Pieces of about `side` squared cells. In a rectangle thinner than `side`, they are made longer.
static inline Partition partition_of_squares(Rect area, int64_t side) {
    return partition_of(area, side * divide_up(side, area.height),
                        side * divide_up(side, area.width));
}

// The caller must make sure that the count fits in 64 bits.
static inline uint64_t partition_count(Partition partition) {
    return (uint64_t)partition.across * (uint64_t)partition.down;
}

static inline Rect partition_piece(Partition partition, uint64_t index) {
    assert(index < partition_count(partition));
    const int64_t column = (int64_t)(index % (uint64_t)partition.across);
    const int64_t row = (int64_t)(index / (uint64_t)partition.across);
    return rect_common(partition.area, (Rect){partition.area.x + column * partition.piece.x,
                                              partition.area.y + row * partition.piece.y,
                                              partition.piece.x, partition.piece.y});
}
