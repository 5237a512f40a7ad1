#include "ui/hud/map_things.h"

#include "scene/palette.h"
#include "ui/hud/label.h"
#include "ui/hud/thing_icons.h"

#define SPENT_SHADE 150   // 255ths of its colour, for where a key was
#define LEAST_DETAIL 4.0f // points a unit; below that, only keys, gates and the pursuer show

typedef struct {
    Canvas *canvas;
    const MapView *view;
    const Overlay *overlay;
    const ThingsView *things;
    float unit, radius; // in points
} Painter;

static bool is_explored(const Overlay *overlay, Cell cell) {
    if (!plan_is_lattice(overlay->source->plan)) {
        return overlay_room_marks(overlay, cell).trail.explored;
    }
    const int64_t texel = overlay_texel_of(overlay, cell);
    return texel >= 0 && overlay->trail[texel].explored;
}

// Tiles are explored in thin lines, so any within a unit will do.
static bool is_known(const Painter *painter, Cell cell) {
    const Rect near = rect_grown(rect_of_cell(cell), painter->view->plan->cells_a_unit / 2);
    bool known = !painter->overlay->hides_unexplored;
    for (int64_t n = 0; !known && n < near.width * near.height; n++) {
        known =
            is_explored(painter->overlay, (Cell){near.x + n % near.width, near.y + n / near.width});
    }
    return known;
}

// False unless it is on the map, at least `margin` points from the edge.
static bool locate(const Painter *painter, Position position, float margin, Point *point) {
    const MapView *view = painter->view;
    const float scale = painter->canvas->scale;
    const Point pixel = map_view_pixel(view, position);
    *point = point_scale(pixel, 1 / scale);
    return box_contains(box_inset(view->box, margin * scale), pixel) &&
           map_view_shows_storey(view, plan_storey(view->plan, position.cell)) &&
           is_known(painter, position.cell);
}

static Colour faded(Colour colour, float alpha) {
    return (Colour){colour.red, colour.green, colour.blue, (uint8_t)alpha};
}

static void paint_chalk(const Painter *painter) {
    const ChalkMarks *chalk = painter->things->chalk;
    const float size = glm_clamp(0.13f * painter->unit, 2, 6);
    for (size_t i = 0; i < chalk->count; i++) {
        const ChalkMark mark = chalk->items[i];
        Point at;
        if (locate(painter, mark.at, 2 * size, &at)) {
            at = point_along(at, facing_direction(mark.facing), size);
            for (int32_t way = -1; way <= 1; way += 2) {
                const Point arm = {size, size * (float)way};
                canvas_line(painter->canvas, point_sub(at, arm), point_add(at, arm), 0.55f * size,
                            COLOUR_CURRENT);
            }
        }
    }
}

static void paint_search(const Painter *painter) {
    const ThingsView *things = painter->things;
    const FloorPlan *plan = painter->view->plan;
    const float size = 0.3f * painter->unit;
    Point at;
    SearchMark mark;
    for (size_t cursor = things->first_searched;
         things_view_next_search_mark(things, plan, &cursor, &mark);) {
        if (locate(painter, (Position){.cell = mark.cell}, size, &at)) {
            canvas_disc(painter->canvas, at, size * (1 - 0.5f * mark.age),
                        faded(COLOUR_PURSUER, 200 * (1 - mark.age)));
        }
    }
    Pose prints[MOST_PAW_PRINTS];
    const size_t count = things_view_paw_prints(things, plan, prints);
    for (size_t i = 0; i < count; i++) {
        if (locate(painter, prints[i].position, size, &at)) {
            canvas_arrow(painter->canvas, at, fmaxf(0.7f * size, 3), prints[i].facing,
                         COLOUR_PURSUER);
        }
    }
}

static void paint_fence(const Painter *painter, Fence fence, const Emblem *emblem, bool open) {
    Canvas *canvas = painter->canvas;
    const float radius = 0.9f * painter->radius;
    Point from;
    Point to;
    if (!locate(painter, (Position){fence.cell, fence.edge.from}, 2, &from) ||
        !locate(painter, (Position){fence.cell, fence.edge.to}, 2, &to)) {
        return;
    }
    const Point middle = point_scale(point_add(from, to), 0.5f);
    if (open) {
        canvas_disc(canvas, from, 0.4f * radius, emblem->colour);
        canvas_disc(canvas, to, 0.4f * radius, emblem->colour);
        return;
    }
    canvas_line(canvas, from, to, 0.6f * radius + 2, PIN_OUTLINE);
    canvas_line(canvas, from, to, 0.6f * radius, emblem->colour);
    canvas_disc(canvas, middle, radius + 3.2f, PIN_OUTLINE);
    canvas_disc(canvas, middle, radius + 2.2f, emblem->colour);
    icon_emblem(canvas, middle, radius, emblem, PIN_OUTLINE);
}

static void paint_key(const Painter *painter, Cell cell, const Emblem *emblem, bool taken) {
    const float radius = 0.8f * painter->radius;
    Point at;
    if (!locate(painter, (Position){.cell = cell}, radius, &at)) {
        return;
    }
    if (taken) {
        icon_emblem(painter->canvas, at, radius, emblem,
                    colour_mix(PIN_OUTLINE, emblem->colour, SPENT_SHADE));
        return;
    }
    canvas_box(painter->canvas,
               (Box){at.x - 2 * radius - 2, at.y - radius - 2, 4 * radius + 4, 2 * radius + 4},
               radius + 2, PIN_OUTLINE);
    icon_key(painter->canvas, at, radius, emblem, emblem->colour);
}

void map_things_paint(Canvas *canvas, const Scene *scene, MapKind kind, float pin_radius) {
    const MapView *view = &scene->maps[kind];
    const ThingsView *things = &scene->things;
    const Painter painter = {canvas,
                             view,
                             scene_overlay_of_map(scene, kind),
                             things,
                             view->detail.lod > 0 ? 0 : view->pixels_a_unit / canvas->scale,
                             glm_clamp(1.25f * pin_radius, 5, 11)};
    const bool live = kind != MAP_REVIEW;
    if (painter.unit >= LEAST_DETAIL) {
        paint_chalk(&painter);
        if (live && things->pursuer) {
            paint_search(&painter);
        }
    }
    for (size_t number = 0; number < things->gate_count; number++) {
        const GateView *gate = &things->gates[number];
        for (size_t i = 0; i < gate->fence_count; i++) {
            paint_fence(&painter, gate->fences[i], &emblems[number], gate->opened > 0);
        }
        paint_key(&painter, gate->key, &emblems[number], gate->taken > 0);
    }
    Point at;
    if (live && things->pursuer && locate(&painter, things->pursuer_pose.position, 4, &at)) {
        icon_pursuer(canvas, at, painter.radius + 2, things->pursuer->state == PURSUER_ASLEEP);
    }
}
