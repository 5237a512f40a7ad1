#include "formats/vector/plan_geometry.h"

#include <assert.h>
#include <math.h>

#define COS_30 0.8660254037844386

// Centres and corners all lie on a lattice of whole steps, two of which make a cell's width.
typedef struct {
    Vec2d step;
    int64_t row_steps, half_height;
    Cell corners[MAX_DIRECTIONS];
    double thin_wall, thick_wall;
} Lattice;

static const Lattice lattices[GRID_COUNT] = {
    [GRID_SQUARE] = {.step = {0.5, 0.5},
                     .row_steps = 2,
                     .half_height = 1,
                     .corners = {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}},
                     .thin_wall = 0.125,
                     .thick_wall = 0.5},
    [GRID_HEX] = {.step = {COS_30, 0.5},
                  .row_steps = 3,
                  .half_height = 2,
                  .corners = {{1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}, {0, -2}},
                  .thin_wall = 0.2,
                  .thick_wall = 0.6},
};

Extent extent_grown(Extent extent, double margin) {
    const Vec2d diagonal = {1, 1};
    return (Extent){vec2d_add_scaled(extent.least, diagonal, -margin),
                    vec2d_add_scaled(extent.most, diagonal, margin)};
}

Polygon extent_polygon(Extent extent) {
    const Vec2d least = extent.least;
    const Vec2d most = extent.most;
    return (Polygon){{least, {most.x, least.y}, most, {least.x, most.y}}, 4};
}

Vec2d segment_direction(Segment segment) {
    assert(!vec2d_equal(segment.from, segment.to));
    const Vec2d along = vec2d_add_scaled(segment.to, segment.from, -1);
    const double length = sqrt(along.x * along.x + along.y * along.y);
    return (Vec2d){along.x / length, along.y / length};
}

double plan_pitch(const FloorPlan *plan) {
    return 2 * lattices[plan->grid].step.x;
}

double plan_wall_thickness(const FloorPlan *plan) {
    const Lattice *lattice = &lattices[plan->grid];
    return !plan->thick                        ? lattice->thin_wall
           : plan->export->source->block_walls ? 0
                                               : lattice->thick_wall;
}

static Vec2d from_centre(const FloorPlan *plan, Cell cell, Cell steps) {
    const Lattice *lattice = &lattices[plan->grid];
    const int64_t shift = plan->grid == GRID_HEX ? cell.y & 1 : 0;
    const int64_t x = 2 * (cell.x - plan->area.x) + 1 + shift + steps.x;
    const int64_t y = (cell.y - plan->area.y) * lattice->row_steps + lattice->half_height + steps.y;
    return (Vec2d){(double)x * lattice->step.x, (double)y * lattice->step.y};
}

// Hex rows are measured as if both kinds were there: an even one on the left, and an odd one on the
// right.
Extent plan_extent(const FloorPlan *plan, Rect cells) {
    const int64_t half_height = lattices[plan->grid].half_height;
    const Cell last = {cells.x + cells.width - 1, cells.y + cells.height - 1};
    return (Extent){{from_centre(plan, (Cell){cells.x, 0}, (Cell){-1, 0}).x,
                     from_centre(plan, (Cell){0, cells.y}, (Cell){0, -half_height}).y},
                    {from_centre(plan, (Cell){last.x, 1}, (Cell){1, 0}).x,
                     from_centre(plan, last, (Cell){0, half_height}).y}};
}

Vec2d plan_centre(const FloorPlan *plan, Cell cell) {
    return from_centre(plan, cell, (Cell){0, 0});
}

static Vec2d plan_corner(const FloorPlan *plan, Cell cell, Direction corner) {
    return from_centre(plan, cell, lattices[plan->grid].corners[corner]);
}

Segment plan_edge(const FloorPlan *plan, Cell cell, Direction side) {
    return (Segment){plan_corner(plan, cell, side),
                     plan_corner(plan, cell, grid_turn(plan->grid, side, 1))};
}

Vec2d plan_outward(const FloorPlan *plan, Cell cell, Direction side) {
    const Vec2d along = segment_direction(plan_edge(plan, cell, side));
    return (Vec2d){along.y, -along.x};
}

Polygon plan_room(const FloorPlan *plan, Cell cell, double inset) {
    const Vec2d centre = plan_centre(plan, cell);
    const double share = 2 * inset / plan_pitch(plan);
    Polygon room = {.count = grid_directions(plan->grid)};
    for (Direction i = 0; i < room.count; i++) {
        const Vec2d corner = plan_corner(plan, cell, i);
        room.corners[i] = vec2d_add_scaled(corner, vec2d_add_scaled(centre, corner, -1), share);
    }
    return room;
}
