// Marks the wrong step of a route on a picture of a lattice, over what has been painted.
#pragma once

#include "formats/pixels/palette_index.h"
#include "maze/geometry.h"

// What text has in its place. It is past the base colours, so it stands for nothing else there.
enum { TEXT_FAULT = PALETTE_BASE_COUNT };

typedef struct {
    Cell pixel;     // at its middle
    int64_t radius; // 0 for that pixel alone
    uint8_t index;
} FaultCross;

// Paints the part of it that lies in `pixels`, whose rows are `pitch` bytes apart.
void fault_cross_paint(FaultCross cross, Rect pixels, uint8_t *indices, int64_t pitch);
