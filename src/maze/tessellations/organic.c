// Irregular quadrilaterals. The triangles of a coarse lattice are paired at random; each pair or
// single is cut into a cell for each of its corners; and the corners are relaxed until the cells
// are roughly square. It is all whole numbers, so every machine gets the same cells.
//
// The coarse lattice is a grid of blocks, each of two triangles, whose diagonals lean one way in
// even strips and the other in odd ones. Each triangle has three half-edges, which run clockwise.
// Pairing removes the two between the pair, and each of the others has a cell at its beginning.
#include "base/memory.h"
#include "base/random.h"
#include "maze/tessellation.h"

#include <stdlib.h>

enum { UNIT = 1024, BLOCK_WIDTH = 3168, BLOCK_HEIGHT = 2880 }; // lengths are in 1 / UNIT
enum { BLOCKS_A_SPLIT = 5, HOPS = 48, SWEEPS = 6, SQUARE_RADIUS = 1000 };

// A block's half-edges. The upper diagonal is in the same triangle as the top.
typedef enum { TOP, RIGHT, BOTTOM, LEFT, UPPER_DIAGONAL, LOWER_DIAGONAL, ROLES } Role;

// The corners of cells that a block owns. The middle of a removed edge is the centre of its pair.
enum { VERTEX, TOP_MIDDLE, LEFT_MIDDLE, DIAGONAL_MIDDLE, UPPER_CENTRE, LOWER_CENTRE, SPOTS };

// Coordinates modulo 2^16, which is enough to tell a point from any other near its block.
typedef struct {
    uint16_t x, y;
} Spot;

typedef struct {
    Spot spots[SPOTS];
    uint32_t names[ROLES]; // y * columns + x of each half-edge's cell
    uint8_t removed;       // a bit for each role
    bool is_odd;           // of its strip
    bool is_inside;        // else it is in the spare ring, and has only spots
    bool is_locked;        // its triangles stay a pair
} Block;

// A block's index * 8 + a Role.
typedef uint32_t HalfEdge;

typedef struct {
    Cell size; // in blocks
    uint32_t stride;
    HalfEdge *cells; // by name
    Block blocks[];
} Lattice;

static Cell size_in_blocks(const Patch *patch) {
    return (Cell){max_i64((10 * patch->width + 11) / 22, 1), (patch->height + 1) / 2};
}

// Free pairing would leave corners of 45 or 180 degrees on the left and right borders.
static bool is_locked(Cell size, Cell block) {
    return (block.x == 0 || block.x == size.x - 1) && (block.y % 2 == 0 || block.y == size.y - 1);
}

// Four for each block, and two more for each that begins as two single triangles. Singles move, but
// their number never changes, so the size alone decides the cells' names.
static int64_t cell_count(Cell size) {
    const int64_t locked = min_i64(size.x, 2) * (size.y / 2 + 1);
    return 4 * size.x * size.y + 2 * divide_up(size.x * size.y - locked, BLOCKS_A_SPLIT);
}

static bool measure(Patch *patch, Error *error) {
    (void)error;
    const Cell size = size_in_blocks(patch);
    const double blocks = (double)size.x * (double)size.y;
    const bool is_countable = blocks < 0x1p56;
    patch->rows = 2 * size.y;
    patch->columns = is_countable ? divide_up(cell_count(size), patch->rows) : patch->width;
    patch->cells = is_countable ? (double)cell_count(size) : 4.4 * blocks;
    patch->extent.most =
        (Vec2d){(double)size.x * BLOCK_WIDTH / UNIT, (double)size.y * BLOCK_HEIGHT / UNIT};
    return true;
}

// The first rows have one cell more than the last.
static int64_t row_length(const Patch *patch, int64_t y) {
    const double short_rows = (double)patch->columns * (double)patch->rows - patch->cells;
    return patch->columns - ((double)(patch->rows - y) <= short_rows);
}

// The half-edge mesh ------------------------------------------------------------------------------

static uint32_t block_index(const Lattice *lattice, Cell block) {
    return (uint32_t)((block.y + 1) * lattice->stride + block.x + 1);
}

