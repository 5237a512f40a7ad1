// Paints on a far image. Points are in its texels, from the middle of the first.
#pragma once

#include "scene/horizon/far_frame.h"

typedef struct {
    FarTexel *texels;
    int64_t side;
    FarFrame frame;
    Point units; // the size of a texel
} FarRaster;

enum { FAR_PLAIN = 128 };

static inline FarTexel far_ground(const Maze *maze, CellIndex index) {
    return (FarTexel){0, 255, 0,
                      maze_is_rough(maze, index)   ? 255
                      : maze_is_water(maze, index) ? 0
                                                   : FAR_PLAIN};
}

// `corners` make a convex polygon, and run clockwise.
void far_raster_fill(const FarRaster *raster, const Point *corners, size_t count, FarTexel texel);

// A wall and its shadow. The ground must be there already.
void far_raster_wall(const FarRaster *raster, Point from, Point to);

void far_raster_route(const FarRaster *raster, Point from, Point to);
