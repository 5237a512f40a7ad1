// A list of the flat shapes, glyphs and maps that go over the picture, in the order to draw them.
// The interface fills it, measuring in points, and the renderer reads it, in pixels.
#pragma once

#include "canvas/box.h"
#include "canvas/colour.h"
#include "canvas/font.h"

// shaders/canvas.frag knows the first four by number.
typedef enum {
    SHAPE_BOX,
    SHAPE_ARROW,
    SHAPE_GLYPH,
    SHAPE_LINE,
    SHAPE_MAP,
    SHAPE_MAP_LABELS
} ShapeKind;

// In a race, the full map shows the first lane, and each of its rivals has a map beside that.
enum { RIVAL_MAPS = 3 };
typedef enum { MAP_MINI, MAP_REVIEW, MAP_FULL, MAP_COUNT = MAP_FULL + 1 + RIVAL_MAPS } MapKind;

static inline MapKind map_of_lane(size_t lane) {
    return (MapKind)(MAP_FULL + lane);
}

static inline size_t map_lane(MapKind map) {
    return map > MAP_FULL ? (size_t)(map - MAP_FULL) : 0;
}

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
// What is written in that map's cells.
void canvas_map_labels(Canvas *canvas, MapKind map);

// `at` is on the baseline. Returns the x at which the text ends.
float canvas_text(Canvas *canvas, Point at, TextSize size, Colour colour, const char *text);
void canvas_text_centred(Canvas *canvas, Point at, TextSize size, Colour colour, const char *text);

static inline float canvas_text_width(const Canvas *canvas, TextSize size, const char *text) {
    return font_text_width(&canvas->font, size, text);
}