static Cell block_place(const Lattice *lattice, uint32_t index) {
    return (Cell){(int64_t)(index % lattice->stride) - 1, (int64_t)(index / lattice->stride) - 1};
}

static bool is_removed(const Lattice *lattice, HalfEdge edge) {
    return lattice->blocks[edge / 8].removed >> edge % 8 & 1;
}

// The same edge, in the triangle on its other side.
static HalfEdge twin(const Lattice *lattice, HalfEdge edge) {
    static const int8_t across[ROLES] = {[RIGHT] = 1, [LEFT] = -1};
    static const int8_t down[ROLES] = {[BOTTOM] = 1, [TOP] = -1};
    static const uint8_t roles[ROLES] = {BOTTOM, LEFT, TOP, RIGHT, LOWER_DIAGONAL, UPPER_DIAGONAL};
    const int64_t step = across[edge % 8] + down[edge % 8] * (int64_t)lattice->stride;
    return (HalfEdge)(edge / 8 + step) * 8 + roles[edge % 8];
}

static HalfEdge next_in_triangle(const Lattice *lattice, HalfEdge edge) {
    static const uint8_t next[2][ROLES] = {
        {UPPER_DIAGONAL, BOTTOM, LOWER_DIAGONAL, TOP, LEFT, RIGHT},
        {RIGHT, UPPER_DIAGONAL, LEFT, LOWER_DIAGONAL, TOP, BOTTOM},
    };
    return edge - edge % 8 + next[lattice->blocks[edge / 8].is_odd][edge % 8];
}

static HalfEdge previous_in_triangle(const Lattice *lattice, HalfEdge edge) {
    return next_in_triangle(lattice, next_in_triangle(lattice, edge));
}

// These two go round a pair or a single.
static HalfEdge next_in_face(const Lattice *lattice, HalfEdge edge) {
    const HalfEdge next = next_in_triangle(lattice, edge);
    return is_removed(lattice, next) ? next_in_triangle(lattice, twin(lattice, next)) : next;
}

static HalfEdge previous_in_face(const Lattice *lattice, HalfEdge edge) {
    const HalfEdge before = previous_in_triangle(lattice, edge);
    return is_removed(lattice, before) ? previous_in_triangle(lattice, twin(lattice, before))
                                       : before;
}

// The removed half-edge of this one's triangle, or 0 if the triangle is single.
static HalfEdge seam_of(const Lattice *lattice, HalfEdge edge) {
    const HalfEdge next = next_in_triangle(lattice, edge);
    const HalfEdge last = next_in_triangle(lattice, next);
    return is_removed(lattice, edge)   ? edge
           : is_removed(lattice, next) ? next
           : is_removed(lattice, last) ? last
                                       : 0;
}

static void toggle_pair(Lattice *lattice, HalfEdge edge) {
    const HalfEdge other = twin(lattice, edge);
    lattice->blocks[edge / 8].removed ^= (uint8_t)(1 << edge % 8);
    lattice->blocks[other / 8].removed ^= (uint8_t)(1 << other % 8);
}

// The block whose vertex a half-edge begins at, as an offset from its own.
static Cell beginning_of(const Lattice *lattice, HalfEdge edge) {
    static const Cell offsets[2][ROLES] = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {1, 0}, {0, 1}},
                                           {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {1, 1}, {0, 0}}};
    return offsets[lattice->blocks[edge / 8].is_odd][edge % 8];
}

// A spot is known by its block's index * 8 + its number there.
static uint32_t vertex_spot(const Lattice *lattice, HalfEdge edge) {
    const Cell offset = beginning_of(lattice, edge);
    return (uint32_t)(edge / 8 + offset.y * lattice->stride + offset.x) * 8 + VERTEX;
}

static uint32_t middle_spot(const Lattice *lattice, HalfEdge edge) {
    static const uint8_t spots[ROLES] = {TOP_MIDDLE,  LEFT_MIDDLE,     TOP_MIDDLE,
                                         LEFT_MIDDLE, DIAGONAL_MIDDLE, DIAGONAL_MIDDLE};
    const HalfEdge other = twin(lattice, edge);
    return (edge > other ? edge : other) / 8 * 8 + spots[edge % 8];
}

