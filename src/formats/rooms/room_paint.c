#include "formats/rooms/room_paint.h"

#include "formats/model/cut_outlines.h"
#include "formats/vector/segment_joining.h"
#include "formats/vector/stroke_font.h"

#include <inttypes.h>
#include <stdlib.h>

#define LIGHT_GREY palette_faded_index(PALETTE_WALL, 1)

static bool has_stair_mark(const RoomDrawing *drawing, Cell cell) {
    const RoomKind kind = plan_room_kind(drawing->plan, cell);
    return kind == ROOM_STAIR || kind == ROOM_STAIRWELL;
}

static uint8_t ground_index(const RoomDrawing *drawing, Cell cell) {
    const CellIndex index = plan_index(drawing->plan, cell);
    const uint8_t *flood = drawing->export->flood;
    if (flood && flood[index] && !has_stair_mark(drawing, cell)) {
        return palette_flood_index(flood[index]);
    }
    if (maze_is_rough(drawing->maze, index)) {
        return PALETTE_ROUGH;
    }
    return has_stair_mark(drawing, cell) ? LIGHT_GREY : PALETTE_FLOOR;
}

// Between the passages of a weave there is grey, which tells them from the gaps at a glance.
static void paint_backing(const RoomDrawing *drawing, RoomBatch batch, PathBuilder *builder) {
    path_set_brush(builder, brush_for_ground(LIGHT_GREY, drawing->pitch / 4));
    for (size_t i = 0; i < batch.count; i++) {
        if (plan_level(drawing->plan, batch.cells[i]) == 0) {
            const Footprint print = room_drawing_footprint(drawing, batch.cells[i]);
            path_add_polygon(builder, print.corners, print.sides);
        }
    }
}

// Rooms of one colour share a path.
static void paint_floors(const RoomDrawing *drawing, RoomBatch batch, PathBuilder *builder) {
    bool is_used[PALETTE_SIZE] = {false};
    for (size_t i = 0; i < batch.count; i++) {
        is_used[ground_index(drawing, batch.cells[i])] = true;
    }
    is_used[PALETTE_FLOOR] &= drawing->inset > 0; // elsewhere the paper will do
    for (int32_t index = 0; index < PALETTE_SIZE; index++) {
        if (!is_used[index]) {
            continue;
        }
        path_set_brush(builder, brush_for_ground((uint8_t)index, drawing->pitch / 2));
        for (size_t i = 0; i < batch.count; i++) {
            if (ground_index(drawing, batch.cells[i]) == index) {
                const RoomOutline outline = room_outline(drawing, batch.cells[i]);
                path_add_shape(builder, outline.sides, outline.count);
            }
        }
    }
}

void room_paint_ground(const RoomDrawing *drawing, RoomBatch batch, PathBuilder *builder) {
    if (drawing->inset > 0) {
        paint_backing(drawing, batch, builder);
    }
    for (size_t first = 0, end = 0; first < batch.count; first = end) {
        const int32_t level = plan_level(drawing->plan, batch.cells[first]);
        while (end < batch.count && plan_level(drawing->plan, batch.cells[end]) == level) {
            end++;
        }
        paint_floors(drawing, (RoomBatch){&batch.cells[first], end - first}, builder);
    }
}

static Brush black_pen(const char *layer, double width) {
    return (Brush){layer, COLOUR_BLACK, .width = width, .round = true, .index = PALETTE_WALL};
}

Brush room_wall_brush(const RoomDrawing *drawing) {
    return black_pen("walls", drawing->wall_thickness);
}

Brush room_route_brush(const RoomDrawing *drawing) {
    return (Brush){"route", COLOUR_OF_ROUTE,
                   .width = 0.33 * fmin(room_drawing_corridor(drawing), 1), .round = true,
                   .index = PALETTE_ROUTE};
}

// A stair's mark is its letter, with an arrowhead above it for up, or below it for down.
typedef struct {
    Vec2d centre;
    double unit; // its size; negative for the way down
} StairMark;

static double stair_mark_size(const RoomDrawing *drawing) {
    return 0.9 * room_drawing_corridor(drawing);
}

static StairMark stair_mark(const RoomDrawing *drawing, Cell cell) {
    const double width = stair_mark_size(drawing);
    return (StairMark){room_drawing_footprint(drawing, cell).centre,
                       plan_room_kind(drawing->plan, cell) == ROOM_STAIR ? width : -width};
}

static Vec2d on_mark(StairMark mark, double x, double y) {
    return vec2d_add_scaled(mark.centre, (Vec2d){x, y}, mark.unit);
}

void room_paint_stairs(const RoomDrawing *drawing, RoomBatch batch, PathBuilder *builder) {
    path_set_brush(builder, (Brush){"stairs", COLOUR_BLACK, .filled = true, .index = PALETTE_WALL});
    for (size_t i = 0; i < batch.count; i++) {
        if (has_stair_mark(drawing, batch.cells[i])) {
            const StairMark mark = stair_mark(drawing, batch.cells[i]);
            const Vec2d head[] = {on_mark(mark, 0, -0.43), on_mark(mark, 0.24, -0.15),
                                  on_mark(mark, -0.24, -0.15)};
            path_add_polygon(builder, head, COUNT_OF(head));
        }
    }
    const double size = stair_mark_size(drawing);
    path_set_brush(builder, black_pen("stairs", 0.075 * size));
    for (size_t i = 0; i < batch.count; i++) {
        if (has_stair_mark(drawing, batch.cells[i])) {
            const char letter[] = {room_drawing_stair_letter(drawing, batch.cells[i]), '\0'};
            stroke_font_write(letter, on_mark(stair_mark(drawing, batch.cells[i]), 0, 0.16),
                              0.42 * size, (SegmentVisitor){path_add_segment, builder});
        }
    }
}

