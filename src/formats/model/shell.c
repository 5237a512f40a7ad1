#include "formats/model/shell.h"

#include "formats/model/caps.h"

#include <stdlib.h>

enum { NO_FACE = -1 };

// Gives an empty list room for about this many items. If that fails, so will adding them.
#define LIST_EXPECT(list, expected)                                                                \
    ((list).items =                                                                                \
         memory_grow((list).items, (expected) / 2, &(list).capacity, sizeof *(list).items))

// What a face has come to: the vertices of its ends, and the face that carries straight on from it.
typedef struct {
    uint32_t low[2], high[2];
    int32_t next;
    bool is_continuation;
} WeldedFace;

typedef struct {
    const Shell *shell;
    Polyhedron *solid;
    WeldedFace *welded;
    OpenEdges open;
} Closing;

void shell_add_face(Shell *shell, ShellFace face) {
    if (face.ends[0].x != face.ends[1].x || face.ends[0].y != face.ends[1].y) {
        shell->out_of_memory |= !LIST_ADD(shell->faces, face);
    }
}

void shell_add_slope(Shell *shell, ShellSlope slope) {
    shell->out_of_memory |= !LIST_ADD(shell->slopes, slope);
}

void shell_destroy(Shell *shell) {
    free(shell->faces.items);
    free(shell->slopes.items);
    *shell = (Shell){0};
}

// The ends of faces that stand on one point of the map. Each is a face's index * 2 + its end.
typedef struct {
    const SortItem *ends;
    size_t count;
} Column;

static FaceEnd end_named(const Closing *closing, uint32_t name) {
    return closing->shell->faces.items[name / 2].ends[name % 2];
}

static Vertex foot_of(FaceEnd end) {
    return (Vertex){end.x, end.y, end.base};
}

static bool spans_alike(FaceEnd a, FaceEnd b) {
    return a.base == b.base && a.top == b.top;
}

static bool carries_on(const ShellFace *before, const ShellFace *after) {
    const FaceEnd joint = before->ends[1];
    return before->kind == after->kind && spans_alike(before->ends[0], joint) &&
           spans_alike(after->ends[0], joint) && spans_alike(after->ends[1], joint) &&
           vertex_is_passed(foot_of(before->ends[0]), foot_of(joint), foot_of(after->ends[1]));
}

// Joins the face that ends at `arriving` to one that carries it on, unless a third touches them.
static void merge_at(const Closing *closing, Column column, uint32_t arriving) {
    const FaceEnd end = end_named(closing, arriving);
    uint32_t leaving = arriving;
    size_t touching = 0;
    for (size_t i = 0; i < column.count; i++) {
        const uint32_t name = column.ends[i].value;
        const FaceEnd other = end_named(closing, name);
        if (name != arriving && other.base <= end.top && other.top >= end.base) {
            leaving = name;
            touching++;
        }
    }
    const ShellFace *faces = closing->shell->faces.items;
    if (touching == 1 && leaving % 2 == 0 &&
        carries_on(&faces[arriving / 2], &faces[leaving / 2])) {
        closing->welded[arriving / 2].next = (int32_t)(leaving / 2);
        closing->welded[leaving / 2].is_continuation = true;
    }
}

static bool is_merged(const Closing *closing, uint32_t name) {
    const WeldedFace *face = &closing->welded[name / 2];
    return name % 2 ? face->next != NO_FACE : face->is_continuation;
}

// The place for a height among a column's vertices, which begin at `first` and end the list.
static uint32_t place_in_column(const Polyhedron *solid, size_t first, int32_t height) {
    while (first < solid->vertices.count && solid->vertices.items[first].up < height) {
        first++;
    }
    return (uint32_t)first;
}

static void add_to_column(Polyhedron *solid, size_t first, Vertex vertex) {
    const size_t place = place_in_column(solid, first, vertex.up);
    if (place < solid->vertices.count && solid->vertices.items[place].up == vertex.up) {
        return;
    }
    if (!LIST_ADD(solid->vertices, vertex)) {
        solid->out_of_memory = true;
        return;
    }
    for (size_t i = solid->vertices.count - 1; i > place; i--) {
        solid->vertices.items[i] = solid->vertices.items[i - 1];
    }
    solid->vertices.items[place] = vertex;
}

static void weld_column(const Closing *closing, Column column) {
    Polyhedron *solid = closing->solid;
    const size_t first = solid->vertices.count;
    for (size_t i = 0; i < column.count; i++) {
        if (column.ends[i].value % 2) {
            merge_at(closing, column, column.ends[i].value);
        }
    }
    for (size_t i = 0; i < column.count; i++) {
        const FaceEnd end = end_named(closing, column.ends[i].value);
        if (!is_merged(closing, column.ends[i].value)) {
            add_to_column(solid, first, foot_of(end));
            add_to_column(solid, first, (Vertex){end.x, end.y, end.top});
        }
    }
    for (size_t i = 0; i < column.count; i++) {
        const uint32_t name = column.ends[i].value;
        const FaceEnd end = end_named(closing, name);
        closing->welded[name / 2].low[name % 2] = place_in_column(solid, first, end.base);
        closing->welded[name / 2].high[name % 2] = place_in_column(solid, first, end.top);
    }
}

