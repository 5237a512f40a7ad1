// An algorithm's marks on all the cells that it works in, as one small picture for the distance.
#pragma once

#include "canvas/colour.h"
#include "scene/horizon/far_frame.h"

enum { FAR_TINT_SIDE = 512 };

typedef struct {
    Colour *colours;   // premultiplied; NULL unless an animation is on
    CellIndex *cells;  // that each shows, or 0
    Rect area;         // in texels of level 0
    uint64_t revision; // changes with the colours

    // What they were made from.
    const FloorPlan *plan;
    Rect maze_area;
    int32_t storey;
    uint64_t animation_revision;
} FarTints;

struct Animation;

bool far_tints_update(FarTints *tints, const struct Animation *animation, const Source *source,
                      int32_t storey, Error *error);
void far_tints_clear(FarTints *tints);
