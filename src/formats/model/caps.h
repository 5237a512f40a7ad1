// Closes the level holes in a surface.
#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "formats/model/polyhedron.h"

// The level edges of a surface's facets. Its vertices must be sorted by y, and then by x.
typedef LIST_OF(SortItem) OpenEdges;

// Notes an edge of a facet, if it is level. It runs anticlockwise round the facet.
void open_edges_add(OpenEdges *open, Polyhedron *solid, uint32_t from, uint32_t to);

// Gives each edge that has only one facet a second. At each height, that adds at most one facet
// that faces up and one that faces down.
bool caps_add(Polyhedron *solid, OpenEdges *open, Progress progress, Error *error);
