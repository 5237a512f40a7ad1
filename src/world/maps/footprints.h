// Where the player has been and what they have seen, cell by cell, as a texture for a sheet.
#pragma once

#include "maze/source.h"
#include "world/footpath.h"

typedef struct Sheet Sheet;

enum { FOOTPRINT_SPOT = 1 << 6 }; // from afar, instead of the edges crossed

// shaders/sheet.glsl reads these.
typedef struct {
    uint8_t crossed;      // a DirectionSet
    uint8_t walls, posts; // masks for a Shape's, which keep what is known
    uint8_t explored;
} Footprint;

// Fills in the sheet's footprints from its shapes.
void footprints_draw(Sheet *sheet, const Footpath *path);
