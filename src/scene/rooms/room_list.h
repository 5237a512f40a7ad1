// Fills the draw list of one storey of a stored plan, from its chunks.
#pragma once

#include "scene/overlays/overlay.h"
#include "scene/rooms/room_cache.h"
#include "scene/walls/draw_list.h"

// How a storey is shown.
typedef enum {
    STOREY_FROM_INSIDE, // with its ceiling
    STOREY_CUT_AWAY,    // from above, on top of the outer walls of those below
    STOREY_STAIRS_ONLY, // what shows through the stairwells of a storey that is cut away
    STOREY_APART,       // on its own, with low walls
} StoreyView;

bool room_list_build(DrawList *list, RoomCache *chunks, const Overlay *overlay, Culling culling,
                     StoreyView view, Error *error);
