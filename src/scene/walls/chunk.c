#include "scene/walls/chunk.h"

#include "base/bit_list.h"
#include "scene/walls/water_edge.h"

// Which sides and which joints are present, for each cell of a chunk. A word holds one row: its
// sides in the low half and its joints in the high half.
typedef struct {
    uint64_t rows[CHUNK_SIDE];
} Pieces;

static uint64_t pack_row(uint64_t sides, uint64_t joints) {
    return (sides & UINT32_MAX) | joints << 32;
}

// Turns rows into columns, in both halves at once, by swapping ever smaller blocks.
static void transpose(Pieces *pieces) {
    uint64_t mask = UINT64_C(0x0000FFFF0000FFFF);
#pragma GCC unroll 5
    for (int32_t block = 16; block > 0; block /= 2) {
        for (int32_t first = 0; first < CHUNK_SIDE; first += 2 * block) {
            for (int32_t row = first; row < first + block; row++) {
                const uint64_t moved =
                    (pieces->rows[row] >> block ^ pieces->rows[row + block]) & mask;
                pieces->rows[row] ^= moved << block;
                pieces->rows[row + block] ^= moved;
            }
        }
        mask ^= mask << block / 2;
    }
}

// Interleaves the bits of a word's two halves, the low half first.
static uint64_t interleave(uint64_t word) {
    static const uint64_t masks[] = {0x00000000FFFF0000, 0x0000FF000000FF00, 0x00F000F000F000F0,
                                     0x0C0C0C0C0C0C0C0C, 0x2222222222222222};
#pragma GCC unroll 5
    for (size_t i = 0; i < COUNT_OF(masks); i++) {
        const int32_t distance = 16 >> i;
        const uint64_t moved = (word ^ word >> distance) & masks[i];
        word ^= moved ^ moved << distance;
    }
    return word;
}

// Where pieces merge, a span is listed as its first piece and the one after its last. For speed,
// quads are written a whole group at a time, and the next lane overwrites the surplus.
static ALWAYS_INLINE void add_quads(Chunk *chunk, QuadKind kind, Direction side,
                                    const Pieces *pieces, bool merges) {
    uint8_t lists[CHUNK_SIDE][BIT_LIST_CAPACITY] = {0};
    size_t counts[CHUNK_SIDE];
    for (size_t lane = 0; lane < CHUNK_SIDE; lane++) {
        const uint64_t present = pieces->rows[lane];
        const size_t count = bit_list(merges ? present ^ present << 1 : present, lists[lane]);
        lists[lane][count] = 64;
        counts[lane] = merges ? (count + 1) / 2 : count;
    }
    for (size_t lane = 0; lane < CHUNK_SIDE; lane++) {
        const Quad in_lane = quad_in_lane(kind, side, lane);
        for (size_t first = 0; first < counts[lane]; first += CHUNK_QUAD_GROUP) {
            Quad *group = &chunk->quads[chunk->quad_count + first];
            const uint8_t *list = &lists[lane][merges ? 2 * first : first];
#pragma GCC unroll 1 // or it is vectorised across groups, of which there is seldom a second
            for (size_t i = 0; i < CHUNK_QUAD_GROUP; i++) {
                group[i] = merges ? quad_with_pieces(in_lane, list[2 * i], list[2 * i + 1] - 1)
                                  : quad_with_pieces(in_lane, list[i], list[i]);
            }
        }
        chunk->quad_count += counts[lane];
    }
}

static void add_spans(Chunk *chunk, QuadKind kind, Direction side, Pieces *pieces) {
    const Grid grid = chunk->window.grid;
    if (lanes_are_columns(grid, side)) {
        transpose(pieces);
    }
    const bool backward = lanes_run_backward(grid, side);
    for (size_t lane = 0; lane < CHUNK_SIDE; lane++) {
        const uint64_t halves = pieces->rows[lane];
        pieces->rows[lane] = interleave(backward ? halves << 32 | halves >> 32 : halves);
    }
    if (grid == GRID_SQUARE) {
        add_quads(chunk, kind, side, pieces, true);
    } else {
        add_quads(chunk, kind, side, pieces, false);
    }
}

