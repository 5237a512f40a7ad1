#include "formats/vector/drawing_geometry.h"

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

double drawing_pitch(const Drawing *drawing) {
    return 2 * lattices[drawing->grid].step.x;
}

double drawing_wall_thickness(const Drawing *drawing) {
    const Lattice *lattice = &lattices[drawing->grid];
    return !drawing->thick                        ? lattice->thin_wall
           : drawing->export->source->block_walls ? 0
                                                  : lattice->thick_wall;
}

static Vec2d from_centre(const Drawing *drawing, Cell cell, Cell steps) {
    const Lattice *lattice = &lattices[drawing->grid];
    const int64_t shift = drawing->grid == GRID_HEX ? cell.y & 1 : 0;
    const int64_t x = 2 * (cell.x - drawing->area.x) + 1 + shift + steps.x;
    const int64_t y =
        (cell.y - drawing->area.y) * lattice->row_steps + lattice->half_height + steps.y;
    return (Vec2d){(double)x * lattice->step.x, (double)y * lattice->step.y};
}

// Hex rows are measured as if both kinds were there: an even one on the left, and an odd one on the
// right.
Extent drawing_extent(const Drawing *drawing, Rect cells) {
    const int64_t half_height = lattices[drawing->grid].half_height;
    const Cell last = {cells.x + cells.width - 1, cells.y + cells.height - 1};
    return (Extent){{from_centre(drawing, (Cell){cells.x, 0}, (Cell){-1, 0}).x,
                     from_centre(drawing, (Cell){0, cells.y}, (Cell){0, -half_height}).y},
                    {from_centre(drawing, (Cell){last.x, 1}, (Cell){1, 0}).x,
                     from_centre(drawing, last, (Cell){0, half_height}).y}};
}

Vec2d drawing_centre(const Drawing *drawing, Cell cell) {
    return from_centre(drawing, cell, (Cell){0, 0});
}

static Vec2d drawing_corner(const Drawing *drawing, Cell cell, Direction corner) {
    return from_centre(drawing, cell, lattices[drawing->grid].corners[corner]);
}

Segment drawing_edge(const Drawing *drawing, Cell cell, Direction side) {
    return (Segment){drawing_corner(drawing, cell, side),
                     drawing_corner(drawing, cell, grid_turn(drawing->grid, side, 1))};
}

Vec2d drawing_outward(const Drawing *drawing, Cell cell, Direction side) {
    const Vec2d along = segment_direction(drawing_edge(drawing, cell, side));
    return (Vec2d){along.y, -along.x};
}

Polygon drawing_room(const Drawing *drawing, Cell cell, double inset) {
    const Vec2d centre = drawing_centre(drawing, cell);
    const double share = 2 * inset / drawing_pitch(drawing);
    Polygon room = {.count = grid_directions(drawing->grid)};
    for (Direction i = 0; i < room.count; i++) {
        const Vec2d corner = drawing_corner(drawing, cell, i);
        room.corners[i] = vec2d_add_scaled(corner, vec2d_add_scaled(centre, corner, -1), share);
    }
    return room;
}
