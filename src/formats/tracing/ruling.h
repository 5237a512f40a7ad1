// A grid laid over a picture: the pixels that speak for each column and each row of tiles.
#pragma once

#include "formats/tracing/faces.h"

typedef enum {
    RULING_EXACT,  // squares that are each of one tone
    RULING_BLOCKS, // tiles of much the same size, perhaps blurred
    RULING_LINES,  // thin walls and wide rooms by turns, from a wall to a wall
    RULING_BARS,   // the same, with walls too thick to be called lines
} RulingKind;

// The middle of a column or row, clear of its neighbours' blur.
typedef struct {
    int32_t from, to;
} Core;

typedef struct {
    RulingKind kind;
    Core *cores[AXIS_COUNT];
    int64_t counts[AXIS_COUNT]; // 0 if no grid fits
    bool leaves_ink;            // part of the drawing lies outside the grid
    bool may_lose_lines;        // they are so thin that resizing could have dropped some
} Ruling;

// Destroy a ruling whether or not these succeed.
bool ruling_of_squares(Rect box, int64_t side, Ruling *ruling, Error *error);

typedef struct {
    RulingKind kind;
    float least_share;  // for faces_find()
    bool fills_picture; // carry the blocks on over blank margins
} RulingFit;

bool ruling_fit(const Scan *scan, const Profile profiles[AXIS_COUNT], RulingFit fit, Ruling *ruling,
                Error *error);

void ruling_destroy(Ruling *ruling);
