// EXIF orientation. A camera stores its sensor's rows as they are, and records how to turn them.
#pragma once

#include "maze/grid.h"

// How to find an upright picture's pixel among the stored ones. All false leaves it as it is.
typedef struct {
    bool transposed;             // first swap x and y,
    bool mirrored_x, mirrored_y; // then count these from the far side
} Orientation;

// From EXIF data, beginning at its TIFF header. Data that is damaged or has no orientation leaves
// the picture as it is, as in other viewers.
Orientation orientation_from_exif(const uint8_t *exif, size_t size);

static inline bool orientation_is_upright(Orientation orientation) {
    return !orientation.transposed && !orientation.mirrored_x && !orientation.mirrored_y;
}

// Replaces `*width` by `*height` pixels of `size` bytes with upright ones, and returns those. On
// failure it returns NULL, and leaves the old ones as they were.
void *orientation_turn_upright(Orientation orientation, void *pixels, size_t size, int32_t *width,
                               int32_t *height);

// Where a pixel of the upright picture lies in a stored picture of the given size.
static inline Cell orientation_locate(Orientation orientation, int64_t width, int64_t height,
                                      Cell upright) {
    const Cell at = orientation.transposed ? (Cell){upright.y, upright.x} : upright;
    return (Cell){orientation.mirrored_x ? width - 1 - at.x : at.x,
                  orientation.mirrored_y ? height - 1 - at.y : at.y};
}
