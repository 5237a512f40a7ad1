#include "ui/hud/pen_painter.h"

#define SIDE_COLOUR ((Colour){120, 180, 255, 230})
#define BRUSH_COLOUR ((Colour){120, 180, 255, 110})

static Point point_of(const Canvas *canvas, const MapView *map, Position position) {
    return point_scale(map_view_pixel(map, position), 1 / canvas->scale);
}

static void paint_side(Canvas *canvas, const MapView *map, RoomSide side) {
    const Room room = plan_room(map->plan, side.cell, side.cell);
    const Edge edge = room_edge(&room, side.side);
    const int32_t pieces = edge_piece_count(edge);
    const float width = fmaxf(map_view_wall_pixels(map) / canvas->scale, 2);
    Point from = point_of(canvas, map, (Position){side.cell, edge.from});
    for (int32_t i = 1; i <= pieces; i++) {
        const Point to = point_of(
            canvas, map, (Position){side.cell, edge_point(edge, (float)i / (float)pieces)});
        canvas_line(canvas, from, to, width, SIDE_COLOUR);
        from = to;
    }
}

void pen_paint(Canvas *canvas, const UiContext *context) {
    const MapView *map = &context->scene->maps[MAP_FULL];
    const Source *source = game_source(context->game);
    const Tool tool = context->game->editor.tool;
    RoomSide side;
    if (!context->has_pen) {
        return;
    }
    if (!tool_works_on_sides(tool, source)) {
        const float cells = (float)stroke_brush_radius(source, tool) + 0.5f;
        canvas_disc(canvas, point_of(canvas, map, (Position){.cell = context->pen.cell}),
                    cells * (float)map->column_pixels / canvas->scale, BRUSH_COLOUR);
    } else if (stroke_side_at(source, context->pen, &side)) {
        paint_side(canvas, map, side);
    }
}
