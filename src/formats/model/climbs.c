#include "formats/model/climbs.h"

static Direction uphill_of(const MazeModel *model, Cell cell) {
    return model->plan->features[plan_index(model->plan, cell)].uphill;
}

static Grid grid_of(const MazeModel *model) {
    return model->plan->shape.tessellation->grid;
}

bool climb_replaces(const MazeModel *model, const Contour *contour) {
    if (model->plan->levels == 1 || contour->kind != CONTOUR_INNER ||
        contour->side == NO_DIRECTION) {
        return false;
    }
    const RoomKind kind = model_room_kind(model, contour->cell);
    const Direction uphill = uphill_of(model, contour->cell);
    return contour->side != grid_opposite(grid_of(model), uphill) &&
           (room_kind_slopes(kind) || (kind == ROOM_STAIRWELL && contour->side != uphill));
}

double climb_parapet_top(const MazeModel *model) {
    return model_floor(model, 1) + (double)PARAPET_HEIGHT * model->wall_height;
}

// From the centre of a stair or a ramp to the middle of its top edge.
static Vec2d half_run(const MazeModel *model, Cell cell) {
    return vec2d_add_scaled((Vec2d){0, 0},
                            vec2d_of(geometries[grid_of(model)].normals[uphill_of(model, cell)]),
                            (model->pitch - model->wall_thickness) / 2);
}

double climb_floor_height(const MazeModel *model, Cell cell, Vec2d point) {
    const double floor = model_floor(model, plan_level(model->plan, cell));
    if (!room_kind_slopes(model_room_kind(model, cell))) {
        return floor;
    }
    const Vec2d run = half_run(model, cell);
    const Vec2d offset = vec2d_add_scaled(point, model_centre(model, cell), -1);
    const double ahead = (offset.x * run.x + offset.y * run.y) / (run.x * run.x + run.y * run.y);
    return floor + model_floor(model, 1) * fmin(fmax((1 + ahead) / 2, 0), 1);
}

// A level line across a room, as seen going up.
typedef struct {
    Vec2d left, right;
} Crossline;

// The side of a room that is `turns` clockwise from `side`, which is straight ahead.
static Crossline line_at_side(const MazeModel *model, Cell cell, Direction side, int32_t turns) {
    const Grid grid = grid_of(model);
    return (Crossline){contour_room_corner(model, cell, grid_turn(grid, side, -turns)),
                       contour_room_corner(model, cell, grid_turn(grid, side, 1 + turns))};
}

static Vec2d point_between(Vec2d from, Vec2d to, double share) {
    return vec2d_add_scaled(from, vec2d_add_scaled(to, from, -1), share);
}

// The front edge of a step. The foot of the stair is number 0.
static Crossline step_edge(const MazeModel *model, Cell cell, int32_t step) {
    const int32_t steps_a_side = STAIR_STEPS / (grid_owned_directions(grid_of(model)) - 1);
    const int32_t from_top = STAIR_STEPS - step;
    const Crossline upper =
        line_at_side(model, cell, uphill_of(model, cell), from_top / steps_a_side);
    const Crossline lower =
        line_at_side(model, cell, uphill_of(model, cell), from_top / steps_a_side + 1);
    const double share = (double)(from_top % steps_a_side) / steps_a_side;
    return (Crossline){point_between(upper.left, lower.left, share),
                       point_between(upper.right, lower.right, share)};
}

static double tread_height(const MazeModel *model, int32_t storey, int32_t step) {
    return step == STAIR_STEPS
               ? model_floor(model, storey + 1)
               : model_floor(model, storey) + model_floor(model, 1) * step / STAIR_STEPS;
}

// The walls beside each step go straight up to the top of the stairwell.
static void add_stair(Builder *builder, Cell cell) {
    const MazeModel *model = builder->model;
    const int32_t storey = plan_storey(model->plan, cell);
    const double top = model_wall_top(model, storey + 1);
    Crossline front = step_edge(model, cell, 0);
    builder_add_rectangle(builder, FACET_WALL, front.right, front.left,
                          model_wall_top(model, storey), model_floor(model, storey + 1));
    for (int32_t step = 0; step < STAIR_STEPS; step++) {
        const Crossline back = step_edge(model, cell, step + 1);
        const double tread = tread_height(model, storey, step);
        builder_add_rectangle(builder, FACET_WALL, front.left, back.left, tread, top);
        builder_add_rectangle(builder, FACET_WALL, back.right, front.right, tread, top);
        builder_add_rectangle(builder, FACET_FLOOR, back.left, back.right, tread,
                              tread_height(model, storey, step + 1));
        front = back;
    }
}

