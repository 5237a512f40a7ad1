// Irregular quadrilaterals. The triangles of a coarse mesh are paired at random; each pair or
// single is cut into a cell for each of its corners; and the corners are relaxed until the cells
// are roughly square. It is all whole numbers, so every machine gets the same cells.
#include "maze/tessellations/organic_layout.h"
#include "maze/tessellations/organic_mesh.h"

static HalfEdge edge_of(const Patch *patch, Cell cell) {
    const HalfEdgeMesh *mesh = patch->tables;
    return mesh->cells[cell.y * patch->columns + cell.x];
}

static Cell cell_of(const Patch *patch, HalfEdge edge) {
    const HalfEdgeMesh *mesh = patch->tables;
    const uint32_t name = mesh->blocks[edge / 8].names[edge % 8];
    return (Cell){name % (uint32_t)patch->columns, name / (uint32_t)patch->columns};
}

static Footprint footprint(const Patch *patch, Cell cell) {
    HalfEdgeMesh *mesh = patch->tables;
    const HalfEdge edge = edge_of(patch, cell);
    const Corners corners = corners_of(mesh, edge);
    const Cell near = first_vertex(mesh, block_place(mesh, edge / 8));
    Footprint print = {.sides = 4};
    for (Direction i = 0; i < print.sides; i++) {
        const Cell corner = unwrapped(*node_at(mesh, corners.nodes[i]), near);
        print.corners[i] = (Vec2d){(double)corner.x / UNIT, (double)corner.y / UNIT};
        print.centre = vec2d_add_scaled(print.centre, print.corners[i], 0.25);
    }
    return print;
}

// Sides 0 and 3 lie on the edges of the cell's pair or single, and 1 and 2 inside it.
static void neighbours(const Patch *patch, Cell cell, Portal *portals) {
    const HalfEdgeMesh *mesh = patch->tables;
    const HalfEdge edge = edge_of(patch, cell);
    const HalfEdge before = previous_in_face(mesh, edge);
    const HalfEdge ahead = twin(mesh, edge);
    const HalfEdge behind = twin(mesh, before);
    portals[0] = mesh->blocks[ahead / 8].is_inside
                     ? (Portal){cell_of(patch, next_in_face(mesh, ahead)), 3}
                     : NO_PORTAL;
    portals[1] = (Portal){cell_of(patch, next_in_face(mesh, edge)), 2};
    portals[2] = (Portal){cell_of(patch, before), 1};
    portals[3] =
        mesh->blocks[behind / 8].is_inside ? (Portal){cell_of(patch, behind), 0} : NO_PORTAL;
}

// Those of the cell's vertex. A move stays at that vertex, or goes to a neighbouring one.
static Axes axes(const Patch *patch, Cell cell) {
    const HalfEdgeMesh *mesh = patch->tables;
    const Cell vertex = block_place(mesh, vertex_node(mesh, edge_of(patch, cell)) / 8);
    const int64_t slanted = vertex.x - vertex.y / 2;
    return (Axes){{slanted, vertex.y, slanted + vertex.y}};
}

static Cell block_near(const HalfEdgeMesh *mesh, Vec2d point) {
    return (Cell){(int64_t)fmax(fmin(point.x * UNIT / BLOCK_WIDTH, (double)mesh->size.x - 1), 0),
                  (int64_t)fmax(fmin(point.y * UNIT / BLOCK_HEIGHT, (double)mesh->size.y - 1), 0)};
}

static Cell near(const Patch *patch, Vec2d point) {
    const HalfEdgeMesh *mesh = patch->tables;
    const HalfEdge top = block_index(mesh, block_near(mesh, point)) * 8 + TOP;
    return cell_of(patch, is_removed(mesh, top) ? next_in_triangle(mesh, top) : top);
}

// No cell's centre strays as much as a block from its own.
static void cover(const Patch *patch, Extent extent, SpanVisitor visitor) {
    const HalfEdgeMesh *mesh = patch->tables;
    const Extent wider = extent_grown(extent, (double)BLOCK_WIDTH / UNIT);
    const Cell first = block_near(mesh, wider.least);
    const Cell last = block_near(mesh, wider.most);
    for (Cell place = first; place.y <= last.y; place.y++) {
        for (place.x = first.x; place.x <= last.x; place.x++) {
            const HalfEdge top = block_index(mesh, place) * 8;
            for (HalfEdge edge = top; edge < top + ROLES; edge++) {
                if (!is_removed(mesh, edge)) {
                    const Cell cell = cell_of(patch, edge);
                    visitor.visit(visitor.context, cell, cell.x + 1);
                }
            }
        }
    }
}

const Tessellation organic_tessellation = {
    .name = "organic",
    .sides = 4,
    .grid = NO_GRID,
    .spacing = (float)BLOCK_HEIGHT / 2 / UNIT,
    .thickest_wall = 0.4f,
    .measure = organic_measure,
    .prepare = organic_prepare,
    .row_length = organic_row_length,
    .footprint = footprint,
    .neighbours = neighbours,
    .axes = axes,
    .near = near,
    .cover = cover,
};