// A side shows where there is a wall, and a joint where the next edge is a doorway with a post.
static void add_faces(Chunk *chunk, QuadKind kind, const WallRow *rows, Direction side) {
    const Direction onward = grid_turn(chunk->window.grid, side, 1);
    Pieces pieces;
    for (size_t y = 0; y < CHUNK_SIDE; y++) {
        const WallRow *row = &rows[y];
        pieces.rows[y] = pack_row(row->walls[side] & ~row->filled,
                                  row->posts[onward] & ~row->walls[onward] & ~row->filled);
    }
    add_spans(chunk, kind, side, &pieces);
}

// The posts whose tops are drawn with those of the walls on this side. A hex cell takes the two
// that it owns. A square post goes to each straight wall that meets it, so that spans stay whole.
static uint64_t roofed_posts(Grid grid, const WallRow *rows, Direction side) {
    if (grid == GRID_HEX) {
        return side < 2 ? rows[0].posts[side + 1] : 0;
    }
    if (side == EAST) {
        return rows[0].walls[EAST] | rows[1].walls[EAST];
    }
    const uint64_t south = rows[0].walls[SQUARE_SOUTH];
    const uint64_t first_post = rows[0].posts[SQUARE_WEST] & 1; // its wall may be in the next chunk
    return south | south << 1 | first_post;
}

static void add_wall_tops(Chunk *chunk, QuadKind kind, const WallRow *rows, Direction side) {
    Pieces pieces;
    for (size_t y = 0; y < CHUNK_SIDE; y++) {
        pieces.rows[y] =
            pack_row(rows[y].walls[side], roofed_posts(chunk->window.grid, &rows[y], side));
    }
    add_spans(chunk, kind, side, &pieces);
}

// One strip covers a square room, and merges with its neighbours'. A hex room takes three.
static void add_fill_tops(Chunk *chunk, const WallRow *rows) {
    const bool square = chunk->window.grid == GRID_SQUARE;
    const Direction strips = square ? 1 : 3;
    for (Direction side = 0; side < strips; side++) {
        Pieces pieces;
        for (size_t y = 0; y < CHUNK_SIDE; y++) {
            pieces.rows[y] =
                pack_row(rows[y].filled, square ? rows[y].filled & rows[y + 1].filled : 0);
        }
        add_spans(chunk, QUAD_FILL_TOP, side, &pieces);
    }
}

// Takes the shore out of `rows`, and out of the window, so that sight passes over it.
static void add_kerbs(Chunk *chunk, const Source *source, WallRow *rows) {
    water_edge_open(&chunk->window, source->bounds);
    WallRow kerbs[CHUNK_SIDE + 1];
    for (int64_t y = 0; y <= CHUNK_SIDE; y++) {
        const WallRow tall = walls_of_row(source_outline(source), &chunk->window,
                                          (Cell){chunk->area.x, chunk->area.y + y});
        kerbs[y] = water_edge_kerbs(rows[y], &tall);
        rows[y] = tall;
    }
    for (Direction side = 0; side < grid_directions(source_grid(source)); side++) {
        add_faces(chunk, QUAD_KERB_FACE, kerbs, side);
    }
    for (Direction side = 0; side < grid_owned_directions(source_grid(source)); side++) {
        add_wall_tops(chunk, QUAD_KERB_TOP, kerbs, side);
    }
}

bool chunk_extract(Chunk *chunk, const Source *source, Cell index, Error *error) {
    const Rect area = chunk_area(index);
    if (!source_read(source, rect_grown(area, 1 + WALLS_MARGIN), 0, &chunk->window, error)) {
        return false;
    }
    WallRow rows[CHUNK_SIDE + 1];
    for (int64_t y = 0; y <= CHUNK_SIDE; y++) {
        rows[y] = walls_of_row(source_outline(source), &chunk->window, (Cell){area.x, area.y + y});
    }
    chunk->area = area;
    chunk->quad_count = 0;
    if (chunk->window.water) {
        add_kerbs(chunk, source, rows);
    }
    for (Direction side = 0; side < grid_directions(source_grid(source)); side++) {
        add_faces(chunk, QUAD_FACE, rows, side);
    }
    chunk->face_count = chunk->quad_count;
    for (Direction side = 0; side < grid_owned_directions(source_grid(source)); side++) {
        add_wall_tops(chunk, QUAD_WALL_TOP, rows, side);
    }
    if (source->block_walls) {
        add_fill_tops(chunk, rows);
    }
    return true;
}

void chunk_destroy(Chunk *chunk) {
    maze_destroy(&chunk->window);
}
