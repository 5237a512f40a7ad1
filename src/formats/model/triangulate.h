// Cuts polygons with any number of holes into triangles, and adds no vertex.
#pragma once

#include "formats/model/polyhedron.h"

// Its ends are places in the list of vertices, and `top` is the earlier.
typedef struct {
    uint32_t top, bottom;
    int32_t winding; // 1 if the outline runs from `top` to `bottom`, and -1 if it runs back
} OutlineEdge;

typedef struct {
    // The corners run anticlockwise on the map.
    void (*visit)(void *context, uint32_t a, uint32_t b, uint32_t c);
    void *context;
} TriangleVisitor;

// Closed outlines, which may touch one another only at vertices.
typedef struct {
    Vertex *vertices;   // sorted by y, and then by x
    OutlineEdge *edges; // sorted by `top`
    size_t vertex_count, edge_count;
} Outlines;

typedef struct {
    bool has_other;   // some area has the opposite winding
    bool has_crossed; // the outlines are not as they should be, so the work was left undone
    bool out_of_memory;
} Triangulation;

// With `winding` 1, this fills what the outlines run anticlockwise round on the map, and with -1,
// what they run clockwise round.
Triangulation triangulate(const Outlines *outlines, int32_t winding, TriangleVisitor visitor);
