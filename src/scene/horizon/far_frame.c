#include "scene/horizon/far_frame.h"

enum { PARTS = 1 << FAR_TEXEL_SHIFT };

// A stored plan has no columns or rows, so unit squares stand for them.
static Point cell_size(const FloorPlan *plan) {
    return plan_is_lattice(plan)
               ? point_scale(geometries[plan_grid(plan)].pitch, plan_edge_length(plan))
               : (Point){1, 1};
}

Point far_texel_size(const FloorPlan *plan) {
    return point_scale(cell_size(plan), 1.0f / PARTS);
}

static FarPlace place_from(Cell cell, Vec2d cells) {
    const Cell whole = {(int64_t)floor(cells.x * PARTS), (int64_t)floor(cells.y * PARTS)};
    return (FarPlace){
        {cell.x * PARTS + whole.x, cell.y * PARTS + whole.y},
        {(float)(cells.x * PARTS - (double)whole.x), (float)(cells.y * PARTS - (double)whole.y)}};
}

FarPlace far_place_of(const FloorPlan *plan, Position position) {
    if (!plan_is_lattice(plan)) {
        return place_from((Cell){0, 0}, plan_coordinates(plan, position));
    }
    const Cell even = {position.cell.x, position.cell.y & -2};
    const Point rest = plan_point(plan, even, position);
    const Point size = cell_size(plan);
    return place_from(even, vec2d_of((Point){rest.x / size.x + 0.5f, rest.y / size.y + 0.5f}));
}

Cell far_maze_end(const Source *source) {
    return plan_is_lattice(source->plan)
               ? (Cell){source->bounds.width * PARTS, source->bounds.height * PARTS}
               : place_from((Cell){0, 0}, source->plan->patch.extent.most).whole;
}

Point far_frame_point(FarFrame frame, FarPlace place) {
    const int64_t texel = INT64_C(1) << frame.level;
    const double scale = 1 / (double)texel;
    return (Point){
        (float)(((double)(place.whole.x - frame.first.x * texel) + (double)place.part.x) * scale),
        (float)(((double)(place.whole.y - frame.first.y * texel) + (double)place.part.y) * scale)};
}
