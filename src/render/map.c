#include "render/map.h"

#define CORNER_RADIUS 10.0f
#define OUTLINE ((Colour){12, 14, 18, 255})

static void draw_cells(const Canvas *canvas, const Instances *single, const MapView *view,
                       const Sheet *sheet, SheetTextures *textures, const Cell *hovered) {
    const Box box = view->box;
    const float wall_pixels =
        !view->detail.has_walls ? 0 : fmaxf(roundf(view->pixels_a_unit * 0.14f), 1);
    const Cell first = {sheet->plan.area.x, sheet->plan.area.y};

    // Whole pixels from the box's corner to a wall's side keep square walls crisp.
    const Point half_box = {box.width / 2, box.height / 2};
    const float to_side = 0.5f * view->pixels_a_unit + wall_pixels / 2;
    Point corner = point_sub(
        point_scale(geometry_point(view->detail.grid, first, view->centre), view->pixels_a_unit),
        half_box);
    corner = (Point){roundf(corner.x - to_side) + to_side, roundf(corner.y - to_side) + to_side};

    const int32_t level = view->detail.level;
    const Cell lit = hovered
                         ? (Cell){(hovered->x >> level) - first.x, (hovered->y >> level) - first.y}
                         : (Cell){-1, -1};
    const GLuint program = programs_use(canvas->programs, PROGRAM_MAP);
    uniform_point(program, "hovered", (Point){(float)lit.x, (float)lit.y});
    sheet_textures_bind(textures, sheet, program);
    glUniform4f(glGetUniformLocation(program, "box"), box.x, box.y, box.width, box.height);
    uniform_point(program, "screen_size",
                  (Point){(float)canvas->screen.width, (float)canvas->screen.height});
    uniform_point(program, "centre",
                  point_scale(point_add(corner, half_box), 1 / view->pixels_a_unit));
    uniform_float(program, "pixels_a_unit", view->pixels_a_unit);
    uniform_float(program, "wall_pixels", wall_pixels);
    uniform_float(program, "corner_radius", CORNER_RADIUS * canvas->screen.scale);
    uniform_colour(program, "backdrop", MAP_BACKDROP);
    instances_draw(single, NULL, 1);
}

// The markers are placed in points, from the middle of the map.
typedef struct {
    Canvas *canvas;
    const MapView *view;
    Point middle, half_size;
    float radius;
} Pins;

static Point pin_offset(const Pins *pins, Position position) {
    return point_sub(
        point_scale(map_view_pixel(pins->view, position), 1 / pins->canvas->screen.scale),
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

static void draw_pins(Canvas *canvas, const MapView *view, Pose pose, const Ends *ends) {
    const float scale = canvas->screen.scale;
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

void map_draw(Canvas *canvas, const Instances *single, Map map) {
    Programs *programs = canvas->programs;
    const Variant variant = programs->variant;
    const bool overlaid = variant & VARIANT_OVERLAY || map.sheet->plan.reviews_run;
    canvas_flush(canvas);
    programs->variant =
        (variant & ~(Variant)(VARIANT_HEX | VARIANT_FOOTPRINTS)) |
        (map.view->detail.grid == GRID_HEX ? VARIANT_HEX : 0) | (overlaid ? VARIANT_OVERLAY : 0) |
        (map.sheet->shows_trail || map.sheet->hides_unexplored ? VARIANT_FOOTPRINTS : 0);
    draw_cells(canvas, single, map.view, map.sheet, map.textures, map.hovered);
    programs->variant = variant;
    draw_pins(canvas, map.view, map.player, &map.sheet->source->ends);
}

Box map_opaque_box(const MapView *view, Screen screen) {
    const float inset = ceilf(CORNER_RADIUS * screen.scale * 0.3f) + 1;
    const Box box = view->box;
    return (Box){box.x + inset, box.y + inset, fmaxf(box.width - 2 * inset, 0),
                 fmaxf(box.height - 2 * inset, 0)};
}
