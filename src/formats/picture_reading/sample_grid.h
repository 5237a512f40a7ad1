// A grid laid over a picture: the pixels to sample for each column and each row of blocks.
#pragma once

#include "formats/picture_reading/wall_faces.h"
#include "maze/homography.h"

typedef enum {
    SAMPLE_EXACT,  // squares that are each of one tone
    SAMPLE_BLOCKS, // blocks of much the same size, perhaps blurred
    SAMPLE_LINES,  // thin walls and wide rooms by turns, from a wall to a wall
    SAMPLE_BARS,   // the same, with walls too thick to be called lines
} SampleGridKind;

// The middle pixels of a column or row, clear of its neighbours' blur. `to` is exclusive.
typedef struct {
    int32_t from, to;
} PixelSpan;

typedef struct {
    SampleGridKind kind;
    PixelSpan *spans[AXIS_COUNT];
    int64_t counts[AXIS_COUNT];                         // 0 if no grid fits
    double first_middle[AXIS_COUNT], pitch[AXIS_COUNT]; // of the blocks, in pixels
    bool leaves_ink;                                    // part of the drawing lies outside the grid
    bool may_lose_lines; // the walls are so thin that resizing could have dropped some
} SampleGrid;

// Makes a grid of exact squares. Destroy the grid whether or not this succeeds.
bool sample_grid_of_squares(Rect box, int64_t side, SampleGrid *grid, Error *error);

typedef struct {
    SampleGridKind kind;
    float least_share;  // for wall_faces_find()
    bool fills_picture; // extend the grid over blank margins
} SampleGridFit;

// Fits a grid to the wall faces in `profiles`. Destroy the grid whether or not this succeeds.
bool sample_grid_fit(const InkImage *image, const EdgeProfile profiles[AXIS_COUNT],
                     SampleGridFit fit, SampleGrid *grid, Error *error);

// The map from positions among the maze's cells to the picture's pixels.
Homography sample_grid_to_pixels(const SampleGrid *grid);

void sample_grid_destroy(SampleGrid *grid);
