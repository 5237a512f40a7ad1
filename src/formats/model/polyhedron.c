#include "formats/model/polyhedron.h"

#include <stdlib.h>

void polyhedron_destroy(Polyhedron *solid) {
    free(solid->vertices.items);
    free(solid->corners.items);
    free(solid->triangles.items);
    free(solid->facets.items);
    *solid = (Polyhedron){0};
}

void polyhedron_begin_facet(Polyhedron *solid, FacetKind kind, float along) {
    const Facet facet = {(uint32_t)solid->corners.count, (uint32_t)solid->triangles.count, along,
                         .kind = (uint8_t)kind};
    solid->out_of_memory |= !LIST_ADD(solid->facets, facet);
}

// As long as twice the triangle's area. The map's axes are left-handed, hence the signs.
static Vector area_vector(Vertex a, Vertex b, Vertex c) {
    const int64_t x = (int64_t)(b.up - a.up) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.up - a.up);
    const int64_t y = (int64_t)(b.x - a.x) * (c.up - a.up) - (int64_t)(b.up - a.up) * (c.x - a.x);
    return (Vector){(double)x, (double)y, (double)-vertex_turn(a, b, c)};
}

static double vector_length(Vector vector) {
    return sqrt(vector.x * vector.x + vector.y * vector.y + vector.up * vector.up);
}

void polyhedron_add_polygon(Polyhedron *solid, const Vertex *vertices, size_t count) {
    if (vector_length(area_vector(vertices[0], vertices[1], vertices[2])) == 0) {
        return;
    }
    polyhedron_begin_facet(solid, FACET_FLOOR, 0);
    const uint32_t first = (uint32_t)solid->corners.count;
    for (uint32_t i = 0; i < count; i++) {
        const Triangle triangle = {{first, first + i - 1, first + i}};
        solid->out_of_memory |= !LIST_ADD(solid->corners, (uint32_t)solid->vertices.count) ||
                                !LIST_ADD(solid->vertices, vertices[i]) ||
                                (i >= 2 && !LIST_ADD(solid->triangles, triangle));
    }
}

FacetEnd facet_end(const Polyhedron *solid, size_t facet) {
    if (facet + 1 == solid->facets.count) {
        return (FacetEnd){(uint32_t)solid->corners.count, (uint32_t)solid->triangles.count};
    }
    const Facet *next = &solid->facets.items[facet + 1];
    return (FacetEnd){next->first_corner, next->first_triangle};
}

Vector triangle_normal(const Polyhedron *solid, Triangle triangle) {
    const uint32_t *corners = triangle.corners;
    const Vector area =
        area_vector(polyhedron_corner(solid, corners[0]), polyhedron_corner(solid, corners[1]),
                    polyhedron_corner(solid, corners[2]));
    const double length = vector_length(area);
    return (Vector){area.x / length, area.y / length, area.up / length};
}
