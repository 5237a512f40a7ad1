// What is left of a rectangle once boxes have been placed in it, kept as all the largest rectangles
// that overlap none of them. These do overlap each other. (This is the MaxRects method of packing.)
#pragma once

#include "canvas/box.h"

typedef struct {
    Box rooms[64]; // any more are forgotten, which only wastes space
    size_t count;
} FreeSpace;

FreeSpace free_space_create(Box whole);
void free_space_claim(FreeSpace *space, Box box);
