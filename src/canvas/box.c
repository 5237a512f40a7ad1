#include "canvas/box.h"

Box box_in_pixels(Box box, float scale) {
    const Point least = {roundf(box.x * scale), roundf(box.y * scale)};
    return (Box){least.x, least.y, roundf((box.x + box.width) * scale) - least.x,
                 roundf((box.y + box.height) * scale) - least.y};
}

bool box_encloses(Box outer, Box inner) {
    return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
           inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

bool box_overlaps(Box a, Box b) {
    return fmaxf(a.x, b.x) < fminf(a.x + a.width, b.x + b.width) &&
           fmaxf(a.y, b.y) < fminf(a.y + a.height, b.y + b.height);
}

Box box_beyond(Box room, Box obstacle, BoxSide side) {
    float left = room.x;
    float top = room.y;
    float right = room.x + room.width;
    float bottom = room.y + room.height;
    switch (side) {
    case SIDE_LEFT:
        right = fminf(right, obstacle.x);
        break;
    case SIDE_TOP:
        bottom = fminf(bottom, obstacle.y);
        break;
    case SIDE_RIGHT:
        left = fmaxf(left, obstacle.x + obstacle.width);
        break;
    case SIDE_BOTTOM:
        top = fmaxf(top, obstacle.y + obstacle.height);
        break;
    }
    return (Box){left, top, fmaxf(right - left, 0), fmaxf(bottom - top, 0)};
}

Box box_moved_inside(Box box, Box room) {
    box.x = fmaxf(fminf(box.x, room.x + room.width - box.width), room.x);
    box.y = fmaxf(fminf(box.y, room.y + room.height - box.height), room.y);
    return box;
}

Insets insets_between(Insets from, Insets to, float share) {
    return (Insets){from.left + (to.left - from.left) * share,
                    from.top + (to.top - from.top) * share,
                    from.right + (to.right - from.right) * share,
                    from.bottom + (to.bottom - from.bottom) * share};
}