static uint32_t centre_spot(const Lattice *lattice, HalfEdge edge) {
    static const bool is_upper[2][ROLES] = {
        {[TOP] = true, [LEFT] = true, [UPPER_DIAGONAL] = true},
        {[TOP] = true, [RIGHT] = true, [UPPER_DIAGONAL] = true}};
    const HalfEdge seam = seam_of(lattice, edge);
    const bool upper = is_upper[lattice->blocks[edge / 8].is_odd][edge % 8];
    return seam ? middle_spot(lattice, seam) : edge / 8 * 8 + (upper ? UPPER_CENTRE : LOWER_CENTRE);
}

typedef struct {
    uint32_t spots[4];
} Corners;

static Corners corners_of(const Lattice *lattice, HalfEdge cell) {
    return (Corners){{vertex_spot(lattice, cell), middle_spot(lattice, cell),
                      centre_spot(lattice, cell),
                      middle_spot(lattice, previous_in_face(lattice, cell))}};
}

static Spot *spot_at(Lattice *lattice, uint32_t spot) {
    return &lattice->blocks[spot / 8].spots[spot % 8];
}

// A spot's full coordinates, from those of a place within 32 units of it.
static Cell unwrapped(Spot spot, Cell near) {
    return (Cell){near.x + (int16_t)(spot.x - near.x), near.y + (int16_t)(spot.y - near.y)};
}

// Laying it out -----------------------------------------------------------------------------------

// Rows of vertices are shifted a quarter of a block each way in turn, except at the borders.
static Cell first_vertex(const Lattice *lattice, Cell block) {
    const bool is_border = block.x <= 0 || block.x >= lattice->size.x;
    const int64_t shift = is_border ? 0 : block.y % 2 ? BLOCK_WIDTH / 4 : -BLOCK_WIDTH / 4;
    return (Cell){block.x * BLOCK_WIDTH + shift, block.y * BLOCK_HEIGHT};
}

static Spot mean_of(size_t count, const Cell *points) {
    Cell sum = {0, 0};
    for (size_t i = 0; i < count; i++) {
        sum = (Cell){sum.x + points[i].x, sum.y + points[i].y};
    }
    return (Spot){(uint16_t)(sum.x / (int64_t)count), (uint16_t)(sum.y / (int64_t)count)};
}

static Block first_block(const Lattice *lattice, Cell place) {
    const Cell a = first_vertex(lattice, place);
    const Cell b = first_vertex(lattice, (Cell){place.x + 1, place.y});
    const Cell c = first_vertex(lattice, (Cell){place.x + 1, place.y + 1});
    const Cell d = first_vertex(lattice, (Cell){place.x, place.y + 1});
    const bool is_odd = place.y % 2;
    return (Block){
        .spots = {mean_of(1, &a), mean_of(2, (Cell[]){a, b}), mean_of(2, (Cell[]){a, d}),
                  mean_of(2, (Cell[]){is_odd ? a : b, is_odd ? c : d}),
                  mean_of(3, (Cell[]){a, b, is_odd ? c : d}),
                  mean_of(3, (Cell[]){c, d, is_odd ? a : b})},
        .removed = 1 << UPPER_DIAGONAL | 1 << LOWER_DIAGONAL,
        .is_odd = is_odd,
        .is_inside = place.x < lattice->size.x && place.y < lattice->size.y,
        .is_locked = is_locked(lattice->size, place),
    };
}

// A single takes a random neighbour's partner's place, again and again, and that one becomes
// single.
static void hop_about(Lattice *lattice, HalfEdge single, Random *random) {
    uint64_t bits = 0;
    for (int32_t hop = 0; hop < HOPS; hop++) {
        bits = hop % 16 ? bits : random_next(random);
        for (uint64_t turns = random_extract(&bits, 3); turns > 0; turns--) {
            single = next_in_triangle(lattice, single);
        }
        const HalfEdge other = twin(lattice, single);
        const Block *block = &lattice->blocks[other / 8];
        const HalfEdge seam = block->is_inside && !block->is_locked ? seam_of(lattice, other) : 0;
        if (seam) {
            toggle_pair(lattice, seam);
            toggle_pair(lattice, single);
            single = twin(lattice, seam);
        }
    }
}

