#include "formats/pixels/fault_cross.h"

#include <stdlib.h>

static bool is_on_cross(Cell offset, int64_t radius, int64_t thickness) {
    const int64_t across = llabs(offset.x);
    const int64_t down = llabs(offset.y);
    return llabs(across - down) <= thickness && across + down <= radius + radius / 2 + thickness;
}

// A rim of white sets it off from the wall that it lies on.
void fault_cross_paint(FaultCross cross, Rect pixels, uint8_t *indices, int64_t pitch) {
    const int64_t thickness = cross.radius / 4;
    const int64_t rim = (cross.radius + 3) / 6;
    const Rect area =
        rect_common(rect_grown(rect_of_cell(cross.pixel), cross.radius + rim), pixels);
    for (int64_t y = area.y; y < area.y + area.height; y++) {
        for (int64_t x = area.x; x < area.x + area.width; x++) {
            const Cell offset = {x - cross.pixel.x, y - cross.pixel.y};
            if (is_on_cross(offset, cross.radius, thickness + rim)) {
                indices[(y - pixels.y) * pitch + x - pixels.x] =
                    (uint8_t)(is_on_cross(offset, cross.radius, thickness) ? cross.index
                                                                           : PALETTE_FLOOR);
            }
        }
    }
}
