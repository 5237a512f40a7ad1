#include "formats/pixels/room_style.h"

#include "base/memory.h"
#include "formats/pixels/rasteriser.h"
#include "formats/rooms/room_paint.h"

#include <stdlib.h>

// Gaps at bridges and the letters of stairs need more pixels than plain walls do.
enum { LEAST_DEFAULT_SCALE = 4, LEAST_DEFAULT_SCALE_WITH_LEVELS = 12 };

typedef struct {
    uint8_t index; // in the palette; 0 for a cell that is off the route
    uint8_t back : 4, onward : 4;
} RouteMark;

struct RoomStyle {
    RoomDrawing drawing;
    Rect frame;
    Vec2d origin;
    double zoom;
    RouteMark *route; // one for each cell index, or NULL
};

static void mark_waypoint(void *context, Waypoint waypoint) {
    RoomStyle *style = context;
    style->route[plan_index(style->drawing.plan, waypoint.cell)] = (RouteMark){
        palette_route_index(waypoint.progress), waypoint.back & 7U, waypoint.onward & 7U};
}

static double in_whole_pixels(const RoomStyle *style, double length) {
    return length > 0 ? fmax(round(length * style->zoom), 1) / style->zoom : 0;
}

// As on the lattices, a cell is two blocks across, and there is half a cell of margin.
static void choose_scale(RoomStyle *style) {
    RoomDrawing *drawing = &style->drawing;
    const Extent view = extent_grown(room_drawing_extent(drawing), drawing->pitch / 2);
    const Vec2d size = vec2d_add_scaled(view.most, view.least, -1);
    const double blocks = 2 * fmax(size.x, size.y) / drawing->pitch;
    const int64_t usual =
        clamp_i64((int64_t)ceil(DEFAULT_PICTURE_SIDE / blocks),
                  drawing->plan->levels > 1 ? LEAST_DEFAULT_SCALE_WITH_LEVELS : LEAST_DEFAULT_SCALE,
                  LARGEST_DEFAULT_SCALE);
    const int64_t scale = drawing->export->scale ? drawing->export->scale : usual;
    style->zoom = 2 * (double)scale / drawing->pitch;
    style->frame = (Rect){0, 0, llround(size.x * style->zoom), llround(size.y * style->zoom)};
    drawing->wall_thickness = in_whole_pixels(style, drawing->wall_thickness);
    drawing->inset = fmin(in_whole_pixels(style, drawing->inset), drawing->pitch / 4);
    // A line of odd thickness is crisp only when it runs through the middle of pixels.
    const double nudge = llround(drawing->wall_thickness * style->zoom) % 2 ? 0.5 : 0;
    style->origin = (Vec2d){round(-view.least.x * style->zoom) - nudge,
                            round(-view.least.y * style->zoom) - nudge};
}

static bool mark_route(RoomStyle *style, Error *error) {
    const Export *export = style->drawing.export;
    style->route = memory_zeroed((uint64_t)style->drawing.maze->index_count, sizeof *style->route);
    return style->route ? export_visit_route(export, export->source->bounds,
                                             (RouteVisitor){mark_waypoint, style, NULL}, error)
                        : FAIL_NO_MEMORY(error);
}

RoomStyle *room_style_create(const Export *export, Error *error) {
    RoomStyle *style = calloc(1, sizeof *style);
    if (!(style ? room_drawing_create(&style->drawing, export, VIEW_PRINTED, error)
                : FAIL_NO_MEMORY(error)) ||
        (export->with_route && !mark_route(style, error))) {
        room_style_destroy(style);
        return NULL;
    }
    choose_scale(style);
    return style;
}

void room_style_destroy(RoomStyle *style) {
    if (style) {
        room_drawing_destroy(&style->drawing);
        free(style->route);
        free(style);
    }
}

Rect room_style_frame(const RoomStyle *style) {
    return style->frame;
}

typedef struct {
    const RoomDrawing *drawing;
    Cell *cells;
    size_t count, capacity;
    bool out_of_memory;
} FoundRooms;

static void add_room(void *context, Cell cell) {
    FoundRooms *found = context;
    if (!room_drawing_shows(found->drawing, cell)) {
        return;
    }
    if (RESERVE(found->cells, found->count, found->capacity)) {
        found->cells[found->count++] = cell;
    } else {
        found->out_of_memory = true;
    }
}

static FoundRooms find_rooms(const RoomStyle *style, Rect pixels) {
    const RoomDrawing *drawing = &style->drawing;
    const Vec2d least = {((double)pixels.x - style->origin.x) / style->zoom,
                         ((double)pixels.y - style->origin.y) / style->zoom};
    const Vec2d size = {(double)pixels.width / style->zoom, (double)pixels.height / style->zoom};
    const double reach = ROOM_REACH + drawing->wall_thickness + 1 / style->zoom;
    FoundRooms found = {.drawing = drawing};
    for (int32_t level = 0; level < drawing->plan->levels; level++) {
        const Vec2d corner = vec2d_add_scaled(least, room_drawing_shift(drawing, level), -1);
        const Extent part =
            extent_grown((Extent){corner, vec2d_add_scaled(corner, size, 1)}, reach);
        const Extent shown = drawing->shown;
        if (part.least.x < shown.most.x && shown.least.x < part.most.x &&
            part.least.y < shown.most.y && shown.least.y < part.most.y) {
            plan_visit(drawing->plan, level, part, (CellVisitor){add_room, &found});
        }
    }
    return found;
}

static void paint_route(const RoomStyle *style, RoomBatch rooms, PathBuilder *builder) {
    Brush brush = room_route_brush(&style->drawing);
    for (size_t i = 0; style->route && i < rooms.count; i++) {
        const RouteMark mark = style->route[plan_index(style->drawing.plan, rooms.cells[i])];
        if (mark.index) {
            brush.index = mark.index;
            path_set_brush(builder, brush);
            room_visit_route(&style->drawing, (Waypoint){rooms.cells[i], mark.back, mark.onward, 0},
                             (SegmentVisitor){path_add_segment, builder});
        }
    }
}

static void paint_rooms(const RoomStyle *style, RoomBatch rooms, PathBuilder *builder) {
    const RoomDrawing *drawing = &style->drawing;
    room_paint_ground(drawing, rooms, builder);
    path_set_brush(builder, room_wall_brush(drawing));
    for (size_t i = 0; i < rooms.count; i++) {
        room_visit_walls(drawing, rooms.cells[i], (SegmentVisitor){path_add_segment, builder});
    }
    paint_route(style, rooms, builder);
    room_paint_stairs(drawing, rooms, builder);
    room_paint_labels_and_ends(drawing, builder);
}

bool room_style_paint(const RoomStyle *style, Rect pixels, uint8_t *indices, int64_t pitch,
                      Error *error) {
    for (int64_t row = 0; row < pixels.height; row++) {
        memset(&indices[row * pitch], PALETTE_FLOOR, (size_t)pixels.width);
    }
    Rasteriser rasteriser = {pixels, indices, pitch, style->origin, style->zoom};
    PathBuilder *builder = path_builder_create((DrawTarget){rasteriser_draw, &rasteriser}, error);
    const FoundRooms found = find_rooms(style, pixels);
    const bool ok = builder && (!found.out_of_memory || FAIL_NO_MEMORY(error));
    if (ok) {
        paint_rooms(style, (RoomBatch){found.cells, found.count}, builder);
    }
    free(found.cells);
    free(builder);
    return ok;
}
