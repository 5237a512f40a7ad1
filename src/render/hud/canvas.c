#include "render/hud/canvas.h"

#include "render/texture.h"

#include <string.h>

typedef enum { SHAPE_BOX, SHAPE_ARROW, SHAPE_GLYPH } ShapeKind;

void canvas_create(Canvas *canvas, Programs *programs) {
    *canvas = (Canvas){.programs = programs, .instances = instances_create(sizeof(CanvasShape))};
}

void canvas_destroy(const Canvas *canvas) {
    font_destroy(&canvas->font);
    instances_destroy(&canvas->instances);
}

void canvas_draw_in(Canvas *canvas, Box box) {
    canvas->origin = (Point){box.x, box.y};
    canvas->width = box.width;
    canvas->height = box.height;
}

void canvas_draw_anywhere(Canvas *canvas) {
    const Screen screen = canvas->screen;
    canvas_draw_in(canvas, (Box){0, 0, (float)screen.width / screen.scale,
                                 (float)screen.height / screen.scale});
}

bool canvas_begin(Canvas *canvas, Screen screen, Error *error) {
    canvas->screen = screen;
    canvas_draw_anywhere(canvas);
    return font_prepare(&canvas->font, screen.scale, error);
}

void canvas_flush(Canvas *canvas) {
    if (canvas->shape_count == 0) {
        return;
    }
    uniform_point(programs_use(canvas->programs, PROGRAM_CANVAS), "screen_size",
                  (Point){(float)canvas->screen.width, (float)canvas->screen.height});
    texture_bind(UNIT_PICTURE, canvas->font.atlas);
    instances_draw(&canvas->instances, canvas->shapes, canvas->shape_count);
    canvas->shape_count = 0;
}

// The corners are in pixels.
static CanvasShape *add(Canvas *canvas, ShapeKind kind, Point least, Point most, Colour colour) {
    if (canvas->shape_count == COUNT_OF(canvas->shapes)) {
        canvas_flush(canvas);
    }
    const Point corner = {roundf(canvas->origin.x * canvas->screen.scale),
                          roundf(canvas->origin.y * canvas->screen.scale)};
    const vec3s rgb = colour_vector(colour);
    CanvasShape *shape = &canvas->shapes[canvas->shape_count++];
    *shape = (CanvasShape){
        .centre = point_along(corner, point_add(least, most), 0.5f),
        .half_size = point_scale(point_sub(most, least), 0.5f),
        .colour = {rgb.x, rgb.y, rgb.z, (float)colour.alpha / 255},
        .kind = (float)kind,
    };
    return shape;
}

static CanvasShape *add_round(Canvas *canvas, ShapeKind kind, Point centre, float radius,
                              Colour colour) {
    const float scale = canvas->screen.scale;
    const Point reach = {radius, radius};
    return add(canvas, kind, point_scale(point_sub(centre, reach), scale),
               point_scale(point_add(centre, reach), scale), colour);
}

void canvas_box(Canvas *canvas, Box box, float corner_radius, Colour colour) {
    const float scale = canvas->screen.scale;
    const Point least = {roundf(box.x * scale), roundf(box.y * scale)};
    const Point most = {roundf((box.x + box.width) * scale), roundf((box.y + box.height) * scale)};
    add(canvas, SHAPE_BOX, least, most, colour)->corner_radius = corner_radius * scale;
}

void canvas_disc(Canvas *canvas, Point centre, float radius, Colour colour) {
    add_round(canvas, SHAPE_BOX, centre, radius, colour)->corner_radius =
        radius * canvas->screen.scale;
}

void canvas_arrow(Canvas *canvas, Point centre, float radius, float facing, Colour colour) {
    add_round(canvas, SHAPE_ARROW, centre, radius, colour)->angle = facing;
}

float canvas_text(Canvas *canvas, Point at, TextSize size, Colour colour, const char *text) {
    Point pen = {at.x * canvas->screen.scale, roundf(at.y * canvas->screen.scale)};
    for (const char *end = text + strlen(text); text < end;) {
        const stbtt_aligned_quad quad =
            font_place(&canvas->font, size, text_take_character(&text, end), &pen.x, pen.y);
        CanvasShape *shape =
            add(canvas, SHAPE_GLYPH, (Point){quad.x0, quad.y0}, (Point){quad.x1, quad.y1}, colour);
        memcpy(shape->glyph, (float[]){quad.s0, quad.t0, quad.s1, quad.t1}, sizeof shape->glyph);
    }
    return pen.x / canvas->screen.scale;
}

void canvas_text_centred(Canvas *canvas, Point at, TextSize size, Colour colour, const char *text) {
    at.x -= canvas_text_width(canvas, size, text) / 2;
    canvas_text(canvas, at, size, colour, text);
}

float canvas_text_width(const Canvas *canvas, TextSize size, const char *text) {
    float pen = 0;
    for (const char *end = text + strlen(text); text < end;) {
        font_place(&canvas->font, size, text_take_character(&text, end), &pen, 0);
    }
    return pen / canvas->screen.scale;
}
