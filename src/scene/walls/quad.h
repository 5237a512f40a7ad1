// A wall quad in four bytes.
//
// Each cell is a room, set in from its edges by half a wall. Going clockwise along one of its
// sides there are two pieces: the side itself, then the joint that carries on past the corner post
// into the next room. On the square grid sides and joints line up along a lane (a row or a column)
// and a quad is a span of them. On the hex grid nothing lines up, so a quad is one piece.
#pragma once

#include "maze/geometry.h"

enum { CHUNK_SIDE = 32 }; // so that a lane's pieces fill one word

typedef enum {
    QUAD_FACE,      // upright, seen from the room
    QUAD_WALL_TOP,  // from the pieces outward, across the wall
    QUAD_FILL_TOP,  // from the pieces inward, across a room that is all wall
    QUAD_KERB_FACE, // the first two again, but low, at the water's edge
    QUAD_KERB_TOP,
} QuadKind;

// From the top byte down: kind * 8 + side; the lane; the last and first pieces along it.
typedef uint32_t Quad;

static inline Quad quad_in_lane(QuadKind kind, Direction side, size_t lane) {
    return (kind * 8 + side) << 24 | (uint32_t)lane << 16;
}

static inline Quad quad_with_pieces(Quad in_lane, int32_t low, int32_t high) {
    return in_lane + (uint32_t)(low + high * 256);
}

static inline bool lanes_are_columns(Grid grid, Direction side) {
    return grid == GRID_SQUARE && side % 2 == 0;
}

// Whether clockwise along this side is toward the lane's beginning, so joints come before sides.
static inline bool lanes_run_backward(Grid grid, Direction side) {
    return grid == GRID_SQUARE && (side == SQUARE_SOUTH || side == SQUARE_WEST);
}

// A quick test, for quads that are not worth unpacking. `cells` is measured from the chunk's
// corner.
static inline bool quad_lane_crosses(Grid grid, Quad quad, Rect cells) {
    const int64_t lane = quad >> 16 & 255;
    return lanes_are_columns(grid, quad >> 24 & 7)
               ? lane >= cells.x && lane < cells.x + cells.width
               : lane >= cells.y && lane < cells.y + cells.height;
}

// A corner of a room.
typedef struct {
    Cell cell;
    Direction corner;
} RoomCorner;

// A quad unpacked. Seen from its room, `from` is on the left.
typedef struct {
    QuadKind kind;
    Direction side;
    RoomCorner from, to;
    bool from_joint, to_joint; // which piece each end is on
} QuadSpan;

QuadSpan quad_unpack(Grid grid, Cell chunk_corner, Quad quad);

static inline int32_t quad_first_piece(Quad quad) {
    return (int32_t)(quad & 0xFF);
}

static inline int32_t quad_last_piece(Quad quad) {
    return (int32_t)(quad >> 8 & 0xFF);
}

static inline Quad quad_piece(Quad quad, int32_t piece) {
    return quad_with_pieces(quad & 0xFFFF0000, piece, piece);
}

// Quads that meet name the same corner and so get the same floats: there can be no crack.
Point room_corner_point(Grid grid, Cell origin, RoomCorner corner);

// The outline of a top, in order round it.
void quad_top_outline(Grid grid, Cell origin, QuadSpan span, Point outline[4]);
