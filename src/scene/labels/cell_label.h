// A short text and an arrow in a cell, which show on the maps and on the floor.
#pragma once

#include "maze/geometry.h"

typedef struct {
    char text[48];   // UTF-8. It shrinks to fit, and with no note a long one takes two lines
    char note[24];   // smaller, above it, and left out of a small cell; may be empty
    Direction arrow; // the side to point through, or NO_DIRECTION
} CellLabel;

// Whatever has labels to show. It is asked about each cell in view, in each frame.
typedef struct {
    // False for a cell with no label. `cell` is within the maze's bounds. NULL if none has one.
    bool (*find)(const void *context, Cell cell, CellLabel *label);
    const void *context;
    bool with_axes; // a map numbers its columns and rows, if it has any
} CellLabels;
