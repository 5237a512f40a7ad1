// A line sweeps down the map, and stops at each vertex. The edges that it crosses divide it into
// spans. Above each span, all is triangles as far as a front: a chain of vertices from the top of
// its left edge to the top of its right one. A new vertex joins the front, and cuts off every
// triangle that it can. A vertex in the middle of a span splits the front at its latest vertex,
// which always has a clear line to it.
#include "formats/model/triangulate.h"

#include <stdlib.h>

enum { LEFT, RIGHT };

typedef struct {
    uint32_t vertex;
    uint32_t beside[2]; // the links to its left and right; 0 is none
} FrontLink;

// What lies to the right of an edge. Only a span that is being filled has a front.
typedef struct {
    uint32_t top, bottom; // of that edge
    int32_t winding;
    uint32_t ends[2], latest; // links of its front
} Span;

// The spans are kept in order, with a gap at the place of the last change. On a lattice the next
// change is close by, so few of them ever have to move.
typedef struct {
    const Vertex *vertices;
    int32_t filled; // the winding of the spans to fill
    TriangleVisitor visitor;
    LIST_OF(FrontLink) links;
    Span *spans;
    size_t before_gap, after_gap, capacity; // `after_gap` is the place of the first span after it
    bool has_other, has_crossed, out_of_memory;
} Sweep;

static Span *span_at(const Sweep *sweep, size_t place) {
    return &sweep->spans[place < sweep->before_gap ? place
                                                   : place - sweep->before_gap + sweep->after_gap];
}

// Positive if the vertex is to the left of the edge on the map, and 0 if it is in line with it.
static int64_t leftness(const Sweep *sweep, uint32_t top, uint32_t bottom, uint32_t vertex) {
    return vertex_turn(sweep->vertices[top], sweep->vertices[bottom], sweep->vertices[vertex]);
}

