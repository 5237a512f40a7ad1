#include "maze/tessellations/organic_layout.h"

#include "base/memory.h"
#include "base/random.h"
#include "maze/tessellations/organic_mesh.h"

#include <stdlib.h>

enum {
    BLOCKS_A_SPLIT = 5,   // one in this many begins as two single triangles
    SINGLE_MOVES = 48,    // that each of those then makes
    SWEEPS = 6,           // of relaxation
    SQUARE_RADIUS = 1000, // from the centre to a corner of the square that cells relax toward
};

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

bool organic_measure(Patch *patch, Error *error) {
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
int64_t organic_row_length(const Patch *patch, int64_t y) {
    const double short_rows = (double)patch->columns * (double)patch->rows - patch->cells;
    return patch->columns - ((double)(patch->rows - y) <= short_rows);
}

static void toggle_pair(HalfEdgeMesh *mesh, HalfEdge edge) {
    const HalfEdge other = twin(mesh, edge);
    mesh->blocks[edge / 8].removed ^= (uint8_t)(1 << edge % 8);
    mesh->blocks[other / 8].removed ^= (uint8_t)(1 << other % 8);
}

static Node mean_of(size_t count, const Cell *points) {
    Cell sum = {0, 0};
    for (size_t i = 0; i < count; i++) {
        sum = (Cell){sum.x + points[i].x, sum.y + points[i].y};
    }
    return (Node){(uint16_t)(sum.x / (int64_t)count), (uint16_t)(sum.y / (int64_t)count)};
}

static Block first_block(const HalfEdgeMesh *mesh, Cell place) {
    const Cell a = first_vertex(mesh, place);
    const Cell b = first_vertex(mesh, (Cell){place.x + 1, place.y});
    const Cell c = first_vertex(mesh, (Cell){place.x + 1, place.y + 1});
    const Cell d = first_vertex(mesh, (Cell){place.x, place.y + 1});
    const bool is_odd = place.y % 2;
    return (Block){
        .nodes = {mean_of(1, &a), mean_of(2, (Cell[]){a, b}), mean_of(2, (Cell[]){a, d}),
                  mean_of(2, (Cell[]){is_odd ? a : b, is_odd ? c : d}),
                  mean_of(3, (Cell[]){a, b, is_odd ? c : d}),
                  mean_of(3, (Cell[]){c, d, is_odd ? a : b})},
        .removed = 1 << UPPER_DIAGONAL | 1 << LOWER_DIAGONAL,
        .is_odd = is_odd,
        .is_inside = place.x < mesh->size.x && place.y < mesh->size.y,
        .is_locked = is_locked(mesh->size, place),
    };
}

// Moves a single triangle by a random walk. At each move it pairs with a neighbour, whose old
// partner becomes the single.
static void move_single(HalfEdgeMesh *mesh, HalfEdge single, Random *random) {
    uint64_t bits = 0;
    for (int32_t move = 0; move < SINGLE_MOVES; move++) {
        bits = move % 16 ? bits : random_next(random);
        for (uint64_t turns = random_extract(&bits, 3); turns > 0; turns--) {
            single = next_in_triangle(mesh, single);
        }
        const HalfEdge other = twin(mesh, single);
        const Block *block = &mesh->blocks[other / 8];
        const HalfEdge seam = block->is_inside && !block->is_locked ? seam_of(mesh, other) : 0;
        if (seam) {
            toggle_pair(mesh, seam);
            toggle_pair(mesh, single);
            single = twin(mesh, seam);
        }
    }
}

// Every block begins as a pair. Some are split, and then their singles wander and re-pair the rest.
static bool pair_triangles(HalfEdgeMesh *mesh, uint64_t seed, Progress progress) {
    const uint32_t end = block_index(mesh, mesh->size);
    Random random = random_from_seed(~seed);
    for (uint32_t pass = 0; pass < 2; pass++) {
        for (uint32_t index = 0, free_blocks = 0; index < end; index++) {
            const Block *block = &mesh->blocks[index];
            if (!progress_tick(progress, index + 1, (uint64_t)pass * index, end)) {
                return false;
            }
            if (!block->is_inside || block->is_locked || free_blocks++ % BLOCKS_A_SPLIT != 0) {
                continue;
            }
            if (pass == 0) {
                toggle_pair(mesh, index * 8 + UPPER_DIAGONAL);
            } else {
                move_single(mesh, index * 8 + UPPER_DIAGONAL, &random);
                move_single(mesh, index * 8 + LOWER_DIAGONAL, &random);
            }
        }
    }
    return true;
}

// Lists the cells from the top down: each strip's upper ones, and then its lower ones.
static size_t list_cells(const HalfEdgeMesh *mesh, HalfEdge *cells) {
    size_t count = 0;
    for (int64_t row = 0; row < 2 * mesh->size.y; row++) {
        const uint32_t first = block_index(mesh, (Cell){0, row / 2});
        for (uint32_t index = first; index < first + mesh->size.x; index++) {
            for (HalfEdge edge = index * 8; edge < index * 8 + ROLES; edge++) {
                cells[count] = edge;
                count += !is_removed(mesh, edge) && beginning_of(mesh, edge).y == row % 2;
            }
        }
    }
    return count;
}

// Moves a cell's corners part of the way to those of the nearest square of the usual size.
static void pull_square(HalfEdgeMesh *mesh, Corners corners) {
    const Node first = *node_at(mesh, corners.nodes[0]);
    Cell at[4];
    for (size_t i = 0; i < 4; i++) {
        at[i] = unwrapped(*node_at(mesh, corners.nodes[i]), (Cell){first.x, first.y});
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
        *node_at(mesh, corners.nodes[i]) =
            (Node){(uint16_t)(at[i].x + (centre.x + arm.x - at[i].x) / 4),
                   (uint16_t)(at[i].y + (centre.y + arm.y - at[i].y) / 4)};
        arm = (Cell){-arm.y, arm.x};
    }
}

// Corners on the border may only slide along it.
static void straighten_border(HalfEdgeMesh *mesh) {
    const Cell size = mesh->size;
    for (int64_t far = 0; far < 2; far++) {
        for (Cell place = {0, far * size.y}; place.x <= size.x; place.x++) {
            Node *nodes = mesh->blocks[block_index(mesh, place)].nodes;
            nodes[VERTEX].y = nodes[TOP_MIDDLE].y = (uint16_t)(place.y * BLOCK_HEIGHT);
        }
        for (Cell place = {far * size.x, 0}; place.y <= size.y; place.y++) {
            Node *nodes = mesh->blocks[block_index(mesh, place)].nodes;
            nodes[VERTEX].x = nodes[LEFT_MIDDLE].x = (uint16_t)(place.x * BLOCK_WIDTH);
        }
    }
}

static bool relax(HalfEdgeMesh *mesh, const HalfEdge *cells, size_t count, Progress progress,
                  Error *error) {
    Corners *corners = memory_zeroed(count, sizeof *corners);
    bool ok = corners || FAIL_NO_MEMORY(error);
    for (size_t i = 0; ok && i < count; i++) {
        corners[i] = corners_of(mesh, cells[i]);
        ok = progress_tick(progress, i + 1, i, (SWEEPS + 1) * (uint64_t)count) ||
             FAIL_STOPPED(error);
    }
    for (uint64_t sweep = 0; ok && sweep < SWEEPS; sweep++) {
        for (size_t i = 0; i < count; i++) {
            pull_square(mesh, corners[sweep % 2 ? count - 1 - i : i]);
        }
        straighten_border(mesh);
        ok = progress_report(progress, sweep + 2, SWEEPS + 1) || FAIL_STOPPED(error);
    }
    free(corners);
    return ok;
}

// Cuts the list into rows. A row may begin at the end of a run of cells across the maze, and go on
// at the start of the next. That part is put first, so that x still runs from left to right.
static void name_cells(HalfEdgeMesh *mesh, const Patch *patch, const HalfEdge *cells) {
    for (int64_t y = 0; y < patch->rows; y++) {
        const int64_t length = organic_row_length(patch, y);
        int64_t leftmost = 0;
        for (int64_t i = 1; i < length && y > 0 && y < patch->rows - 1; i++) {
            const bool wraps = cells[i] / 8 % mesh->stride < cells[i - 1] / 8 % mesh->stride;
            leftmost = wraps ? i : leftmost;
        }
        for (int64_t x = 0; x < length; x++) {
            const HalfEdge cell = cells[leftmost + x - (leftmost + x < length ? 0 : length)];
            const uint32_t name = (uint32_t)(y * patch->columns + x);
            mesh->cells[name] = cell;
            mesh->blocks[cell / 8].names[cell % 8] = name;
        }
        cells += length;
    }
}

static HalfEdgeMesh *first_mesh(const Patch *patch) {
    const Cell size = size_in_blocks(patch);
    const uint64_t blocks = (uint64_t)((size.x + 2) * (size.y + 2));
    const uint64_t names = (uint64_t)(patch->columns * patch->rows);
    HalfEdgeMesh *mesh =
        memory_zeroed(sizeof *mesh + blocks * sizeof(Block) + names * sizeof(HalfEdge), 1);
    if (!mesh) {
        return NULL;
    }
    *mesh = (HalfEdgeMesh){size, (uint32_t)size.x + 2, (HalfEdge *)(mesh->blocks + blocks)};
    for (Cell place = {0, 0}; place.y <= size.y; place.y++) {
        for (place.x = 0; place.x <= size.x; place.x++) {
            mesh->blocks[block_index(mesh, place)] = first_block(mesh, place);
        }
    }
    return mesh;
}

bool organic_prepare(Patch *patch, Progress progress, Error *error) {
    HalfEdgeMesh *mesh = patch->tables = first_mesh(patch);
    HalfEdge *cells = memory_zeroed((uint64_t)patch->cells + 1, sizeof *cells);
    ProgressRange pairing = {progress, 0, 0.3};
    ProgressRange relaxing = {progress, pairing.to, 1};
    bool ok =
        ((mesh && cells) || FAIL_NO_MEMORY(error)) &&
        (pair_triangles(mesh, patch->seed, progress_in_range(&pairing)) || FAIL_STOPPED(error));
    if (ok) {
        const size_t count = list_cells(mesh, cells);
        assert(count == (size_t)patch->cells);
        name_cells(mesh, patch, cells);
        ok = relax(mesh, cells, count, progress_in_range(&relaxing), error);
    }
    free(cells);
    return ok;
}
