#include "scene/labels/label_placing.h"

#include "base/text.h"
#include "sim/dimensions.h"

#include <inttypes.h>
#include <stdio.h>

#define ABOVE_FLOOR 0.03f
#define ABOVE_STAIR 0.1f // clear of the noses of its steps
#define MOST_RAISED (0.6f * WALL_HEIGHT)

enum { FLOOR_RADIUS = 48 }; // in cells

typedef struct {
    LabelList *list;
    CellLabels labels;
    const Font *font;
    const Source *source;
    const MapView *view;  // for a map
    const Camera *camera; // for a floor
    float focal_length;   // in pixels
    bool out_of_memory;
} Placing;

static float cell_spacing(const FloorPlan *plan) {
    return plan->shape.tessellation->spacing * plan_edge_length(plan);
}

static void visit_rect(Rect area, CellVisitor visitor) {
    for (Cell cell = {0, area.y}; cell.y < area.y + area.height; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++) {
            visitor.visit(visitor.context, cell);
        }
    }
}

// Bridges belong to the ground's storey.
static void visit_storey(const FloorPlan *plan, int32_t storey, Extent extent,
                         CellVisitor visitor) {
    for (int32_t level = 0; level < plan->levels; level++) {
        if (!plan_has_storeys(plan) || level == storey) {
            plan_visit(plan, level, extent, visitor);
        }
    }
}

static bool find_label(const Placing *placing, Cell cell, CellLabel *label) {
    *label = (CellLabel){.arrow = NO_DIRECTION};
    return placing->labels.find(placing->labels.context, cell, label);
}

static void add_label(Placing *placing, Cell cell, const CellLabel *label, LabelPlace place) {
    const Room room = plan_room(placing->source->plan, cell, cell);
    placing->out_of_memory |= room_kind_is_cell(room.kind) &&
                              !label_list_add(placing->list, placing->font, label, &room, place);
}

static LabelPlace place_on_map(const MapView *view, Cell cell) {
    const Point centre = map_view_pixel(view, (Position){.cell = cell});
    const float scale = view->pixels_a_unit / plan_edge_length(view->plan);
    return (LabelPlace){
        {{centre.x, centre.y, 0}}, {{scale, 0, 0}}, {{0, scale, 0}}, {0, -1}, scale, true};
}

static void add_axis_number(Placing *placing, Cell cell, int64_t number, Point outward) {
    const Room room = plan_room(placing->source->plan, cell, cell);
    ShortText name;
    snprintf(name.text, sizeof name.text, "%" PRId64, number);
    placing->out_of_memory |= !label_list_add_outside(
        placing->list, placing->font, name.text, &room, outward, place_on_map(placing->view, cell));
}

static void label_map_cell(void *context, Cell cell) {
    Placing *placing = context;
    const Source *source = placing->source;
    CellLabel label;
    if (find_label(placing, cell, &label)) {
        add_label(placing, cell, &label, place_on_map(placing->view, cell));
    }
    if (placing->labels.with_axes && plan_is_lattice(source->plan) && !source->numbering.hecs) {
        if (cell.y == 0) {
            add_axis_number(placing, cell, cell.x, (Point){0, -1});
        }
        if (cell.x == 0) {
            add_axis_number(placing, cell, cell.y, (Point){-1, 0});
        }
    }
}

bool labels_fit_on_map(const MapView *view) {
    return view->detail.lod == 0 &&
           label_can_be_read(view->pixels_a_unit * view->plan->shape.tessellation->spacing);
}

bool labels_place_on_map(LabelList *list, CellLabels labels, const Font *font, const Source *source,
                         const MapView *view, Error *error) {
    Placing placing = {list, labels, font, source, .view = view};
    const CellVisitor visitor = {label_map_cell, &placing};
    if (!labels.find || !labels_fit_on_map(view)) {
        return true;
    }
    if (plan_is_lattice(view->plan)) {
        visit_rect(rect_common(map_view_area(view), source->bounds), visitor);
    } else {
        const Vec2d middle = map_view_middle(view);
        const Vec2d size = {(double)view->box.width / view->column_pixels,
                            (double)view->box.height / view->row_pixels};
        const Extent shown = {vec2d_add_scaled(middle, size, -0.5),
                              vec2d_add_scaled(middle, size, 0.5)};
        visit_storey(view->plan, view->storeys.first, extent_grown(shown, ROOM_REACH), visitor);
    }
    return !placing.out_of_memory || FAIL_NO_MEMORY(error);
}

// Text turns with the camera, so that it always reads from left to right.
static void label_floor_cell(void *context, Cell cell) {
    Placing *placing = context;
    const Camera *camera = placing->camera;
    CellLabel label;
    if (!find_label(placing, cell, &label)) {
        return;
    }
    const Point point = camera_point(camera, (Position){.cell = cell});
    if (!camera_may_see(camera, point, point, 1)) {
        return;
    }
    const Room room = plan_room(camera->plan, cell, cell);
    const float floor = room_floor_height(&room, (Point){0, 0});
    const float step = 0.1f;
    const Point slope = {(room_floor_height(&room, (Point){step, 0}) - floor) / step,
                         (room_floor_height(&room, (Point){0, step}) - floor) / step};
    const float lift = (room.kind == ROOM_STAIR ? ABOVE_STAIR : ABOVE_FLOOR) +
                       MOST_RAISED * labels_share_raised(camera);
    const vec3s centre = {{point.x, floor - LEVEL_HEIGHT * (float)camera->storey + lift, point.y}};
    const vec3s to_eye = glms_vec3_sub(camera->eye, centre);
    const float distance = fmaxf(glms_vec3_norm(to_eye), 0.1f);
    // Text that is seen at a slant is still read when it is a few times flatter than it is wide.
    const float flattening = fminf(3 * to_eye.y / distance, 1);
    add_label(placing, cell, &label,
              (LabelPlace){centre,
                           {{1, slope.x, 0}},
                           {{0, slope.y, 1}},
                           camera->ahead,
                           placing->focal_length / distance * flattening,
                           false});
}

bool labels_place_on_floor(LabelList *list, CellLabels labels, const Font *font,
                           const Source *source, const Camera *camera, Position subject,
                           int32_t height, Error *error) {
    Placing placing = {
        list,   labels,           font,
        source, .camera = camera, .focal_length = (float)height / 2 / glms_vec3_norm(camera->up)};
    const CellVisitor visitor = {label_floor_cell, &placing};
    const FloorPlan *plan = source->plan;
    if (!labels.find || !label_can_be_read(cell_spacing(plan) * placing.focal_length /
                                           fmaxf(camera->eye.y - LEVEL_HEIGHT, 0.1f))) {
        return true;
    }
    if (plan_is_lattice(plan)) {
        visit_rect(
            rect_common(rect_grown(rect_of_cell(subject.cell), FLOOR_RADIUS), source->bounds),
            visitor);
    } else {
        const Vec2d middle = plan_coordinates(plan, subject);
        visit_storey(plan, camera->storey, extent_grown((Extent){middle, middle}, FLOOR_RADIUS),
                     visitor);
    }
    return !placing.out_of_memory || FAIL_NO_MEMORY(error);
}