// Every block begins as a pair. Some are split, and then their singles stir up the rest.
static bool pair_triangles(Lattice *lattice, uint64_t seed, Progress progress) {
    const uint32_t end = block_index(lattice, lattice->size);
    Random random = random_from_seed(~seed);
    for (uint32_t pass = 0; pass < 2; pass++) {
        for (uint32_t index = 0, free_blocks = 0; index < end; index++) {
            const Block *block = &lattice->blocks[index];
            if (!progress_tick(progress, index + 1, (uint64_t)pass * index, end)) {
                return false;
            }
            if (!block->is_inside || block->is_locked || free_blocks++ % BLOCKS_A_SPLIT != 0) {
                continue;
            }
            if (pass == 0) {
                toggle_pair(lattice, index * 8 + UPPER_DIAGONAL);
            } else {
                hop_about(lattice, index * 8 + UPPER_DIAGONAL, &random);
                hop_about(lattice, index * 8 + LOWER_DIAGONAL, &random);
            }
        }
    }
    return true;
}

// Lists the cells from the top down: each strip's upper ones, and then its lower ones.
static size_t list_cells(const Lattice *lattice, HalfEdge *cells) {
    size_t count = 0;
    for (int64_t row = 0; row < 2 * lattice->size.y; row++) {
        const uint32_t first = block_index(lattice, (Cell){0, row / 2});
        for (uint32_t index = first; index < first + lattice->size.x; index++) {
            for (HalfEdge edge = index * 8; edge < index * 8 + ROLES; edge++) {
                cells[count] = edge;
                count += !is_removed(lattice, edge) && beginning_of(lattice, edge).y == row % 2;
            }
        }
    }
    return count;
}

// Moves a cell's corners part of the way to those of the nearest square of the usual size.
static void pull_square(Lattice *lattice, Corners corners) {
    const Spot first = *spot_at(lattice, corners.spots[0]);
    Cell at[4];
    for (size_t i = 0; i < 4; i++) {
        at[i] = unwrapped(*spot_at(lattice, corners.spots[i]), (Cell){first.x, first.y});
    }
    const Cell centre = {(at[0].x + at[1].x + at[2].x + at[3].x) / 4,
                         (at[0].y + at[1].y + at[2].y + at[3].y) / 4};
    // From the centre to the first corner, averaged over all four by turning them back.
    Cell arm = {(at[0].x - at[2].x + at[1].y - at[3].y) / 4,
                (at[0].y - at[2].y - at[1].x + at[3].x) / 4};
    // A step of Newton's method brings it to the right length without a square root.
    const int64_t wanted = (int64_t)SQUARE_RADIUS * SQUARE_RADIUS;
    const int64_t scale = UNIT * (3 * wanted - arm.x * arm.x - arm.y * arm.y) / (2 * wanted);
    arm = (Cell){arm.x * scale / UNIT, arm.y * scale / UNIT};
    for (size_t i = 0; i < 4; i++) {
        *spot_at(lattice, corners.spots[i]) =
            (Spot){(uint16_t)(at[i].x + (centre.x + arm.x - at[i].x) / 4),
                   (uint16_t)(at[i].y + (centre.y + arm.y - at[i].y) / 4)};
        arm = (Cell){-arm.y, arm.x};
    }
}

// Corners on the border may only slide along it.
static void straighten_border(Lattice *lattice) {
    const Cell size = lattice->size;
    for (int64_t far = 0; far < 2; far++) {
        for (Cell place = {0, far * size.y}; place.x <= size.x; place.x++) {
            Spot *spots = lattice->blocks[block_index(lattice, place)].spots;
            spots[VERTEX].y = spots[TOP_MIDDLE].y = (uint16_t)(place.y * BLOCK_HEIGHT);
        }
        for (Cell place = {far * size.x, 0}; place.y <= size.y; place.y++) {
            Spot *spots = lattice->blocks[block_index(lattice, place)].spots;
            spots[VERTEX].x = spots[LEFT_MIDDLE].x = (uint16_t)(place.x * BLOCK_WIDTH);
        }
    }
}

