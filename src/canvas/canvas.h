// A list of the flat shapes, glyphs and maps that go over the picture, in the order to draw them.
// The interface fills it, measuring in points, and the renderer reads it, in pixels.
#pragma once

#include "canvas/box.h"
#include "canvas/colour.h"
#include "canvas/font.h"

// shaders/canvas.frag knows the first four by number.
typedef enum { SHAPE_BOX, SHAPE_ARROW, SHAPE_GLYPH, SHAPE_LINE, SHAPE_MAP } ShapeKind;

typedef enum { MAP_MINI, MAP_FULL, MAP_REVIEW, MAP_COUNT } MapKind;

typedef struct {
    ShapeKind kind;
    Box box; // a glyph has only x and y, on its baseline
    Colour colour;
    union {
        float corner_radius;
        float facing; // of an arrow; or how far a line's box is turned
        struct {
            uint8_t size, index; // a TextSize, and a font_glyph()
        } glyph;
        MapKind map;
    };
} CanvasShape;

typedef struct {
    Font font;
    float scale;    // pixels a point
    Point origin;   // in points; shapes are placed from here
    bool measuring; // then nothing is added, and the calls only say how much room text takes
    size_t count;
    CanvasShape shapes[4096]; // about twice what the fullest screen has
} Canvas;

void canvas_clear(Canvas *canvas, float scale);

void canvas_box(Canvas *canvas, Box box, float corner_radius, Colour colour);
void canvas_disc(Canvas *canvas, Point centre, float radius, Colour colour);
void canvas_arrow(Canvas *canvas, Point centre, float radius, float facing, Colour colour);
void canvas_line(Canvas *canvas, Point from, Point to, float width, Colour colour);

// One of the scene's maps, which knows its own box.
void canvas_map(Canvas *canvas, MapKind map);

// `at` is on the baseline. Returns the x at which the text ends.
float canvas_text(Canvas *canvas, Point at, TextSize size, Colour colour, const char *text);
void canvas_text_centred(Canvas *canvas, Point at, TextSize size, Colour colour, const char *text);

static inline float canvas_text_width(const Canvas *canvas, TextSize size, const char *text) {
    return font_text_width(&canvas->font, size, text);
}
