#include "render/map.h"

#define CORNER_RADIUS 10.0f

static void draw_box(MapPass pass, GLuint program, Box box) {
    const Screen screen = pass.scene->screen;
    uniform_vector4(program, "box", (vec4s){{box.x, box.y, box.width, box.height}});
    uniform_point(program, "screen_size", (Point){(float)screen.width, (float)screen.height});
    uniform_float(program, "corner_radius", CORNER_RADIUS * screen.scale);
    instances_draw(pass.single, NULL, 1);
}

static void draw_cells(MapPass pass, const MapView *view, const Overlay *overlay,
                       OverlayTextures *textures, const Cell *hovered, bool on_original) {
    const Box box = view->box;
    const float wall_pixels = map_view_wall_pixels(view);
    const Cell first = {overlay->extent.area.x, overlay->extent.area.y};

    // Whole pixels from the box's corner to a wall's side keep square walls crisp.
    const Point half_box = {box.width / 2, box.height / 2};
    const float to_side = 0.5f * view->pixels_a_unit + wall_pixels / 2;
    Point corner = point_sub(
        point_scale(geometry_point(view->detail.grid, first, view->centre), view->pixels_a_unit),
        half_box);
    corner = (Point){roundf(corner.x - to_side) + to_side, roundf(corner.y - to_side) + to_side};

    const int32_t lod = view->detail.lod;
    const Cell lit = hovered ? (Cell){(hovered->x >> lod) - first.x, (hovered->y >> lod) - first.y}
                             : (Cell){-1, -1};
    const GLuint program =
        programs_use(pass.programs, on_original ? PROGRAM_MAP_ON_ORIGINAL : PROGRAM_MAP);
    if (on_original) {
        original_texture_bind(pass.original, &pass.scene->source->picture, overlay->extent,
                              program);
        uniform_float(program, "shows_walls", pass.scene->shows_walls_on_original);
    }
    uniform_point(program, "hovered", (Point){(float)lit.x, (float)lit.y});
    overlay_textures_bind(textures, overlay, program);
    uniform_point(program, "centre",
                  point_scale(point_add(corner, half_box), 1 / view->pixels_a_unit));
    uniform_float(program, "shows_known_walls", overlay->shows_known_walls);
    uniform_colour(program, "known_colour", COLOUR_KNOWN_WALL);
    uniform_colour(program, "mistaken_colour", COLOUR_FAULT);
    uniform_float(program, "pixels_a_unit", view->pixels_a_unit);
    uniform_float(program, "wall_pixels", wall_pixels);
    uniform_colour(program, "backdrop", MAP_BACKDROP);
    draw_box(pass, program, box);
}

void map_texture_destroy(const MapTexture *texture) {
    glDeleteTextures(1, &texture->texture);
}

// Leaves the texture bound.
static void upload_changed_tiles(MapTexture *copy, const MapPicture *picture) {
    copy->texture = copy->texture ? copy->texture : texture_create(UNIT_PICTURE, FILTER_NEAREST);
    texture_bind(UNIT_PICTURE, copy->texture);
    if (copy->columns != picture->columns || copy->rows != picture->rows) {
        *copy = (MapTexture){copy->texture, picture->columns, picture->rows, 0};
        texture_fill(NULL, copy->columns * MAP_TILE_SIDE, copy->rows * MAP_TILE_SIDE);
    }
    for (int32_t slot = 0; slot < copy->columns * copy->rows; slot++) {
        if (picture->tiles[slot].revision > copy->revision) {
            glTexSubImage2D(GL_TEXTURE_2D, 0, slot % copy->columns * MAP_TILE_SIDE,
                            slot / copy->columns * MAP_TILE_SIDE, MAP_TILE_SIDE, MAP_TILE_SIDE,
                            GL_RGBA, GL_UNSIGNED_BYTE, picture->tiles[slot].pixels);
        }
    }
    copy->revision = picture->revision;
}

static void draw_picture(MapPass pass, MapKind kind) {
    const MapPicture *picture = &pass.scene->map_pictures[kind];
    const Box box = pass.scene->maps[kind].box;
    const int64_t tile = (int64_t)MAP_TILE_SIDE * picture->magnification;
    const Cell size = {picture->columns * tile, picture->rows * tile};
    const GLuint program = programs_use(pass.programs, PROGRAM_MAP_PICTURE);
    upload_changed_tiles(&pass.pictures[kind], picture);
    uniform_vector4(program, "shown",
                    (vec4s){{(float)(picture->scroll.x % size.x) / (float)size.x,
                             (float)(picture->scroll.y % size.y) / (float)size.y,
                             box.width / (float)size.x, box.height / (float)size.y}});
    draw_box(pass, program, box);
}

void map_draw(MapPass pass, MapKind kind) {
    const Scene *scene = pass.scene;
    const MapView *view = &scene->maps[kind];
    if (!plan_is_lattice(view->plan)) {
        draw_picture(pass, kind);
        return;
    }
    const Overlay *overlay = scene_overlay_of_map(scene, kind);
    const Variant variant = pass.programs->variant;
    pass.programs->variant =
        (variant & VARIANT_TERRAIN) | (view->detail.grid == GRID_HEX ? VARIANT_HEX : 0) |
        (overlay->has_marks ? VARIANT_OVERLAY : 0) |
        (overlay->shows_trail || overlay->hides_unexplored || overlay->shows_known_walls
             ? VARIANT_TRAIL
             : 0);
    draw_cells(pass, view, overlay,
               kind == MAP_MINI ? pass.near_textures : &pass.map_textures[map_lane(kind)],
               kind == MAP_FULL && scene->has_highlight ? &scene->highlight : NULL,
               kind >= MAP_FULL && scene->shows_original &&
                   original_texture_load(pass.original, scene->source));
    pass.programs->variant = variant;
}

Box map_opaque_box(const Scene *scene, MapKind kind) {
    return box_inset(scene->maps[kind].box, ceilf(CORNER_RADIUS * scene->screen.scale * 0.3f) + 1);
}