// A label is in the middle of its band, unless the entrance is there.
static Vec2d label_centre(const RoomDrawing *drawing, int32_t storey) {
    const Vec2d corner =
        vec2d_add_scaled(drawing->shown.least, room_drawing_shift(drawing, storey), 1);
    const double width = drawing->shown.most.x - drawing->shown.least.x;
    const DrawnEnd start =
        room_drawing_end(drawing, drawing->export->source->ends.start, END_START);
    const double entrance = storey == 0 && start.look == END_OPENED ? start.centre.x / width : 0;
    const double share = fabs(entrance - 0.5) > 0.25 ? 0.5 : entrance > 0.5 ? 0.2 : 0.8;
    return (Vec2d){corner.x + share * width,
                   corner.y - drawing->label_band + 0.6 * drawing->label_height};
}

void room_paint_labels_and_ends(const RoomDrawing *drawing, PathBuilder *builder) {
    path_set_brush(builder, black_pen("labels", drawing->label_height / 8));
    for (int32_t storey = 0; drawing->panel_count > 1 && storey < drawing->panel_count; storey++) {
        char label[24] = "";
        text_append(label, sizeof label, "STOREY %" PRId32, storey + 1);
        stroke_font_write(label, label_centre(drawing, storey), drawing->label_height,
                          (SegmentVisitor){path_add_segment, builder});
    }
    path_finish(builder);
    const Ends *ends = &drawing->export->source->ends;
    for (size_t i = 0; i < ends->goal_count; i++) {
        end_mark_show(builder->target, END_GOAL,
                      room_drawing_end(drawing, ends->goals[i], END_GOAL), drawing->export->flood);
    }
    end_mark_show(builder->target, END_START, room_drawing_end(drawing, ends->start, END_START),
                  drawing->export->flood);
    const RoomSide *fault = drawing->export->fault;
    if (fault && room_drawing_shows(drawing, fault->cell)) {
        const Footprint print = room_drawing_footprint(drawing, fault->cell);
        fault_mark_draw(builder->target,
                        fault->side == NO_DIRECTION
                            ? print.centre
                            : segment_point(footprint_side(&print, fault->side), 0.5),
                        drawing->pitch / 4);
    }
}

typedef struct {
    const RoomDrawing *drawing;
    PathBuilder *builder;
    SegmentRun route;
} Painter;

static bool paint_ground(void *context, RoomBatch batch, Error *error) {
    (void)error;
    const Painter *painter = context;
    room_paint_ground(painter->drawing, batch, painter->builder);
    return true;
}

static bool paint_walls(void *context, RoomBatch batch, Error *error) {
    const Painter *painter = context;
    path_set_brush(painter->builder, room_wall_brush(painter->drawing));
    return room_join_walls(painter->drawing, batch,
                           (SegmentVisitor){path_add_segment, painter->builder}, error);
}

static Direction find_door(const void *drawing, Cell cell, EndRole role) {
    return room_drawing_opening(drawing, cell, role);
}

static bool paint_all_walls(Painter *painter, Progress progress, Error *error) {
    const RoomDrawing *drawing = painter->drawing;
    if (drawing->view != VIEW_CUT) {
        return room_visit_batches(drawing, (RoomBatchVisitor){paint_walls, painter}, progress,
                                  error);
    }
    path_finish(painter->builder);
    return cut_outlines_draw(drawing->export, drawing, (DoorFinder){find_door, drawing},
                             painter->builder->target, progress, error);
}

static bool paint_stairs(void *context, RoomBatch batch, Error *error) {
    (void)error;
    const Painter *painter = context;
    room_paint_stairs(painter->drawing, batch, painter->builder);
    return true;
}

static void paint_waypoint(void *context, Waypoint waypoint) {
    Painter *painter = context;
    room_visit_route(painter->drawing, waypoint,
                     (SegmentVisitor){segment_run_add, &painter->route});
}

bool room_paint(const RoomDrawing *drawing, DrawTarget target, Error *error) {
    PathBuilder *builder = path_builder_create(target, error);
    Painter painter = {drawing, builder, {.visitor = {path_add_segment, builder}}};
    const Progress whole = drawing->export->progress;
    ProgressRange ground = {whole, 0, 0.2};
    ProgressRange walls = {whole, ground.to, 0.9};
    ProgressRange route = {whole, walls.to, 0.98};
    ProgressRange stairs = {whole, route.to, 1};
    bool ok = builder &&
              room_visit_batches(drawing, (RoomBatchVisitor){paint_ground, &painter},
                                 progress_in_range(&ground), error) &&
              paint_all_walls(&painter, progress_in_range(&walls), error);
    if (ok) {
        path_set_brush(builder, room_route_brush(drawing));
        ok = export_write_route(drawing->export, (RouteVisitor){paint_waypoint, &painter, NULL},
                                progress_in_range(&route), error);
        segment_run_flush(&painter.route);
    }
    ok = ok && room_visit_batches(drawing, (RoomBatchVisitor){paint_stairs, &painter},
                                  progress_in_range(&stairs), error);
    if (ok) {
        room_paint_labels_and_ends(drawing, builder);
    }
    free(builder);
    return ok;
}
