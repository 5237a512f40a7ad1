// A projective map of the plane, such as a camera makes of a flat page.
#pragma once

#include "maze/geometry.h"

typedef struct {
    double m[3][3]; // by rows; it multiplies the column (x, y, 1)
} Homography;

// The map that scales by `scale` and then adds `origin`.
Homography homography_scaling(Vec2d scale, Vec2d origin);

// The map that takes the corners of the unit square, clockwise from (0, 0), to `corners`.
Homography homography_of_square(const Vec2d corners[4]);

// The map that applies `first`, and then `second`.
Homography homography_then(const Homography *first, const Homography *second);

Homography homography_inverse(const Homography *map);

static inline Vec2d homography_apply(const Homography *map, Vec2d point) {
    const double w = map->m[2][0] * point.x + map->m[2][1] * point.y + map->m[2][2];
    return (Vec2d){(map->m[0][0] * point.x + map->m[0][1] * point.y + map->m[0][2]) / w,
                   (map->m[1][0] * point.x + map->m[1][1] * point.y + map->m[1][2]) / w};
}
