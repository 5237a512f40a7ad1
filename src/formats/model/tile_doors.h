// The doors of a maze with no grid. All round its floor is solid, so a door is a short way cut from
// an end through the rim of wall that a model keeps of that.
#pragma once

#include "formats/model/model.h"

typedef LIST_OF(Cell) TileList;

// Adds the tiles to clear. False means out of memory.
bool tile_doors_find(const MazeModel *model, TileList *gaps);
