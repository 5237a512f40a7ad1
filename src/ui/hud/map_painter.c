#include "ui/hud/map_painter.h"

#include "scene/palette.h"

#define OUTLINE ((Colour){12, 14, 18, 255})

// Pins are placed in points, from the middle of the map.
typedef struct {
    Canvas *canvas;
    const MapView *view;
    Point middle, half_size;
    float radius;
} Pins;

static Point pin_offset(const Pins *pins, Position position) {
    return point_sub(point_scale(map_view_pixel(pins->view, position), 1 / pins->canvas->scale),
                     pins->middle);
}

static bool is_on_map(const Pins *pins, Point offset) {
    return fabsf(offset.x) <= pins->half_size.x && fabsf(offset.y) <= pins->half_size.y;
}

static bool pin_end(const Pins *pins, Cell cell, Colour colour) {
    const Point offset = pin_offset(pins, (Position){.cell = cell});
    const bool on_map = is_on_map(pins, offset);
    if (on_map) {
        canvas_disc(pins->canvas, point_add(pins->middle, offset), pins->radius + 1.5f, OUTLINE);
        canvas_disc(pins->canvas, point_add(pins->middle, offset), pins->radius, colour);
    }
    return on_map;
}

static void pin_arrow(const Pins *pins, Point offset, float radius, float facing, Colour colour,
                      Colour outline) {
    canvas_arrow(pins->canvas, point_add(pins->middle, offset), radius + 3, facing, outline);
    canvas_arrow(pins->canvas, point_add(pins->middle, offset), radius, facing, colour);
}

// An arrow where the line to something far off leaves the map.
static void point_off_map(const Pins *pins, Point from, Point to, Colour colour) {
    const float inset = 11;
    const Point toward = point_sub(to, from);
    const float across = (copysignf(pins->half_size.x - inset, toward.x) - from.x) / toward.x;
    const float down = (copysignf(pins->half_size.y - inset, toward.y) - from.y) / toward.y;
    pin_arrow(pins, point_along(from, toward, fminf(fabsf(across), fabsf(down))), 7,
              direction_facing(toward), colour, OUTLINE);
}

void map_paint(Canvas *canvas, const Scene *scene, MapKind kind) {
    const MapView *view = &scene->maps[kind];
    const Ends *ends = &scene->source->ends;
    const Pose pose = scene->player;
    canvas_map(canvas, kind);
    const float scale = canvas->scale;
    const Point half_size = {view->box.width / 2 / scale, view->box.height / 2 / scale};
    const Pins pins = {
        canvas,
        view,
        {view->box.x / scale + half_size.x, view->box.y / scale + half_size.y},
        half_size,
        glm_clamp(view->pixels_a_unit * geometries[view->detail.grid].apothem * 0.55f / scale, 4,
                  14)};
    pin_end(&pins, ends->start, COLOUR_START);
    bool goal_on_map = false;
    for (size_t i = 0; i < ends->goal_count; i++) {
        goal_on_map |= pin_end(&pins, ends->goals[i], COLOUR_GOAL);
    }
    const Point player = pin_offset(&pins, pose.position);
    const bool player_on_map = is_on_map(&pins, player);
    if (!goal_on_map) {
        const Position goal = {.cell = ends_nearest_goal(ends, pose.position.cell)};
        point_off_map(&pins, player_on_map ? player : (Point){0, 0}, pin_offset(&pins, goal),
                      COLOUR_GOAL);
    }
    if (player_on_map) {
        pin_arrow(&pins, player, fmaxf(pins.radius + 2, 8), pose.facing, COLOUR_PLAYER,
                  COLOUR_CURRENT);
    } else {
        point_off_map(&pins, (Point){0, 0}, player, COLOUR_PLAYER);
    }
}
