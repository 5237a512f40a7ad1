#include "formats/model/caps.h"

#include "formats/model/triangulate.h"

#include <stdlib.h>

// An edge is sorted by its height and its first vertex. Its value is the other vertex * 2, and 1 if
// the cap's outline runs that way, which is against the facet's.
void open_edges_add(OpenEdges *open, Polyhedron *solid, uint32_t from, uint32_t to) {
    const int32_t height = solid->vertices.items[from].up;
    if (solid->vertices.items[to].up == height) {
        const SortItem edge = {coordinate_key(height), from < to ? from : to,
                               from < to ? 2 * to : 2 * from + 1};
        solid->out_of_memory |= !LIST_ADD(*open, edge);
    }
}

// The outlines at one height, with vertices that are numbered afresh.
typedef struct {
    Polyhedron *solid;
    Outlines outlines;
    uint32_t *numbers; // for each of the solid's vertices: its place in `outlines`, if it has one
    uint32_t *sources; // for each of the outlines' vertices: its place in the solid
    uint32_t *corners; // for each of those: its place among the cap's corners, + 1; or 0
    int32_t winding;   // 1 for the cap that faces up
    bool has_begun;
} Level;

// Where two facets share an edge already, they cancel.
static void gather_edges(Level *level, const SortItem *items, size_t count) {
    OutlineEdge *edges = level->outlines.edges;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const OutlineEdge edge = {items[i].minor, items[i].value / 2, items[i].value % 2 ? 1 : -1};
        size_t twin = kept;
        while (twin > 0 && edges[twin - 1].top == edge.top &&
               edges[twin - 1].bottom != edge.bottom) {
            twin--;
        }
        if (twin > 0 && edges[twin - 1].top == edge.top &&
            edges[twin - 1].winding != edge.winding) {
            edges[twin - 1] = edges[--kept];
        } else {
            edges[kept++] = edge;
        }
    }
    level->outlines.edge_count = kept;
}

// Each vertex of a closed outline is the one that some edge runs to.
static bool gather_vertices(Level *level) {
    Outlines *outlines = &level->outlines;
    SortItem *ends = memory_zeroed(outlines->edge_count, sizeof *ends);
    for (size_t i = 0; ends && i < outlines->edge_count; i++) {
        const OutlineEdge edge = outlines->edges[i];
        ends[i].minor = edge.winding > 0 ? edge.bottom : edge.top;
    }
    const bool ok = ends && radix_sort(ends, outlines->edge_count);
    outlines->vertex_count = 0;
    for (size_t i = 0; ok && i < outlines->edge_count; i++) {
        const uint32_t source = ends[i].minor;
        if (i == 0 || source != ends[i - 1].minor) {
            level->numbers[source] = (uint32_t)outlines->vertex_count;
            level->sources[outlines->vertex_count] = source;
            outlines->vertices[outlines->vertex_count++] = level->solid->vertices.items[source];
        }
    }
    free(ends);
    return ok;
}

// False if an outline is not closed.
static bool renumber_edges(const Level *level) {
    const Outlines *outlines = &level->outlines;
    for (size_t i = 0; i < outlines->edge_count; i++) {
        const OutlineEdge old = outlines->edges[i];
        const OutlineEdge edge = {level->numbers[old.top], level->numbers[old.bottom], old.winding};
        if (edge.top >= edge.bottom || edge.bottom >= outlines->vertex_count ||
            level->sources[edge.top] != old.top || level->sources[edge.bottom] != old.bottom) {
            return false;
        }
        outlines->edges[i] = edge;
    }
    return true;
}

static uint32_t corner_for(const Level *level, uint32_t vertex) {
    Polyhedron *solid = level->solid;
    if (level->corners[vertex] == 0) {
        solid->out_of_memory |= !LIST_ADD(solid->corners, level->sources[vertex]);
        level->corners[vertex] = (uint32_t)solid->corners.count;
    }
    return level->corners[vertex] - 1;
}

static void add_triangle(void *context, uint32_t a, uint32_t b, uint32_t c) {
    Level *level = context;
    if (!level->has_begun) {
        polyhedron_begin_facet(level->solid, FACET_FLOOR, 0);
        level->has_begun = true;
    }
    Triangle triangle;
    triangle.corners[0] = corner_for(level, a);
    triangle.corners[1] = corner_for(level, level->winding > 0 ? b : c);
    triangle.corners[2] = corner_for(level, level->winding > 0 ? c : b);
    level->solid->out_of_memory |= !LIST_ADD(level->solid->triangles, triangle);
}

static Triangulation add_cap(Level *level, int32_t winding) {
    level->winding = winding;
    level->has_begun = false;
    for (size_t i = 0; i < level->outlines.vertex_count; i++) {
        level->corners[i] = 0;
    }
    return triangulate(&level->outlines, winding, (TriangleVisitor){add_triangle, level});
}

static bool cap_level(Level *level, const SortItem *items, size_t count, Error *error) {
    gather_edges(level, items, count);
    if (!gather_vertices(level)) {
        return FAIL_NO_MEMORY(error);
    }
    Triangulation result =
        renumber_edges(level) ? add_cap(level, 1) : (Triangulation){.has_crossed = true};
    if (result.has_other && !result.has_crossed && !result.out_of_memory) {
        result = add_cap(level, -1);
    }
    level->solid->out_of_memory |= result.out_of_memory;
    return !result.has_crossed || FAIL(error, "walls this thick would close a corridor of this "
                                              "maze; give a smaller --wall-thickness");
}

static size_t level_end(const OpenEdges *open, size_t first) {
    size_t end = first;
    while (end < open->count && open->items[end].major == open->items[first].major) {
        end++;
    }
    return end;
}

bool caps_add(Polyhedron *solid, OpenEdges *open, Progress progress, Error *error) {
    if (solid->out_of_memory || !radix_sort(open->items, open->count)) {
        return FAIL_NO_MEMORY(error);
    }
    size_t most = 0;
    for (size_t first = 0, end = 0; first < open->count; first = end) {
        end = level_end(open, first);
        most = end - first > most ? end - first : most;
    }
    Level level = {solid,
                   {.vertices = memory_zeroed(most, sizeof(Vertex)),
                    .edges = memory_zeroed(most, sizeof(OutlineEdge))},
                   .numbers = memory_zeroed(solid->vertices.count, sizeof(uint32_t)),
                   .sources = memory_zeroed(most, sizeof(uint32_t)),
                   .corners = memory_zeroed(most, sizeof(uint32_t))};
    bool ok = (level.outlines.vertices && level.outlines.edges && level.numbers && level.sources &&
               level.corners) ||
              FAIL_NO_MEMORY(error);
    for (size_t first = 0, end = 0; ok && first < open->count; first = end) {
        end = level_end(open, first);
        ok = (progress_report(progress, first, open->count) || FAIL_STOPPED(error)) &&
             cap_level(&level, &open->items[first], end - first, error);
    }
    free(level.outlines.vertices);
    free(level.outlines.edges);
    free(level.numbers);
    free(level.sources);
    free(level.corners);
    return ok && (!solid->out_of_memory || FAIL_NO_MEMORY(error));
}