// Makes the vertices in order of y, x and height. An upright edge therefore passes through just
// those that are listed between its ends.
static bool weld(const Closing *closing) {
    const size_t count = 2 * closing->shell->faces.count;
    LIST_EXPECT(closing->solid->vertices, count + count / 16);
    SortItem *ends = memory_zeroed(count, sizeof *ends);
    for (uint32_t name = 0; ends && name < count; name++) {
        ends[name] = vertex_sort_item(foot_of(end_named(closing, name)), name);
        closing->welded[name / 2].next = NO_FACE;
    }
    const bool ok = ends && radix_sort(ends, count);
    for (size_t first = 0, end = 0; ok && first < count; first = end) {
        while (end < count && sort_keys_equal(ends[end], ends[first])) {
            end++;
        }
        weld_column(closing, (Column){&ends[first], end - first});
    }
    free(ends);
    return ok && !closing->solid->out_of_memory;
}

// Returns the place of the first.
static uint32_t add_corners(Polyhedron *solid, uint32_t low, uint32_t high) {
    const uint32_t first = (uint32_t)solid->corners.count;
    for (uint32_t vertex = low; vertex <= high; vertex++) {
        solid->out_of_memory |= !LIST_ADD(solid->corners, vertex);
    }
    return first;
}

// Triangles climb the face like the rungs of a ladder, between the vertices of its two ends.
static void add_face(Closing *closing, size_t index) {
    Polyhedron *solid = closing->solid;
    const WeldedFace *first = &closing->welded[index];
    const WeldedFace *last = first;
    while (last->next != NO_FACE) {
        last = &closing->welded[last->next];
    }
    const ShellFace *face = &closing->shell->faces.items[index];
    polyhedron_begin_facet(solid, face->kind, face->along);
    uint32_t left = add_corners(solid, first->low[0], first->high[0]);
    uint32_t right = add_corners(solid, last->low[1], last->high[1]);
    const uint32_t left_top = right - 1;
    const uint32_t right_top = (uint32_t)solid->corners.count - 1;
    while (left < left_top || right < right_top) {
        const Triangle triangle = {{left, right, right < right_top ? right + 1 : left + 1}};
        solid->out_of_memory |= !LIST_ADD(solid->triangles, triangle);
        *(right < right_top ? &right : &left) += 1;
    }
    open_edges_add(&closing->open, solid, first->low[0], last->low[1]);
    open_edges_add(&closing->open, solid, last->high[1], first->high[0]);
}

static int compare_vertices(const void *first, const void *second) {
    const Vertex *a = first;
    const Vertex *b = second;
    if (a->y != b->y) {
        return a->y - b->y;
    }
    return a->x != b->x ? a->x - b->x : a->up - b->up;
}

static void add_slope(Closing *closing, const ShellSlope *slope) {
    Polyhedron *solid = closing->solid;
    polyhedron_begin_facet(solid, slope->kind, 0);
    const uint32_t first = (uint32_t)solid->corners.count;
    uint32_t vertices[4];
    for (size_t i = 0; i < 4; i++) {
        const Vertex *found = bsearch(&slope->corners[i], solid->vertices.items,
                                      solid->vertices.count, sizeof *found, compare_vertices);
        assert(found);
        vertices[i] = (uint32_t)(found - solid->vertices.items);
        add_corners(solid, vertices[i], vertices[i]);
    }
    for (uint32_t i = 0; i < 4; i++) {
        const Triangle triangle = {{first, first + i - 1, first + i}};
        solid->out_of_memory |= i >= 2 && !LIST_ADD(solid->triangles, triangle);
        open_edges_add(&closing->open, solid, vertices[i], vertices[(i + 1) % 4]);
    }
}

// Lists that grow a step at a time leave their old copies in the heap. A face has two triangles and
// four corners, and the caps add about as many triangles again, and half as many corners.
static void make_room(Closing *closing) {
    Polyhedron *solid = closing->solid;
    size_t faces = 3 * closing->shell->slopes.count;
    for (size_t i = 0; i < closing->shell->faces.count; i++) {
        faces += !closing->welded[i].is_continuation;
    }
    faces += faces / 16;
    LIST_EXPECT(solid->facets, faces);
    LIST_EXPECT(solid->corners, 6 * faces);
    LIST_EXPECT(solid->triangles, 4 * faces);
    LIST_EXPECT(closing->open, 2 * faces);
}

bool shell_close(Shell *shell, Polyhedron *solid, Progress progress, Error *error) {
    *solid = (Polyhedron){0};
    Closing closing = {shell, solid,
                       .welded = memory_zeroed(shell->faces.count, sizeof *closing.welded)};
    bool ok =
        ((!shell->out_of_memory && closing.welded && weld(&closing)) || FAIL_NO_MEMORY(error)) &&
        (progress_report(progress, 1, 3) || FAIL_STOPPED(error));
    if (ok) {
        make_room(&closing);
    }
    for (size_t i = 0; ok && i < shell->faces.count; i++) {
        if (!closing.welded[i].is_continuation) {
            add_face(&closing, i);
        }
    }
    for (size_t i = 0; ok && i < shell->slopes.count; i++) {
        add_slope(&closing, &shell->slopes.items[i]);
    }
    free(closing.welded);
    shell_destroy(shell);
    ProgressRange capping = {progress, 0.4, 1};
    ok = ok && caps_add(solid, &closing.open, progress_in_range(&capping), error);
    free(closing.open.items);
    return ok;
}