// Puts the gap after the last edge that passes to the left of the vertex. The first span has no
// edge.
static void move_gap_to(Sweep *sweep, uint32_t vertex) {
    size_t low = 1;
    size_t high = sweep->before_gap + sweep->capacity - sweep->after_gap;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        const Span *span = span_at(sweep, middle);
        if (leftness(sweep, span->top, span->bottom, vertex) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    while (sweep->before_gap > low) {
        sweep->spans[--sweep->after_gap] = sweep->spans[--sweep->before_gap];
    }
    while (sweep->before_gap < low) {
        sweep->spans[sweep->before_gap++] = sweep->spans[sweep->after_gap++];
    }
}

static uint32_t new_link(Sweep *sweep, FrontLink link) {
    sweep->out_of_memory |= !LIST_ADD(sweep->links, link);
    return (uint32_t)sweep->links.count - 1;
}

// Adds a vertex at one end of a span's front.
static void advance_front(Sweep *sweep, Span *span, size_t end, uint32_t vertex) {
    if (span->winding != sweep->filled) {
        return;
    }
    const FrontLink *links = sweep->links.items;
    uint32_t near = span->ends[end];
    for (uint32_t far = 0; (far = links[near].beside[!end]) != 0; near = far) {
        const uint32_t left = links[end == LEFT ? near : far].vertex;
        const uint32_t right = links[end == LEFT ? far : near].vertex;
        if (leftness(sweep, left, vertex, right) >= 0) {
            break;
        }
        sweep->visitor.visit(sweep->visitor.context, left, vertex, right);
    }
    FrontLink link = {.vertex = vertex};
    link.beside[!end] = near;
    span->ends[end] = span->latest = new_link(sweep, link);
    if (!sweep->out_of_memory) {
        sweep->links.items[near].beside[end] = span->latest;
    }
}

// Gives the part of a span that is to the right of its latest vertex, and keeps the rest.
static Span split_front(Sweep *sweep, Span *span) {
    Span right = *span;
    if (span->winding == sweep->filled) {
        const FrontLink latest = sweep->links.items[span->latest];
        const uint32_t copy =
            new_link(sweep, (FrontLink){latest.vertex, {0, latest.beside[RIGHT]}});
        sweep->links.items[latest.beside[RIGHT]].beside[LEFT] = copy;
        sweep->links.items[span->latest].beside[RIGHT] = 0;
        right.ends[LEFT] = copy;
        right.ends[RIGHT] = latest.beside[RIGHT] ? span->ends[RIGHT] : copy;
        span->ends[RIGHT] = span->latest;
    }
    return right;
}

// The fronts have the same vertex at the ends that meet.
static void join_fronts(Sweep *sweep, Span *left, const Span *right) {
    if (left->winding == sweep->filled) {
        FrontLink *links = sweep->links.items;
        const uint32_t next = links[right->ends[LEFT]].beside[RIGHT];
        links[left->latest].beside[RIGHT] = next;
        links[next].beside[LEFT] = left->latest;
        left->ends[RIGHT] = right->ends[RIGHT];
    }
}

// Two edges that cross must be side by side at some time before they do.
static void check_neighbours(Sweep *sweep, const Span *left, const Span *right) {
    if (left != sweep->spans && left->bottom != right->bottom) {
        sweep->has_crossed |= left->bottom < right->bottom
                                  ? leftness(sweep, right->top, right->bottom, left->bottom) <= 0
                                  : leftness(sweep, left->top, left->bottom, right->bottom) >= 0;
    }
}

static void sort_left_to_right(const Sweep *sweep, OutlineEdge *edges, size_t count) {
    for (size_t i = 1; i < count; i++) {
        const OutlineEdge edge = edges[i];
        size_t place = i;
        for (; place > 0 && leftness(sweep, edge.top, edges[place - 1].bottom, edge.bottom) > 0;
             place--) {
            edges[place] = edges[place - 1];
        }
        edges[place] = edge;
    }
}

// Begins a span for each edge. The last carries on the front of `right`.
static void begin_spans(Sweep *sweep, const OutlineEdge *edges, size_t count, Span right) {
    for (size_t i = 0; i < count; i++) {
        const Span *left = &sweep->spans[sweep->before_gap - 1];
        Span span = right;
        span.top = edges[i].top;
        span.bottom = edges[i].bottom;
        span.winding = left->winding + edges[i].winding;
        if (i + 1 < count && span.winding == sweep->filled) {
            span.ends[LEFT] = span.ends[RIGHT] = span.latest =
                new_link(sweep, (FrontLink){.vertex = span.top});
        }
        check_neighbours(sweep, left, &span);
        sweep->has_other |= span.winding == -sweep->filled;
        sweep->has_crossed |= abs(span.winding) > 1;
        sweep->spans[sweep->before_gap++] = span;
    }
    sweep->has_crossed |= sweep->spans[sweep->before_gap - 1].winding != right.winding;
}

static bool next_edge_ends_at(const Sweep *sweep, uint32_t vertex) {
    return sweep->after_gap < sweep->capacity && sweep->spans[sweep->after_gap].bottom == vertex;
}

// `edges` are those that begin at the vertex.
static void pass_vertex(Sweep *sweep, uint32_t vertex, OutlineEdge *edges, size_t count) {
    move_gap_to(sweep, vertex);
    Span *left = &sweep->spans[sweep->before_gap - 1];
    Span right = next_edge_ends_at(sweep, vertex) ? sweep->spans[sweep->after_gap++]
                                                  : split_front(sweep, left);
    for (; next_edge_ends_at(sweep, vertex); right = sweep->spans[sweep->after_gap++]) {
        advance_front(sweep, &right, LEFT, vertex); // it ends here, so this uses up its front
    }
    advance_front(sweep, left, RIGHT, vertex);
    advance_front(sweep, &right, LEFT, vertex);
    sort_left_to_right(sweep, edges, count);
    begin_spans(sweep, edges, count, right);
    if (count == 0 && !sweep->has_crossed && !sweep->out_of_memory) {
        join_fronts(sweep, left, &right);
    }
    if (sweep->after_gap < sweep->capacity) {
        check_neighbours(sweep, &sweep->spans[sweep->before_gap - 1],
                         &sweep->spans[sweep->after_gap]);
    }
}

Triangulation triangulate(const Outlines *outlines, int32_t winding, TriangleVisitor visitor) {
    const size_t capacity = outlines->edge_count + 1;
    Sweep sweep = {outlines->vertices,
                   winding,
                   visitor,
                   .spans = calloc(capacity, sizeof *sweep.spans),
                   .before_gap = 1,
                   .after_gap = capacity,
                   .capacity = capacity};
    new_link(&sweep, (FrontLink){0}); // takes the number that means none
    sweep.out_of_memory |= !sweep.spans;
    OutlineEdge *edges = outlines->edges;
    for (uint32_t vertex = 0, first = 0, end = 0;
         vertex < outlines->vertex_count && !sweep.has_crossed && !sweep.out_of_memory;
         vertex++, first = end) {
        while (end < outlines->edge_count && edges[end].top == vertex) {
            end++;
        }
        pass_vertex(&sweep, vertex, &edges[first], end - first);
    }
    free(sweep.spans);
    free(sweep.links.items);
    return (Triangulation){sweep.has_other, sweep.has_crossed, sweep.out_of_memory};
}