// The same across a square room, with the outer faces of the walls on either hand.
typedef struct {
    Crossline inner, outer;
} Section;

// At the far side of a cell of the ground, or with `turns` 1 at the near side.
static Section section_of(const MazeModel *model, Cell cell, Direction ahead, int32_t turns) {
    const Cell left = grid_neighbour(GRID_SQUARE, cell, grid_turn(GRID_SQUARE, ahead, -1));
    const Cell right = grid_neighbour(GRID_SQUARE, cell, grid_turn(GRID_SQUARE, ahead, 1));
    return (Section){line_at_side(model, cell, ahead, turns),
                     {line_at_side(model, left, ahead, turns).right,
                      line_at_side(model, right, ahead, turns).left}};
}

// The parapets stand on the walls below. Their inner faces go down to the floor.
typedef struct {
    Section section;
    double floor, parapet;
} Profile;

static void add_outer_parapets(Builder *builder, Profile near, Profile far) {
    const double base = model_wall_top(builder->model, 0);
    builder_add_face(builder, FACET_WALL, (Upright){far.section.outer.left, base, far.parapet},
                     (Upright){near.section.outer.left, base, near.parapet});
    builder_add_face(builder, FACET_WALL, (Upright){near.section.outer.right, base, near.parapet},
                     (Upright){far.section.outer.right, base, far.parapet});
}

static void add_parapets(Builder *builder, Profile near, Profile far) {
    add_outer_parapets(builder, near, far);
    builder_add_face(builder, FACET_WALL,
                     (Upright){near.section.inner.left, near.floor, near.parapet},
                     (Upright){far.section.inner.left, far.floor, far.parapet});
    builder_add_face(builder, FACET_WALL,
                     (Upright){far.section.inner.right, far.floor, far.parapet},
                     (Upright){near.section.inner.right, near.floor, near.parapet});
}

static Profile deck_profile(const MazeModel *model, Section section) {
    return (Profile){section, model_floor(model, 1), climb_parapet_top(model)};
}

static void add_slope(Builder *builder, FacetKind kind, Crossline near, double low, Crossline far,
                      double high) {
    const MazeModel *model = builder->model;
    shell_add_slope(
        &builder->shell,
        (ShellSlope){{model_vertex(model, near.left, low), model_vertex(model, near.right, low),
                      model_vertex(model, far.right, high), model_vertex(model, far.left, high)},
                     kind});
}

// With the stretch of deck over the wall at its top, or a barrier there if the way is closed.
static void add_ramp(Builder *builder, Cell cell) {
    const MazeModel *model = builder->model;
    const Direction ahead = uphill_of(model, cell);
    const Profile foot = {section_of(model, cell, ahead, 1), 0, model_wall_top(model, 0)};
    const Profile top = deck_profile(model, section_of(model, cell, ahead, 0));
    const Profile deck =
        deck_profile(model, section_of(model, grid_neighbour(GRID_SQUARE, cell, ahead), ahead, 1));
    const Section low = foot.section;
    const Section high = top.section;
    add_parapets(builder, foot, top);
    add_slope(builder, FACET_FLOOR, low.inner, foot.floor, high.inner, top.floor);
    add_slope(builder, FACET_WALL_TOP, (Crossline){low.outer.left, low.inner.left}, foot.parapet,
              (Crossline){high.outer.left, high.inner.left}, top.parapet);
    add_slope(builder, FACET_WALL_TOP, (Crossline){low.inner.right, low.outer.right}, foot.parapet,
              (Crossline){high.inner.right, high.outer.right}, top.parapet);
    if (maze_is_open(&model->maze, maze_index(&model->maze, cell), ahead)) {
        add_parapets(builder, top, deck);
        return;
    }
    add_outer_parapets(builder, top, deck);
    builder_add_rectangle(builder, FACET_WALL, high.inner.left, high.inner.right, top.floor,
                          top.parapet);
    builder_add_rectangle(builder, FACET_WALL, deck.section.inner.right, deck.section.inner.left,
                          top.floor, top.parapet);
}

void climb_add(Builder *builder, Cell cell) {
    const MazeModel *model = builder->model;
    const RoomKind kind = model_room_kind(model, cell);
    if (kind == ROOM_STAIR) {
        add_stair(builder, cell);
    } else if (kind == ROOM_RAMP) {
        add_ramp(builder, cell);
    } else if (kind == ROOM_BRIDGE) {
        const Cell below = plan_on_level(model->plan, cell, 0);
        const Direction ahead = uphill_of(model, cell);
        add_parapets(builder, deck_profile(model, section_of(model, below, ahead, 1)),
                     deck_profile(model, section_of(model, below, ahead, 0)));
    }
}
