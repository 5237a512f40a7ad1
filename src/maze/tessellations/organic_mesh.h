// The half-edge mesh that holds the cells of an organic maze.
//
// The coarse mesh is a grid of blocks, each of two triangles, whose diagonals lean one way in
// even strips and the other in odd ones. Each triangle has three half-edges, which run clockwise.
// Pairing removes the two between the pair, and each of the others has a cell at its beginning.
#pragma once

#include "maze/tessellation.h"

enum { UNIT = 1024, BLOCK_WIDTH = 3168, BLOCK_HEIGHT = 2880 }; // lengths are in 1 / UNIT

// A block's half-edges. The upper diagonal is in the same triangle as the top.
typedef enum { TOP, RIGHT, BOTTOM, LEFT, UPPER_DIAGONAL, LOWER_DIAGONAL, ROLES } Role;

// A block's nodes, which are the corners of cells. The middle of a removed edge is the centre of
// its pair.
enum { VERTEX, TOP_MIDDLE, LEFT_MIDDLE, DIAGONAL_MIDDLE, UPPER_CENTRE, LOWER_CENTRE, NODES };

// Coordinates modulo 2^16, which is enough to tell a point from any other near its block.
typedef struct {
    uint16_t x, y;
} Node;

typedef struct {
    Node nodes[NODES];
    uint32_t names[ROLES]; // y * columns + x of each half-edge's cell
    uint8_t removed;       // a bit for each role
    bool is_odd;           // of its strip
    bool is_inside;        // else it is in the spare ring, and has only nodes
    bool is_locked;        // its triangles stay a pair
} Block;

// A block's index * 8 + a Role.
typedef uint32_t HalfEdge;

typedef struct {
    Cell size; // in blocks
    uint32_t stride;
    HalfEdge *cells; // by name
    Block blocks[];
} HalfEdgeMesh;

static inline uint32_t block_index(const HalfEdgeMesh *mesh, Cell block) {
    return (uint32_t)((block.y + 1) * mesh->stride + block.x + 1);
}

static inline Cell block_place(const HalfEdgeMesh *mesh, uint32_t index) {
    return (Cell){(int64_t)(index % mesh->stride) - 1, (int64_t)(index / mesh->stride) - 1};
}

static inline bool is_removed(const HalfEdgeMesh *mesh, HalfEdge edge) {
    return mesh->blocks[edge / 8].removed >> edge % 8 & 1;
}

// The same edge, in the triangle on its other side.
static inline HalfEdge twin(const HalfEdgeMesh *mesh, HalfEdge edge) {
    static const int8_t across[ROLES] = {[RIGHT] = 1, [LEFT] = -1};
    static const int8_t down[ROLES] = {[BOTTOM] = 1, [TOP] = -1};
    static const uint8_t roles[ROLES] = {BOTTOM, LEFT, TOP, RIGHT, LOWER_DIAGONAL, UPPER_DIAGONAL};
    const int64_t step = across[edge % 8] + down[edge % 8] * (int64_t)mesh->stride;
    return (HalfEdge)(edge / 8 + step) * 8 + roles[edge % 8];
}

static inline HalfEdge next_in_triangle(const HalfEdgeMesh *mesh, HalfEdge edge) {
    static const uint8_t next[2][ROLES] = {
        {UPPER_DIAGONAL, BOTTOM, LOWER_DIAGONAL, TOP, LEFT, RIGHT},
        {RIGHT, UPPER_DIAGONAL, LEFT, LOWER_DIAGONAL, TOP, BOTTOM},
    };
    return edge - edge % 8 + next[mesh->blocks[edge / 8].is_odd][edge % 8];
}

static inline HalfEdge previous_in_triangle(const HalfEdgeMesh *mesh, HalfEdge edge) {
    return next_in_triangle(mesh, next_in_triangle(mesh, edge));
}

// These two go round a pair or a single.
static inline HalfEdge next_in_face(const HalfEdgeMesh *mesh, HalfEdge edge) {
    const HalfEdge next = next_in_triangle(mesh, edge);
    return is_removed(mesh, next) ? next_in_triangle(mesh, twin(mesh, next)) : next;
}

