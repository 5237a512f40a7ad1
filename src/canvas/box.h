// A rectangle on the screen, measured from the top left.
#pragma once

#include "maze/geometry.h"

typedef struct {
    float x, y, width, height;
} Box;

typedef struct {
    float left, top, right, bottom;
} Insets;

typedef enum { SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM } BoxSide;

static inline bool box_contains(Box box, Point point) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

static inline bool box_is_empty(Box box) {
    return box.width <= 0 || box.height <= 0;
}

static inline Box box_round(Point middle, float radius) {
    return (Box){middle.x - radius, middle.y - radius, 2 * radius, 2 * radius};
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

// Scales it, and puts its edges on whole pixels.
Box box_in_pixels(Box box, float scale);

bool box_overlaps(Box a, Box b);
bool box_encloses(Box outer, Box inner);

// The part of `room` that lies to one side of `obstacle`.
Box box_beyond(Box room, Box obstacle, BoxSide side);

// Moves it the least distance that brings it inside `room`.
Box box_moved_inside(Box box, Box room);

Insets insets_between(Insets from, Insets to, float share);
