// Rings round a central room. Cell x,y is number x of ring y, counted clockwise from the top. A
// ring has twice the cells of the one inside it wherever they would otherwise grow too wide.
#include "maze/tessellation.h"

#define RING_WIDTH 1.25 // and the central room's radius

// A cell has a second outward side only where the next ring splits.
enum { CLOCKWISE, INWARD, ANTICLOCKWISE, OUTWARD, SECOND_OUTWARD, FIRST_RING_CELLS = 6 };

// Rings 1 to 3 have 6, 12 and 24 cells. From ring 6, the count doubles whenever the radius has.
static int64_t ring_cells(int64_t ring) {
    if (ring < 3) {
        return ring == 0 ? 1 : FIRST_RING_CELLS * ring;
    }
    return INT64_C(24) << (63 - __builtin_clzll((uint64_t)ring / 3));
}

static bool measure(Patch *patch, Error *error) {
    patch->columns = ring_cells(patch->height);
    patch->rows = patch->height + 1;
    for (int64_t ring = 0; ring < patch->rows;) {
        const int64_t next = min_i64(ring < 3 ? ring + 1 : 2 * ring, patch->rows);
        patch->cells += (double)ring_cells(ring) * (double)(next - ring);
        ring = next;
    }
    const double diameter = 2 * RING_WIDTH * (double)patch->rows;
    patch->extent.most = (Vec2d){diameter, diameter};
    return patch->width == patch->height ||
           FAIL(error, "the size of a round maze is one number, which counts its rings");
}

static int64_t row_length(const Patch *patch, int64_t y) {
    (void)patch;
    return ring_cells(y);
}

// Whether a ring beyond the first has twice the cells of the one inside: 2, or 3 times a power
// of 2.
static bool is_doubled(int64_t ring) {
    return ring == 2 || ring >> __builtin_ctzll((uint64_t)ring) == 3;
}

static bool splits_outward(const Patch *patch, int64_t ring) {
    return ring < patch->height && is_doubled(ring + 1);
}

// The point that is `rings` widths from the middle, and `part` of `parts` of the way round.
static Vec2d polar(const Patch *patch, double rings, int64_t part, int64_t parts) {
    const double middle = patch->extent.most.x / 2;
    const double angle = FULL_TURN * ((double)(part % parts) / (double)parts);
    return (Vec2d){middle + RING_WIDTH * rings * sin(angle),
                   middle - RING_WIDTH * rings * cos(angle)};
}

static Footprint central_room(const Patch *patch) {
    Footprint print = {FIRST_RING_CELLS, .centre = polar(patch, 0, 0, 1)};
    for (Direction side = 0; side < (Direction)FIRST_RING_CELLS; side++) {
        print.corners[side] = polar(patch, 1, side, FIRST_RING_CELLS);
        print.bends[side] = (float)(FULL_TURN / FIRST_RING_CELLS);
    }
    return print;
}

static Footprint footprint(const Patch *patch, Cell cell) {
    if (cell.y == 0) {
        return central_room(patch);
    }
    const int64_t cells = ring_cells(cell.y);
    const double inner = (double)cell.y;
    const float bend = (float)(FULL_TURN / (double)cells);
    Footprint print = {OUTWARD + 1,
                       polar(patch, inner + 0.5, 2 * cell.x + 1, 2 * cells),
                       {polar(patch, inner + 1, cell.x + 1, cells),
                        polar(patch, inner, cell.x + 1, cells), polar(patch, inner, cell.x, cells),
                        polar(patch, inner + 1, cell.x, cells)},
                       {[INWARD] = -bend, [OUTWARD] = bend}};
    if (splits_outward(patch, cell.y)) {
        print.corners[print.sides++] = polar(patch, inner + 1, 2 * cell.x + 1, 2 * cells);
        print.bends[OUTWARD] = print.bends[SECOND_OUTWARD] = bend / 2;
    }
    return print;
}