static bool relax(Lattice *lattice, const HalfEdge *cells, size_t count, Progress progress,
                  Error *error) {
    Corners *corners = memory_zeroed(count, sizeof *corners);
    bool ok = corners || FAIL_NO_MEMORY(error);
    for (size_t i = 0; ok && i < count; i++) {
        corners[i] = corners_of(lattice, cells[i]);
        ok = progress_tick(progress, i + 1, i, (SWEEPS + 1) * (uint64_t)count) ||
             FAIL_STOPPED(error);
    }
    for (uint64_t sweep = 0; ok && sweep < SWEEPS; sweep++) {
        for (size_t i = 0; i < count; i++) {
            pull_square(lattice, corners[sweep % 2 ? count - 1 - i : i]);
        }
        straighten_border(lattice);
        ok = progress_report(progress, sweep + 2, SWEEPS + 1) || FAIL_STOPPED(error);
    }
    free(corners);
    return ok;
}

// Cuts the list into rows. A row may begin at the end of a run of cells across the maze, and go on
// at the start of the next. That part is put first, so that x still runs from left to right.
static void name_cells(Lattice *lattice, const Patch *patch, const HalfEdge *cells) {
    for (int64_t y = 0; y < patch->rows; y++) {
        const int64_t length = row_length(patch, y);
        int64_t leftmost = 0;
        for (int64_t i = 1; i < length && y > 0 && y < patch->rows - 1; i++) {
            const bool wraps = cells[i] / 8 % lattice->stride < cells[i - 1] / 8 % lattice->stride;
            leftmost = wraps ? i : leftmost;
        }
        for (int64_t x = 0; x < length; x++) {
            const HalfEdge cell = cells[leftmost + x - (leftmost + x < length ? 0 : length)];
            const uint32_t name = (uint32_t)(y * patch->columns + x);
            lattice->cells[name] = cell;
            lattice->blocks[cell / 8].names[cell % 8] = name;
        }
        cells += length;
    }
}

static Lattice *first_lattice(const Patch *patch) {
    const Cell size = size_in_blocks(patch);
    const uint64_t blocks = (uint64_t)((size.x + 2) * (size.y + 2));
    const uint64_t names = (uint64_t)(patch->columns * patch->rows);
    Lattice *lattice =
        memory_zeroed(sizeof *lattice + blocks * sizeof(Block) + names * sizeof(HalfEdge), 1);
    if (!lattice) {
        return NULL;
    }
    *lattice = (Lattice){size, (uint32_t)size.x + 2, (HalfEdge *)(lattice->blocks + blocks)};
    for (Cell place = {0, 0}; place.y <= size.y; place.y++) {
        for (place.x = 0; place.x <= size.x; place.x++) {
            lattice->blocks[block_index(lattice, place)] = first_block(lattice, place);
        }
    }
    return lattice;
}

static bool prepare(Patch *patch, Progress progress, Error *error) {
    Lattice *lattice = patch->tables = first_lattice(patch);
    HalfEdge *cells = memory_zeroed((uint64_t)patch->cells + 1, sizeof *cells);
    ProgressRange pairing = {progress, 0, 0.3};
    ProgressRange relaxing = {progress, pairing.to, 1};
    bool ok =
        ((lattice && cells) || FAIL_NO_MEMORY(error)) &&
        (pair_triangles(lattice, patch->seed, progress_in_range(&pairing)) || FAIL_STOPPED(error));
    if (ok) {
        const size_t count = list_cells(lattice, cells);
        assert(count == (size_t)patch->cells);
        name_cells(lattice, patch, cells);
        ok = relax(lattice, cells, count, progress_in_range(&relaxing), error);
    }
    free(cells);
    return ok;
}

// Reading it --------------------------------------------------------------------------------------

static HalfEdge edge_of(const Patch *patch, Cell cell) {
    const Lattice *lattice = patch->tables;
    return lattice->cells[cell.y * patch->columns + cell.x];
}