static inline HalfEdge previous_in_face(const HalfEdgeMesh *mesh, HalfEdge edge) {
    const HalfEdge before = previous_in_triangle(mesh, edge);
    return is_removed(mesh, before) ? previous_in_triangle(mesh, twin(mesh, before)) : before;
}

// The removed half-edge of this one's triangle, or 0 if the triangle is single.
static inline HalfEdge seam_of(const HalfEdgeMesh *mesh, HalfEdge edge) {
    const HalfEdge next = next_in_triangle(mesh, edge);
    const HalfEdge last = next_in_triangle(mesh, next);
    return is_removed(mesh, edge)   ? edge
           : is_removed(mesh, next) ? next
           : is_removed(mesh, last) ? last
                                    : 0;
}

// The block whose vertex a half-edge begins at, as an offset from its own.
static inline Cell beginning_of(const HalfEdgeMesh *mesh, HalfEdge edge) {
    static const Cell offsets[2][ROLES] = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {1, 0}, {0, 1}},
                                           {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {1, 1}, {0, 0}}};
    return offsets[mesh->blocks[edge / 8].is_odd][edge % 8];
}

// A node is known by its block's index * 8 + its number there.
static inline uint32_t vertex_node(const HalfEdgeMesh *mesh, HalfEdge edge) {
    const Cell offset = beginning_of(mesh, edge);
    return (uint32_t)(edge / 8 + offset.y * mesh->stride + offset.x) * 8 + VERTEX;
}

static inline uint32_t middle_node(const HalfEdgeMesh *mesh, HalfEdge edge) {
    static const uint8_t nodes[ROLES] = {TOP_MIDDLE,  LEFT_MIDDLE,     TOP_MIDDLE,
                                         LEFT_MIDDLE, DIAGONAL_MIDDLE, DIAGONAL_MIDDLE};
    const HalfEdge other = twin(mesh, edge);
    return (edge > other ? edge : other) / 8 * 8 + nodes[edge % 8];
}

static inline uint32_t centre_node(const HalfEdgeMesh *mesh, HalfEdge edge) {
    static const bool is_upper[2][ROLES] = {
        {[TOP] = true, [LEFT] = true, [UPPER_DIAGONAL] = true},
        {[TOP] = true, [RIGHT] = true, [UPPER_DIAGONAL] = true}};
    const HalfEdge seam = seam_of(mesh, edge);
    const bool upper = is_upper[mesh->blocks[edge / 8].is_odd][edge % 8];
    return seam ? middle_node(mesh, seam) : edge / 8 * 8 + (upper ? UPPER_CENTRE : LOWER_CENTRE);
}

typedef struct {
    uint32_t nodes[4];
} Corners;

static inline Corners corners_of(const HalfEdgeMesh *mesh, HalfEdge cell) {
    return (Corners){{vertex_node(mesh, cell), middle_node(mesh, cell), centre_node(mesh, cell),
                      middle_node(mesh, previous_in_face(mesh, cell))}};
}

static inline Node *node_at(HalfEdgeMesh *mesh, uint32_t node) {
    return &mesh->blocks[node / 8].nodes[node % 8];
}

// A node's full coordinates, from those of a place within 32 units of it.
static inline Cell unwrapped(Node node, Cell near) {
    return (Cell){near.x + (int16_t)(node.x - near.x), near.y + (int16_t)(node.y - near.y)};
}

// Rows of vertices are shifted a quarter of a block each way in turn, except at the borders.
static inline Cell first_vertex(const HalfEdgeMesh *mesh, Cell block) {
    const bool is_border = block.x <= 0 || block.x >= mesh->size.x;
    const int64_t shift = is_border ? 0 : block.y % 2 ? BLOCK_WIDTH / 4 : -BLOCK_WIDTH / 4;
    return (Cell){block.x * BLOCK_WIDTH + shift, block.y * BLOCK_HEIGHT};
}
