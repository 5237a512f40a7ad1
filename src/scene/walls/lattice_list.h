// Fills the draw list of a lattice, by unpacking the quads of its chunks.
#pragma once

#include "scene/walls/draw_list.h"

bool lattice_list_build(DrawList *list, const ChunkCache *chunks, Culling culling, Error *error);