static Cell cell_of(const Patch *patch, HalfEdge edge) {
    const Lattice *lattice = patch->tables;
    const uint32_t name = lattice->blocks[edge / 8].names[edge % 8];
    return (Cell){name % (uint32_t)patch->columns, name / (uint32_t)patch->columns};
}

static Footprint footprint(const Patch *patch, Cell cell) {
    Lattice *lattice = patch->tables;
    const HalfEdge edge = edge_of(patch, cell);
    const Corners corners = corners_of(lattice, edge);
    const Cell near = first_vertex(lattice, block_place(lattice, edge / 8));
    Footprint print = {.sides = 4};
    for (Direction i = 0; i < print.sides; i++) {
        const Cell corner = unwrapped(*spot_at(lattice, corners.spots[i]), near);
        print.corners[i] = (Vec2d){(double)corner.x / UNIT, (double)corner.y / UNIT};
        print.centre = vec2d_add_scaled(print.centre, print.corners[i], 0.25);
    }
    return print;
}

// Sides 0 and 3 lie on the edges of the cell's pair or single, and 1 and 2 inside it.
static void neighbours(const Patch *patch, Cell cell, Portal *portals) {
    const Lattice *lattice = patch->tables;
    const HalfEdge edge = edge_of(patch, cell);
    const HalfEdge before = previous_in_face(lattice, edge);
    const HalfEdge ahead = twin(lattice, edge);
    const HalfEdge behind = twin(lattice, before);
    portals[0] = lattice->blocks[ahead / 8].is_inside
                     ? (Portal){cell_of(patch, next_in_face(lattice, ahead)), 3}
                     : NO_PORTAL;
    portals[1] = (Portal){cell_of(patch, next_in_face(lattice, edge)), 2};
    portals[2] = (Portal){cell_of(patch, before), 1};
    portals[3] =
        lattice->blocks[behind / 8].is_inside ? (Portal){cell_of(patch, behind), 0} : NO_PORTAL;
}

// Those of the cell's vertex. A move stays at that vertex, or goes to a neighbouring one.
static Axes axes(const Patch *patch, Cell cell) {
    const Lattice *lattice = patch->tables;
    const Cell vertex = block_place(lattice, vertex_spot(lattice, edge_of(patch, cell)) / 8);
    const int64_t slanted = vertex.x - vertex.y / 2;
    return (Axes){{slanted, vertex.y, slanted + vertex.y}};
}

static Cell block_near(const Lattice *lattice, Vec2d point) {
    return (Cell){
        (int64_t)fmax(fmin(point.x * UNIT / BLOCK_WIDTH, (double)lattice->size.x - 1), 0),
        (int64_t)fmax(fmin(point.y * UNIT / BLOCK_HEIGHT, (double)lattice->size.y - 1), 0)};
}

static Cell near(const Patch *patch, Vec2d point) {
    const Lattice *lattice = patch->tables;
    const HalfEdge top = block_index(lattice, block_near(lattice, point)) * 8 + TOP;
    return cell_of(patch, is_removed(lattice, top) ? next_in_triangle(lattice, top) : top);
}

// No cell's centre strays as much as a block from its own.
static void cover(const Patch *patch, Extent extent, SpanVisitor visitor) {
    const Lattice *lattice = patch->tables;
    const Extent wider = extent_grown(extent, (double)BLOCK_WIDTH / UNIT);
    const Cell first = block_near(lattice, wider.least);
    const Cell last = block_near(lattice, wider.most);
    for (Cell place = first; place.y <= last.y; place.y++) {
        for (place.x = first.x; place.x <= last.x; place.x++) {
            const HalfEdge top = block_index(lattice, place) * 8;
            for (HalfEdge edge = top; edge < top + ROLES; edge++) {
                if (!is_removed(lattice, edge)) {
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
    .measure = measure,
    .prepare = prepare,
    .row_length = row_length,
    .footprint = footprint,
    .neighbours = neighbours,
    .axes = axes,
    .near = near,
    .cover = cover,
};
