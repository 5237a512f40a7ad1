#include "formats/model/structure.h"

#include "formats/model/climbs.h"

// A base by itself is this much smaller all round than the walls. Otherwise the two would share
// edges, and those would have four faces in any program that joins equal vertices.
#define BASE_INSET 0.0005

enum { START_HOLLOW_SIDES = 3, GOAL_HOLLOW_SIDES = 16 };

typedef struct {
    Builder builder;
    Structure structure;
} Assembly;

// The underside of a storey's floor.
static double slab_bottom(const MazeModel *model, int32_t storey) {
    return storey > 0 ? model_wall_top(model, storey - 1) : -model->slab;
}

static void add_contour(void *context, const Contour *contour) {
    Assembly *assembly = context;
    const MazeModel *model = assembly->builder.model;
    const int32_t storey = plan_storey(model->plan, contour->cell);
    const bool has_slab =
        contour->kind != CONTOUR_INNER && (storey > 0 || assembly->structure != STRUCTURE_WALLS);
    const bool has_wall = contour->kind != CONTOUR_SILL && !climb_replaces(model, contour);
    if (!has_slab && !has_wall) {
        return;
    }
    const double base = has_slab ? slab_bottom(model, storey) : model_floor(model, storey);
    const double top = has_wall ? model_wall_top(model, storey) : model_floor(model, storey);
    shell_add_face(
        &assembly->builder.shell,
        (ShellFace){{builder_face_end(&assembly->builder, (Upright){contour->from, base, top}),
                     builder_face_end(&assembly->builder, (Upright){contour->to, base, top})},
                    (float)contour->along,
                    has_wall ? FACET_WALL : FACET_FLOOR});
}

static void add_climbs(Builder *builder) {
    const MazeModel *model = builder->model;
    const Rect area = model->area;
    for (int64_t row = 0; row < area.height * model->plan->levels; row++) {
        const int64_t y = area.y + row % area.height + row / area.height * model->plan->patch.rows;
        for (int64_t x = area.x; x < area.x + area.width; x++) {
            climb_add(builder, (Cell){x, y});
        }
    }
}

// `cell` is the source's. A room that its walls leave too small gets none.
static void add_hollow(Builder *builder, Cell cell, int32_t sides) {
    const MazeModel *model = builder->model;
    if (!model_take_cell(model, &cell) || model->doors[maze_index(&model->maze, cell)] ||
        plan_room_kind(model->plan, cell) != ROOM_PLAIN) {
        return;
    }
    const double radius = 0.7 * model_clearance(model, cell);
    const double floor = model_floor(model, plan_storey(model->plan, cell));
    Vec2d corners[2];
    for (int32_t i = 0; radius > model->pitch / 50 && i <= sides; i++) {
        const double angle = FULL_TURN * (i % sides) / sides;
        corners[i % 2] =
            vec2d_add_scaled(model_centre(model, cell), (Vec2d){sin(angle), -cos(angle)}, radius);
        if (i > 0) {
            builder_add_rectangle(builder, FACET_FLOOR, corners[1 - i % 2], corners[i % 2],
                                  floor - model->slab / 2, floor);
        }
    }
}

static void add_hollows(Builder *builder) {
    const Ends *ends = &builder->model->export->source->ends;
    if (!ends_is_goal(ends, ends->start)) {
        add_hollow(builder, ends->start, START_HOLLOW_SIDES);
    }
    for (size_t i = 0; i < ends->goal_count; i++) {
        if (!goal_is_repeated(ends, i)) {
            add_hollow(builder, ends->goals[i], GOAL_HOLLOW_SIDES);
        }
    }
}

static void add_base_edge(void *context, const Contour *contour) {
    Builder *builder = context;
    if (contour->kind != CONTOUR_INNER && plan_storey(builder->model->plan, contour->cell) == 0) {
        builder_add_rectangle(builder, FACET_FLOOR, contour->from, contour->to,
                              -builder->model->slab, 0);
    }
}

// A whole lattice stands on a rectangle. Any other base follows the outer walls.
static bool add_base(Builder *builder, Progress progress, Error *error) {
    const MazeModel *model = builder->model;
    const Source *source = model->export->source;
    const double inset = fmax(BASE_INSET, 2 * model->step / model->scale);
    if (plan_is_meshed(model->plan) || (source->planes & PLANE_SOLID && !source->block_walls)) {
        MazeModel thinner = *model;
        thinner.wall_thickness = fmax(model->wall_thickness - 2 * inset, model->wall_thickness / 2);
        return contours_visit(&thinner, (ContourVisitor){add_base_edge, builder}, progress, error);
    }
    const Shape shape = plan_shape(model->plan, model->area);
    const Vec2d size = {((double)shape.width + (grid_shifts_odd_rows(model->maze.grid) ? 0.5 : 0)) *
                            model->pitch,
                        shape_patch(shape).extent.most.y};
    const Extent base =
        extent_grown((Extent){model->origin, vec2d_add_scaled(model->origin, size, 1)},
                     model->wall_thickness / 2 - inset);
    const Vec2d corners[] = {
        base.least, {base.least.x, base.most.y}, base.most, {base.most.x, base.least.y}};
    for (size_t i = 0; i < 4; i++) {
        builder_add_rectangle(builder, FACET_FLOOR, corners[i], corners[(i + 1) % 4], -model->slab,
                              0);
    }
    return true;
}

// A facet belongs to the storey whose slab or air its lowest corner is in.
static void label_facets(const MazeModel *model, Polyhedron *solid) {
    const int32_t last = model_storeys(model) - 1;
    const int32_t wall_top = model_steps(model, model_wall_top(model, last));
    const int32_t parapet_top = model_steps(model, climb_parapet_top(model));
    for (size_t i = 0; i < solid->facets.count; i++) {
        Facet *facet = &solid->facets.items[i];
        const int32_t height = polyhedron_corner(solid, facet->first_corner).up;
        while (facet->storey < last &&
               height >= model_steps(model, slab_bottom(model, facet->storey + 1))) {
            facet->storey++;
        }
        if ((height == wall_top || (height == parapet_top && last == 0)) &&
            facet_normal(solid, facet).up > 0) {
            facet->kind = FACET_WALL_TOP;
        }
    }
}

bool structure_build(const MazeModel *model, Structure structure, Polyhedron *solid,
                     Progress progress, Error *error) {
    Assembly assembly = {{.model = model}, structure};
    ProgressRange tracing = {progress, 0, 0.5};
    ProgressRange closing = {progress, tracing.to, 1};
    *solid = (Polyhedron){0};
    bool ok = structure == STRUCTURE_BASE
                  ? add_base(&assembly.builder, progress_in_range(&tracing), error)
                  : contours_visit(model, (ContourVisitor){add_contour, &assembly},
                                   progress_in_range(&tracing), error);
    if (ok && structure != STRUCTURE_BASE && model->plan->levels > 1) {
        add_climbs(&assembly.builder);
    }
    if (ok && structure == STRUCTURE_PRINTED && model->walls != WALLS_SMOOTH) {
        add_hollows(&assembly.builder);
    }
    ok = ok && shell_close(&assembly.builder.shell, solid, progress_in_range(&closing), error);
    shell_destroy(&assembly.builder.shell);
    if (ok) {
        label_facets(model, solid);
    }
    return ok;
}
