// Finds where the best way to the goal next changes storey.
#pragma once

#include "maze/source.h"

typedef struct {
    bool found, leads_up;
    uint64_t moves; // to reach it; 0 when standing on it
} NextStair;

// Looks up to `most_moves` ahead. The source must have found its routes.
NextStair next_stair_find(const Source *source, Cell from, uint64_t most_moves);
