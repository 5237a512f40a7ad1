// Where the outer wall is opened for a start or a goal.
#pragma once

#include "formats/export.h"

typedef enum { END_START, END_GOAL } EndRole;

// The side of an end's cell that lies on the outside of the maze, or NO_DIRECTION. Of several, a
// start takes the one that faces most nearly up, and a goal down. The wall round a hole in a mask
// is not the outside.
Direction door_side(const Source *source, Cell cell, EndRole role);

// Whether ends on any side get a door, in a format where that is or is not `usual`.
static inline bool export_has_doors(const Export *export, bool usual) {
    return export->doors == DOORS_USUAL ? usual : export->doors == DOORS_OPEN;
}