static void neighbours(const Patch *patch, Cell cell, Portal *portals) {
    if (cell.y == 0) {
        for (Direction side = 0; side < (Direction)FIRST_RING_CELLS; side++) {
            portals[side] = (Portal){{side, 1}, INWARD};
        }
        return;
    }
    const int64_t x = cell.x;
    const int64_t last = ring_cells(cell.y) - 1;
    portals[CLOCKWISE] = (Portal){{x == last ? 0 : x + 1, cell.y}, ANTICLOCKWISE};
    portals[ANTICLOCKWISE] = (Portal){{x == 0 ? last : x - 1, cell.y}, CLOCKWISE};
    portals[INWARD] = cell.y == 1 ? (Portal){{0, 0}, (Direction)x}
                      : is_doubled(cell.y)
                          ? (Portal){{x / 2, cell.y - 1}, (Direction)(OUTWARD + x % 2)}
                          : (Portal){{x, cell.y - 1}, OUTWARD};
    const bool splits = splits_outward(patch, cell.y);
    portals[OUTWARD] = (Portal){{splits ? 2 * x : x, cell.y + 1}, INWARD};
    portals[SECOND_OUTWARD] = splits ? (Portal){{2 * x + 1, cell.y + 1}, INWARD} : NO_PORTAL;
    portals[FIRST_RING_CELLS - 1] = NO_PORTAL;
}

static Axes axes(const Patch *patch, Cell cell) {
    (void)patch;
    return (Axes){{cell.y}};
}

// Measured from the middle: the distance in ring widths, and the share of a turn from the top.
typedef struct {
    double rings, turn;
} Polar;

static Polar polar_of(const Patch *patch, Vec2d point) {
    const double x = point.x - patch->extent.most.x / 2;
    const double y = point.y - patch->extent.most.y / 2;
    return (Polar){hypot(x, y) / RING_WIDTH, atan2(-x, y) / FULL_TURN + 0.5};
}

static Cell near(const Patch *patch, Vec2d point) {
    const Polar place = polar_of(patch, point);
    const int64_t ring = (int64_t)fmin(place.rings, (double)patch->height);
    const int64_t cells = ring_cells(ring);
    return (Cell){min_i64((int64_t)(place.turn * (double)cells), cells - 1), ring};
}

// Visits the sector that holds the circle round the extent.
static void cover(const Patch *patch, Extent extent, SpanVisitor visitor) {
    const Vec2d half = {(extent.most.x - extent.least.x) / 2, (extent.most.y - extent.least.y) / 2};
    const Polar middle = polar_of(patch, vec2d_add_scaled(extent.least, half, 1));
    const double radius = hypot(half.x, half.y) / RING_WIDTH;
    const double spread = radius < middle.rings ? asin(radius / middle.rings) / FULL_TURN : 0.5;
    const int64_t last = (int64_t)fmin(middle.rings + radius, (double)patch->height);
    for (int64_t ring = (int64_t)fmax(middle.rings - radius, 0); ring <= last; ring++) {
        const int64_t cells = ring_cells(ring);
        assert(cells > 0);
        const int64_t first = (int64_t)((middle.turn - spread + 1) * (double)cells) % cells;
        const int64_t end = first + min_i64((int64_t)(2 * spread * (double)cells) + 2, cells);
        visitor.visit(visitor.context, (Cell){first, ring}, min_i64(end, cells));
        visitor.visit(visitor.context, (Cell){0, ring}, end - cells);
    }
}

const Tessellation round_tessellation = {
    .name = "round",
    .sides = FIRST_RING_CELLS,
    .grid = NO_GRID,
    .spacing = 1.35f,
    .thickest_wall = 0.6f,
    .traits = HAS_LINKED_ROWS | HAS_RINGS,
    .measure = measure,
    .footprint = footprint,
    .neighbours = neighbours,
    .axes = axes,
    .row_length = row_length,
    .near = near,
    .cover = cover,
};
