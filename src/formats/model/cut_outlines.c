#include "formats/model/cut_outlines.h"

#include "formats/model/contours.h"

#include <stdlib.h>

static const ModelRules rules = {"an SVG of outlines", .longest_side = 1 << 16,
                                 .bytes_a_cell = {15, 90, 70}, .is_decimal = true};

enum { BRIDGE_GREY = 0x9A9A9A };

typedef struct {
    Vertex from, to;
    bool is_drawn;
} Side;

// The sides of one storey, until the next begins.
typedef struct {
    const MazeModel *model;
    const RoomDrawing *rooms;
    DrawTarget target;
    int32_t storey;
    LIST_OF(Side) sides;
    LIST_OF(DrawCommand) steps;
    bool out_of_memory;
} Outliner;

static Vec2d on_drawing(const Outliner *outliner, Vertex vertex) {
    const MazeModel *model = outliner->model;
    const Vector at = model_position(model, vertex);
    const double zoom = 1 / (model->scale * (double)plan_edge_length(model->plan));
    const Vec2d zero = outliner->rooms
                           ? vec2d_add_scaled(room_drawing_shift(outliner->rooms, outliner->storey),
                                              model->origin, 1)
                           : (Vec2d){0, 0};
    return vec2d_add_scaled(zero, (Vec2d){at.x, at.y}, zoom);
}

static int compare_keys(const void *first, const void *second) {
    const SortItem *a = first;
    const SortItem *b = second;
    return a->major != b->major ? (a->major > b->major) - (a->major < b->major)
                                : (a->minor > b->minor) - (a->minor < b->minor);
}

// `order` has the sides by where they begin.
static Side *side_after(const Outliner *outliner, const SortItem *order, const Side *side) {
    const SortItem key = vertex_sort_item(side->to, 0);
    const SortItem *found = bsearch(&key, order, outliner->sides.count, sizeof key, compare_keys);
    assert(found);
    return &outliner->sides.items[found->value];
}

// A step goes to each point where the loop turns.
static void add_loop(Outliner *outliner, const SortItem *order, Side *side) {
    const size_t first = outliner->steps.count;
    for (Side *next = NULL; !side->is_drawn; side = next) {
        side->is_drawn = true;
        next = side_after(outliner, order, side);
        const DrawCommand step = {outliner->steps.count == first ? DRAW_MOVE : DRAW_LINE,
                                  .to = on_drawing(outliner, side->to)};
        outliner->out_of_memory |=
            !vertex_is_passed(side->from, side->to, next->to) && !LIST_ADD(outliner->steps, step);
    }
    if (outliner->steps.count > first + 1) {
        outliner->steps.items[outliner->steps.count - 1].verb = DRAW_CLOSING_LINE;
    }
}

// A hole is a hole only if it is in the same path as the outline round it.
static void draw_storey(Outliner *outliner) {
    const size_t count = outliner->sides.count;
    SortItem *order = memory_zeroed(count, sizeof *order);
    for (uint32_t i = 0; order && i < count; i++) {
        order[i] = vertex_sort_item(outliner->sides.items[i].from, i);
    }
    outliner->out_of_memory |= !order || !radix_sort(order, count);
    for (size_t i = 0; order && !outliner->out_of_memory && i < count; i++) {
        add_loop(outliner, order, &outliner->sides.items[order[i].value]);
    }
    if (!outliner->out_of_memory && count > 0) {
        outliner->target.draw(outliner->target.context,
                              &(Brush){"walls", COLOUR_BLACK, .filled = true},
                              outliner->steps.items, outliner->steps.count);
    }
    free(order);
    outliner->sides.count = outliner->steps.count = 0;
}

static void add_side(void *context, const Contour *contour) {
    Outliner *outliner = context;
    const MazeModel *model = outliner->model;
    if (plan_storey(model->plan, contour->cell) != outliner->storey) {
        draw_storey(outliner);
        outliner->storey = plan_storey(model->plan, contour->cell);
    }
    const Side side = {model_vertex(model, contour->from, 0), model_vertex(model, contour->to, 0),
                       false};
    if (contour->kind != CONTOUR_SILL && (side.from.x != side.to.x || side.from.y != side.to.y)) {
        outliner->out_of_memory |= !LIST_ADD(outliner->sides, side);
    }
}

// A bridge is a piece of its own, which lies across the walls of the passage below.
static void draw_bridge(const Outliner *outliner, Cell cell) {
    const MazeModel *model = outliner->model;
    const Direction along = model->plan->features[plan_index(model->plan, cell)].uphill;
    DrawCommand steps[4];
    for (Direction corner = 0; corner < 4; corner++) {
        const Vec2d spoke = vec2d_of(geometries[GRID_SQUARE].corners[corner]);
        const double length = 1 + 2 * model->wall_thickness;
        const double width = 1 - model->wall_thickness;
        const Vec2d offset = along % 2 ? (Vec2d){spoke.x * width, spoke.y * length}
                                       : (Vec2d){spoke.x * length, spoke.y * width};
        steps[corner] = (DrawCommand){
            DRAW_LINE,
            .to = on_drawing(
                outliner,
                model_vertex(model, vec2d_add_scaled(model_centre(model, cell), offset, 1), 0))};
    }
    steps[0].verb = DRAW_MOVE;
    steps[3].verb = DRAW_CLOSING_LINE;
    outliner->target.draw(outliner->target.context,
                          &(Brush){"bridges", BRIDGE_GREY, .filled = true}, steps, COUNT_OF(steps));
}

static void draw_bridges(const Outliner *outliner) {
    const MazeModel *model = outliner->model;
    const Rect area = model->area;
    for (Cell cell = {.y = area.y}; model->plan->shape.weave > 0 && cell.y < area.y + area.height;
         cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++) {
            const Cell above = plan_on_level(model->plan, cell, 1);
            if (model_room_kind(model, above) == ROOM_BRIDGE) {
                draw_bridge(outliner, above);
            }
        }
    }
}

bool cut_outlines_forecast(const Export *export, double *bytes, Error *error) {
    return model_forecast(export, &rules, bytes, error);
}

bool cut_outlines_draw(const Export *export, const RoomDrawing *rooms, DoorFinder doors,
                       DrawTarget target, Progress progress, Error *error) {
    const Ends *ends = &export->source->ends;
    MazeModel model;
    Outliner outliner = {&model, rooms, .target = target};
    bool ok = model_create(&model, export, &rules, error);
    if (ok) {
        model.has_doors = export->doors == DOORS_OPEN;
        model_open_door(&model, ends->start, doors.find(doors.context, ends->start, END_START));
        for (size_t i = 0; i < ends->goal_count; i++) {
            model_open_door(&model, ends->goals[i],
                            doors.find(doors.context, ends->goals[i], END_GOAL));
        }
        ok = contours_visit(&model, (ContourVisitor){add_side, &outliner}, progress, error);
    }
    if (ok) {
        draw_storey(&outliner);
        draw_bridges(&outliner);
    }
    free(outliner.sides.items);
    free(outliner.steps.items);
    model_destroy(&model);
    return ok && (!outliner.out_of_memory || FAIL_NO_MEMORY(error));
}
