#include "maze/homography.h"

Homography homography_scaling(Vec2d scale, Vec2d origin) {
    return (Homography){{{scale.x, 0, origin.x}, {0, scale.y, origin.y}, {0, 0, 1}}};
}

Homography homography_of_square(const Vec2d corners[4]) {
    const Vec2d *p = corners;
    const Vec2d right = {p[1].x - p[2].x, p[1].y - p[2].y};
    const Vec2d bottom = {p[3].x - p[2].x, p[3].y - p[2].y};
    // How far the corners are from being a parallelogram's.
    const Vec2d skew = {p[0].x - p[1].x + p[2].x - p[3].x, p[0].y - p[1].y + p[2].y - p[3].y};
    const double area = right.x * bottom.y - right.y * bottom.x;
    const double g = (skew.x * bottom.y - skew.y * bottom.x) / area;
    const double h = (right.x * skew.y - right.y * skew.x) / area;
    return (Homography){{{p[1].x * (1 + g) - p[0].x, p[3].x * (1 + h) - p[0].x, p[0].x},
                         {p[1].y * (1 + g) - p[0].y, p[3].y * (1 + h) - p[0].y, p[0].y},
                         {g, h, 1}}};
}

Homography homography_then(const Homography *first, const Homography *second) {
    Homography both = {0};
    for (size_t row = 0; row < 3; row++) {
        for (size_t column = 0; column < 3; column++) {
            for (size_t i = 0; i < 3; i++) {
                both.m[row][column] += second->m[row][i] * first->m[i][column];
            }
        }
    }
    return both;
}

// The adjugate will do, since a multiple of the matrix is the same map.
Homography homography_inverse(const Homography *map) {
    Homography inverse;
    for (size_t row = 0; row < 3; row++) {
        const double *a = map->m[(row + 1) % 3];
        const double *b = map->m[(row + 2) % 3];
        for (size_t column = 0; column < 3; column++) {
            const size_t next = (column + 1) % 3;
            const size_t last = (column + 2) % 3;
            inverse.m[column][row] = a[next] * b[last] - a[last] * b[next];
        }
    }
    return inverse;
}
