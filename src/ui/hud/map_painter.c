#include "ui/hud/map_painter.h"

#include "scene/palette.h"
#include "ui/hud/label.h"
#include "ui/hud/map_things.h"

#include <inttypes.h>

#define FAINT_ALPHA 90 // of the player, on a storey that they are not on
#define LEAST_NUMBERED_STOREY 40.0f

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

static bool is_on_storey_shown(const Pins *pins, Cell cell) {
    return map_view_shows_storey(pins->view, plan_storey(pins->view->plan, cell));
}

static bool pin_end(const Pins *pins, Cell cell, Colour colour) {
    const Point offset = pin_offset(pins, (Position){.cell = cell});
    const bool on_map = is_on_map(pins, offset) && is_on_storey_shown(pins, cell);
    if (on_map) {
        canvas_disc(pins->canvas, point_add(pins->middle, offset), pins->radius + 1.5f,
                    PIN_OUTLINE);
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
              direction_facing(toward), colour, PIN_OUTLINE);
}

// Storeys that lie side by side have their numbers at their top right corners, clear of the start.
static void number_storeys(const Pins *pins) {
    const MapView *view = pins->view;
    const double width = view->plan->patch.extent.most.x;
    const float points_a_unit = view->pixels_a_unit / pins->canvas->scale;
    if (view->storeys.count == 1 || (float)width * points_a_unit < LEAST_NUMBERED_STOREY) {
        return;
    }
    for (int32_t storey = 0; storey < view->storeys.count; storey++) {
        const Vec2d corner =
            vec2d_add_scaled(map_view_storey_corner(view, storey), (Vec2d){1, 0}, width);
        const Point offset =
            point_add(point_scale(vec2d_offset(map_view_middle(view), corner), points_a_unit),
                      (Point){-6, 6});
        const Point at = point_add(pins->middle, offset);
        if (is_on_map(pins, offset)) {
            canvas_disc(pins->canvas, at, 9, PIN_OUTLINE);
            canvas_text_centred(pins->canvas, (Point){at.x, at.y + 5}, TEXT_SMALL, TEXT_BRIGHT,
                                label("%" PRId32, storey + 1).text);
        }
    }
}

static Colour faint(Colour colour) {
    return (Colour){colour.red, colour.green, colour.blue, FAINT_ALPHA};
}

static void pin_player(const Pins *pins, Pose pose) {
    const Point offset = pin_offset(pins, pose.position);
    const float radius = glm_clamp(pins->radius + 2, 8, 22);
    if (!is_on_map(pins, offset)) {
        point_off_map(pins, (Point){0, 0}, offset, COLOUR_PLAYER);
    } else if (is_on_storey_shown(pins, pose.position.cell)) {
        pin_arrow(pins, offset, radius, pose.facing, COLOUR_PLAYER, COLOUR_CURRENT);
    } else {
        pin_arrow(pins, offset, radius, pose.facing, faint(COLOUR_PLAYER), (Colour){0});
    }
}

static void pin_ghost(const Pins *pins, Pose pose) {
    const Point offset = pin_offset(pins, pose.position);
    if (is_on_map(pins, offset) && is_on_storey_shown(pins, pose.position.cell)) {
        pin_arrow(pins, offset, fmaxf(pins->radius, 6), pose.facing, COLOUR_GHOST, PIN_OUTLINE);
    }
}

static float apothem_of(const MapView *view) {
    return view->detail.grid == NO_GRID ? view->plan->shape.tessellation->spacing / 2
                                        : geometries[view->detail.grid].apothem;
}

// A line from the route's last legal cell, and a cross where that leads.
static void pin_fault(const Pins *pins, ShownFault fault) {
    const Point from = pin_offset(pins, (Position){.cell = fault.from});
    const Point offset = pin_offset(pins, fault.at);
    const Point at = point_add(pins->middle, offset);
    const float size = fmaxf(0.8f * pins->radius, 5);
    if (!is_on_storey_shown(pins, fault.at.cell)) {
        return;
    }
    if (!is_on_map(pins, offset)) {
        point_off_map(pins, (Point){0, 0}, offset, COLOUR_FAULT);
        return;
    }
    if (is_on_map(pins, from) && is_on_storey_shown(pins, fault.from)) {
        canvas_line(pins->canvas, point_add(pins->middle, from), at, 0.3f * size, COLOUR_FAULT);
    }
    for (int32_t stroke = 0; stroke < 4; stroke++) {
        const bool is_rim = stroke < 2;
        const Point arm = {size, stroke % 2 ? size : -size};
        canvas_line(pins->canvas, point_sub(at, arm), point_add(at, arm),
                    0.55f * size + (is_rim ? 3.0f : 0), is_rim ? COLOUR_CURRENT : COLOUR_FAULT);
    }
}

void map_paint(Canvas *canvas, const Scene *scene, MapKind kind) {
    const MapView *view = &scene->maps[kind];
    const Ends *ends = &scene->source->ends;
    const Pose pose = scene->player;
    canvas_map(canvas, kind);
    const float scale = canvas->scale;
    const Point half_size = {view->box.width / 2 / scale, view->box.height / 2 / scale};
    const bool labelled = scene->map_labels[kind].count > 0;
    // Under a label, a pin is large enough to show round it.
    const float apothem = view->pixels_a_unit * apothem_of(view) / scale;
    const float radius = labelled ? 0.74f * apothem : glm_clamp(0.55f * apothem, 4, 14);
    const Pins pins = {canvas,
                       view,
                       {view->box.x / scale + half_size.x, view->box.y / scale + half_size.y},
                       half_size,
                       radius};
    number_storeys(&pins);
    pin_end(&pins, ends->start, COLOUR_START);
    bool goal_on_map = false;
    for (size_t i = 0; i < ends->goal_count; i++) {
        goal_on_map |= pin_end(&pins, ends->goals[i], COLOUR_GOAL);
    }
    const Point player = pin_offset(&pins, pose.position);
    const Position goal = {.cell = ends_nearest_goal(ends, pose.position.cell)};
    if (!goal_on_map && is_on_storey_shown(&pins, goal.cell)) {
        point_off_map(&pins, is_on_map(&pins, player) ? player : (Point){0, 0},
                      pin_offset(&pins, goal), COLOUR_GOAL);
    }
    map_things_paint(canvas, scene, kind, pins.radius);
    if (scene->has_ghost) {
        pin_ghost(&pins, scene->ghost);
    }
    // Under a label, the player's arrow on the start's disc would leave neither legible.
    if (!labelled || !cell_equal(pose.position.cell, ends->start)) {
        pin_player(&pins, pose);
    }
    if (scene->fault.is_shown) {
        pin_fault(&pins, scene->fault);
    }
    canvas_map_labels(canvas, kind);
}
