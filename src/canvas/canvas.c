#include "canvas/canvas.h"

#include "base/text.h"

#include <string.h>

void canvas_clear(Canvas *canvas, float scale) {
    canvas->scale = scale;
    canvas->origin = (Point){0, 0};
    canvas->count = 0;
}

// The origin is put on a whole pixel, so that edges stay crisp.
static void add(Canvas *canvas, CanvasShape shape) {
    if (!canvas->measuring && canvas->count < COUNT_OF(canvas->shapes)) {
        shape.box.x += roundf(canvas->origin.x * canvas->scale);
        shape.box.y += roundf(canvas->origin.y * canvas->scale);
        canvas->shapes[canvas->count++] = shape;
    }
}

static Box pixels_round(const Canvas *canvas, Point centre, float radius) {
    return box_scaled(box_round(centre, radius), canvas->scale);
}

void canvas_box(Canvas *canvas, Box box, float corner_radius, Colour colour) {
    add(canvas, (CanvasShape){SHAPE_BOX, box_in_pixels(box, canvas->scale), colour,
                              .corner_radius = corner_radius * canvas->scale});
}

void canvas_disc(Canvas *canvas, Point centre, float radius, Colour colour) {
    add(canvas, (CanvasShape){SHAPE_BOX, pixels_round(canvas, centre, radius), colour,
                              .corner_radius = radius * canvas->scale});
}

void canvas_arrow(Canvas *canvas, Point centre, float radius, float facing, Colour colour) {
    add(canvas,
        (CanvasShape){SHAPE_ARROW, pixels_round(canvas, centre, radius), colour, .facing = facing});
}

// Its box has a pixel to spare all round, for smooth edges.
void canvas_line(Canvas *canvas, Point from, Point to, float width, Colour colour) {
    const Point along = point_scale(point_sub(to, from), canvas->scale);
    const Point middle = point_along(point_scale(from, canvas->scale), along, 0.5f);
    const float height = width * canvas->scale + 2;
    const float length = point_length(along) + height;
    add(canvas, (CanvasShape){SHAPE_LINE,
                              {middle.x - length / 2, middle.y - height / 2, length, height},
                              colour,
                              .facing = atan2f(along.y, along.x)});
}

void canvas_map(Canvas *canvas, MapKind map) {
    add(canvas, (CanvasShape){SHAPE_MAP, .map = map});
}

void canvas_map_labels(Canvas *canvas, MapKind map) {
    add(canvas, (CanvasShape){SHAPE_MAP_LABELS, .map = map});
}

float canvas_text(Canvas *canvas, Point at, TextSize size, Colour colour, const char *text) {
    for (const char *end = text + strlen(text); text < end;) {
        const uint32_t character = text_take_character(&text, end);
        add(canvas, (CanvasShape){SHAPE_GLYPH,
                                  {at.x * canvas->scale, roundf(at.y * canvas->scale), 0, 0},
                                  colour,
                                  .glyph = {(uint8_t)size, (uint8_t)font_glyph(character)}});
        at.x += font_advance(&canvas->font, size, character);
    }
    return at.x;
}

void canvas_text_centred(Canvas *canvas, Point at, TextSize size, Colour colour, const char *text) {
    at.x -= canvas_text_width(canvas, size, text) / 2;
    canvas_text(canvas, at, size, colour, text);
}
