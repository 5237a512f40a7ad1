// What stands out of near walls in `high`: a hedge's leaves, the stones of masonry, or strips of
// light. Shaders place each one, a patch at a time; this only says how many patches each face
// needs.
#pragma once

#include "scene/walls/draw_list.h"

enum { LEAF_PATCH_QUADS = 32, STONE_PATCH_QUADS = 8 * 5 };

// How many leaves a unit of hedge has, from close by.
#define SIDE_LEAVES 1600.0f
#define TOP_LEAVES 230.0f

// From further off, walls are flat.
static inline float relief_range(Material material) {
    static const float ranges[MATERIAL_COUNT] = {
        [MATERIAL_HEDGE] = 30, [MATERIAL_STONEWORK] = 9, [MATERIAL_PANELS] = 40};
    return ranges[material];
}

// Adds the patches, and then drops the faces that were listed only for their sake. False means out
// of memory.
bool relief_add(DrawList *list, Material material);
