#include "render/map.h"

#define CORNER_RADIUS 10.0f

static void draw_cells(MapPass pass, const MapView *view, const Overlay *overlay,
                       OverlayTextures *textures, const Cell *hovered) {
    const Screen screen = pass.scene->screen;
    const Box box = view->box;
    const float wall_pixels =
        !view->detail.has_walls ? 0 : fmaxf(roundf(view->pixels_a_unit * 0.14f), 1);
    const Cell first = {overlay->extent.area.x, overlay->extent.area.y};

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
    const GLuint program = programs_use(pass.programs, PROGRAM_MAP);
    uniform_point(program, "hovered", (Point){(float)lit.x, (float)lit.y});
    overlay_textures_bind(textures, overlay, program);
    glUniform4f(glGetUniformLocation(program, "box"), box.x, box.y, box.width, box.height);
    uniform_point(program, "screen_size", (Point){(float)screen.width, (float)screen.height});
    uniform_point(program, "centre",
                  point_scale(point_add(corner, half_box), 1 / view->pixels_a_unit));
    uniform_float(program, "pixels_a_unit", view->pixels_a_unit);
    uniform_float(program, "wall_pixels", wall_pixels);
    uniform_float(program, "corner_radius", CORNER_RADIUS * screen.scale);
    uniform_colour(program, "backdrop", MAP_BACKDROP);
    instances_draw(pass.single, NULL, 1);
}

void map_draw(MapPass pass, MapKind kind) {
    const Scene *scene = pass.scene;
    const MapView *view = &scene->maps[kind];
    const Overlay *overlay = kind == MAP_MINI ? &scene->near_overlay : &scene->map_overlay;
    const Variant variant = pass.programs->variant;
    pass.programs->variant =
        (variant & VARIANT_TERRAIN) | (view->detail.grid == GRID_HEX ? VARIANT_HEX : 0) |
        (overlay->has_marks ? VARIANT_OVERLAY : 0) |
        (overlay->shows_trail || overlay->hides_unexplored ? VARIANT_TRAIL : 0);
    draw_cells(pass, view, overlay, kind == MAP_MINI ? pass.near_textures : pass.map_textures,
               kind == MAP_FULL && scene->has_highlight ? &scene->highlight : NULL);
    pass.programs->variant = variant;
}

Box map_opaque_box(const Scene *scene, MapKind kind) {
    return box_inset(scene->maps[kind].box, ceilf(CORNER_RADIUS * scene->screen.scale * 0.3f) + 1);
}
