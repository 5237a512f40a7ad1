// The coordinates of cells, edges and corners on a drawing. A corner has exactly the same value
// from each cell that shares it, so points can be compared for equality.
#pragma once

#include "formats/vector/drawing.h"

Polygon extent_polygon(Extent extent);

// The distance between the centres of two neighbouring cells.
double drawing_pitch(const Drawing *drawing);

// Zero for a block maze in the block style, whose only walls are its solid cells.
double drawing_wall_thickness(const Drawing *drawing);

// The bounding box of all that is drawn, measured to the centre lines of the walls.
Extent drawing_whole_extent(const Drawing *drawing);

DrawnEnd drawing_end(const Drawing *drawing, Cell cell, EndRole role);

// The rest is only for a lattice, whose 0,0 is the top left of the exported area.

// The bounding box of these cells.
Extent drawing_extent(const Drawing *drawing, Rect cells);

Vec2d drawing_centre(const Drawing *drawing, Cell cell);

// One edge of a cell, running clockwise round it.
Segment drawing_edge(const Drawing *drawing, Cell cell, Direction side);

// The unit vector from a cell's centre toward one of its edges.
Vec2d drawing_outward(const Drawing *drawing, Cell cell, Direction side);

// The cell with each edge moved in by `inset`.
Polygon drawing_room(const Drawing *drawing, Cell cell, double inset);
