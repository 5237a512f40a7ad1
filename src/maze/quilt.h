// A rectangle cut into equal pieces, numbered in reading order, for work that goes a piece at a
// time. Those along the right and the bottom are smaller.
#pragma once

#include "maze/grid.h"

typedef struct {
    Rect area;
    Cell piece; // its width and height
    int64_t across, down;
} Quilt;

static inline Quilt quilt_of(Rect area, int64_t piece_width, int64_t piece_height) {
    return (Quilt){area,
                   {piece_width, piece_height},
                   divide_up(area.width, piece_width),
                   divide_up(area.height, piece_height)};
}

// Pieces of about `side` squared, drawn out along a rectangle that is thinner than that.
static inline Quilt quilt_of_squares(Rect area, int64_t side) {
    return quilt_of(area, side * divide_up(side, area.height), side * divide_up(side, area.width));
}

// For the caller to have kept within 64 bits.
static inline uint64_t quilt_count(Quilt quilt) {
    return (uint64_t)quilt.across * (uint64_t)quilt.down;
}

static inline Rect quilt_piece(Quilt quilt, uint64_t index) {
    const int64_t column = (int64_t)(index % (uint64_t)quilt.across);
    const int64_t row = (int64_t)(index / (uint64_t)quilt.across);
    return rect_common(quilt.area,
                       (Rect){quilt.area.x + column * quilt.piece.x,
                              quilt.area.y + row * quilt.piece.y, quilt.piece.x, quilt.piece.y});
}
