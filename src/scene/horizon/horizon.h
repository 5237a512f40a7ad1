// All that is drawn beyond the real walls.
#pragma once

#include "scene/horizon/far_levels.h"
#include "scene/horizon/far_tints.h"

typedef struct {
    bool is_shown; // else the rest is stale
    FarPlace eye;
    FarLevels levels;
    FarTints tints;
} Horizon;
