#include "canvas/free_space.h"

FreeSpace free_space_create(Box whole) {
    return (FreeSpace){{whole}, 1};
}

// Unless it is empty or lies inside another. Any that lie inside it are removed.
static void add_room(FreeSpace *space, Box room) {
    for (size_t i = 0; i < space->count; i++) {
        if (box_encloses(space->rooms[i], room)) {
            return;
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < space->count; i++) {
        if (!box_encloses(room, space->rooms[i])) {
            space->rooms[kept++] = space->rooms[i];
        }
    }
    space->count = kept;
    if (!box_is_empty(room) && space->count < COUNT_OF(space->rooms)) {
        space->rooms[space->count++] = room;
    }
}

void free_space_claim(FreeSpace *space, Box box) {
    const FreeSpace before = *space;
    space->count = 0;
    for (size_t i = 0; i < before.count; i++) {
        const Box room = before.rooms[i];
        if (!box_overlaps(room, box)) {
            add_room(space, room);
            continue;
        }
        for (BoxSide side = SIDE_LEFT; side <= SIDE_BOTTOM; side++) {
            add_room(space, box_beyond(room, box, side));
        }
    }
}
