// A grid laid over a picture: the pixels that speak for each column and each row of tiles.
#pragma once

#include "formats/picture_reading/wall_faces.h"

typedef enum {
    SAMPLE_EXACT,  // squares that are each of one tone
    SAMPLE_BLOCKS, // tiles of much the same size, perhaps blurred
    SAMPLE_LINES,  // thin walls and wide rooms by turns, from a wall to a wall
    SAMPLE_BARS,   // the same, with walls too thick to be called lines
} SampleGridKind;

// The middle of a column or row, clear of its neighbours' blur.
typedef struct {
    int32_t from, to;
} PixelSpan;

typedef struct {
    SampleGridKind kind;
    PixelSpan *spans[AXIS_COUNT];
    int64_t counts[AXIS_COUNT]; // 0 if no grid fits
    bool leaves_ink;            // part of the drawing lies outside the grid
    bool may_lose_lines;        // they are so thin that resizing could have dropped some
} SampleGrid;

// Destroy a ruling whether or not these succeed.
bool sample_grid_of_squares(Rect box, int64_t side, SampleGrid *grid, Error *error);

typedef struct {
    SampleGridKind kind;
    float least_share;  // for wall_faces_find()
    bool fills_picture; // carry the blocks on over blank margins
} SampleGridFit;

bool sample_grid_fit(const InkImage *image, const EdgeProfile profiles[AXIS_COUNT],
                     SampleGridFit fit, SampleGrid *grid, Error *error);

void sample_grid_destroy(SampleGrid *grid);
