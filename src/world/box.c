#include "world/box.h"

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
