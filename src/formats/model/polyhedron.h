// A closed surface of flat facets, each cut into triangles. Coordinates are whole numbers of steps,
// which a file can hold exactly, so no rounding can open a seam or turn a thin triangle over.
#pragma once

#include "base/list.h"
#include "formats/model/radix_sort.h"
#include "maze/geometry.h"

// x and y are as on the map, where y runs down the page. None is further than 2^29 from 0.
typedef struct {
    int32_t x, y, up;
} Vertex;

typedef struct {
    double x, y, up;
} Vector;

typedef enum { FACET_WALL, FACET_WALL_TOP, FACET_FLOOR, FACET_KINDS } FacetKind;

// Its corners and its triangles end where those of the next facet begin.
typedef struct {
    uint32_t first_corner, first_triangle;
    float along;  // of an upright facet's first corner, as in a MeshFace
    uint8_t kind; // a FacetKind
    uint8_t storey;
} Facet;

// Places in the list of corners, anticlockwise as seen from outside.
typedef struct {
    uint32_t corners[3];
} Triangle;

typedef struct {
    LIST_OF(Vertex) vertices;
    LIST_OF(uint32_t) corners; // each facet's own vertices, as places in that list
    LIST_OF(Triangle) triangles;
    LIST_OF(Facet) facets;
    bool out_of_memory; // so it is incomplete
} Polyhedron;

void polyhedron_destroy(Polyhedron *solid);

// The corners and triangles that are added next are this facet's.
void polyhedron_begin_facet(Polyhedron *solid, FacetKind kind, float along);

// Adds a convex facet with vertices of its own, which run anticlockwise. One with no area is left
// out.
void polyhedron_add_polygon(Polyhedron *solid, const Vertex *vertices, size_t count);

// The ends of a facet's parts of the lists.
typedef struct {
    uint32_t corner, triangle;
} FacetEnd;

FacetEnd facet_end(const Polyhedron *solid, size_t facet);

static inline Vertex polyhedron_corner(const Polyhedron *solid, uint32_t corner) {
    return solid->vertices.items[solid->corners.items[corner]];
}

// Of length 1, and pointing out of the solid.
Vector triangle_normal(const Polyhedron *solid, Triangle triangle);

static inline Vector facet_normal(const Polyhedron *solid, const Facet *facet) {
    return triangle_normal(solid, solid->triangles.items[facet->first_triangle]);
}

// Twice the triangle's area on the map: positive if it runs clockwise there. It is exact.
static inline int64_t vertex_turn(Vertex a, Vertex b, Vertex c) {
    return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
}

// Whether a line from `a` to `b` carries straight on to `c`, on the map.
static inline bool vertex_is_passed(Vertex a, Vertex b, Vertex c) {
    return vertex_turn(a, b, c) == 0 &&
           (int64_t)(b.x - a.x) * (c.x - b.x) + (int64_t)(b.y - a.y) * (c.y - b.y) > 0;
}

// Keeps the order of coordinates, as part of a SortItem's key.
static inline uint32_t coordinate_key(int32_t coordinate) {
    return (uint32_t)(coordinate + (1 << 30));
}

// Sorts by y, and then by x.
static inline SortItem vertex_sort_item(Vertex vertex, uint32_t value) {
    return (SortItem){coordinate_key(vertex.y), coordinate_key(vertex.x), value};
}
