// The walls of a square of cells, as packed quads. Faces inside a wall are never made, and straight
// spans are merged.
#pragma once

#include "maze/source.h"
#include "scene/walls/quad.h"

// A hex cell has at most 6 faces, 3 wall tops, 2 post tops and 3 strips of fill.
enum { CHUNK_MOST_QUADS = CHUNK_SIDE * CHUNK_SIDE * 14, CHUNK_QUAD_GROUP = 16 };

typedef struct {
    Rect area;
    Maze window; // its cells and a margin, for working out what can be seen
    size_t face_count;
    size_t quad_count; // first what shows at eye level (faces and kerbs), then tops
    Quad quads[CHUNK_MOST_QUADS + CHUNK_QUAD_GROUP];
} Chunk;

// Chunks are numbered like cells. Those at -1 hold the outer side of the top and left walls.
static inline Cell chunk_index_of(Cell cell) {
    return (Cell){(cell.x & -CHUNK_SIDE) / CHUNK_SIDE, (cell.y & -CHUNK_SIDE) / CHUNK_SIDE};
}

static inline Rect chunk_area(Cell index) {
    return (Rect){index.x * CHUNK_SIDE, index.y * CHUNK_SIDE, CHUNK_SIDE, CHUNK_SIDE};
}

bool chunk_extract(Chunk *chunk, const Source *source, Cell index, Error *error);
void chunk_destroy(Chunk *chunk);
