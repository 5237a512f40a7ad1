// A rectangle on the screen, measured from the top left.
#pragma once

#include "maze/geometry.h"

typedef struct {
    float x, y, width, height;
} Box;

typedef enum { SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM } BoxSide;

static inline bool box_contains(Box box, Point point) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

static inline Point box_middle(Box box) {
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

static inline Box box_scaled(Box box, float factor) {
    return (Box){box.x * factor, box.y * factor, box.width * factor, box.height * factor};
}

static inline Box box_inset(Box box, float margin) {
    return (Box){box.x + margin, box.y + margin, fmaxf(box.width - 2 * margin, 0),
                 fmaxf(box.height - 2 * margin, 0)};
}

bool box_overlaps(Box a, Box b);

// The part of `room` that lies to one side of `obstacle`.
Box box_beyond(Box room, Box obstacle, BoxSide side);

// Moves it the least distance that brings it inside `room`.
Box box_moved_inside(Box box, Box room);
