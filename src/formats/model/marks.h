// What lies on a model's floor: mud, the route, and a pad at each end. Each piece is a thin closed
// solid.
#pragma once

#include "formats/model/model.h"

// In the order of their heights, so that no two upper faces share a plane.
typedef enum { MARK_MUD, MARK_ROUTE, MARK_GOALS, MARK_START, MARK_COUNT } ModelMark;

extern const char *const mark_names[MARK_COUNT];

// It is empty if the export has no such mark. Destroy `solid` whether or not this succeeds.
bool mark_build(const MazeModel *model, ModelMark mark, Polyhedron *solid, Progress progress,
                Error *error);
