// How large a cell is made, and how thick and high its walls are.
#pragma once

#include "maze/shape.h"

// Zero is the format's own choice. A cell's size is the distance between neighbours' centres.
typedef struct {
    double cell_size;                   // millimetres
    double wall_thickness, wall_height; // shares of a cell's size
} Dimensions;

// Refuses a number that is out of range, or walls that would close the passages of this shape.
bool dimensions_check(Dimensions dimensions, Shape shape, Error *error);

// A cell's size in the units of its plan.
static inline double shape_pitch(Shape shape) {
    return shape.tessellation->grid == GRID_HEX ? SQRT_3 : (double)shape.tessellation->spacing;
}

// In the units of the plan: as it was asked for, or else as the `blocks` or `lines` style has it.
double dimensions_wall_thickness(Dimensions dimensions, Shape shape, bool in_blocks);
