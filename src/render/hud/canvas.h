// Flat shapes and text over the picture. Everything is measured in points, which the screen's scale
// turns into pixels.
#pragma once

#include "render/hud/font.h"
#include "render/instances.h"
#include "render/programs.h"
#include "world/screen.h"

typedef struct {
    Point centre, half_size;
    float glyph[4];
    float colour[4];
    float kind, corner_radius, angle;
} CanvasShape;

typedef struct {
    Point origin; // all three are in points, and mark the part that is being drawn in
    float width, height;
    Screen screen;
    Programs *programs;
    Font font;
    Instances instances;
    CanvasShape shapes[1024];
    size_t shape_count;
} Canvas;

void canvas_create(Canvas *canvas, Programs *programs);
void canvas_destroy(const Canvas *canvas);

// Shapes gather between these two, and are drawn in order.
bool canvas_begin(Canvas *canvas, Screen screen, Error *error);
void canvas_flush(Canvas *canvas);

// Measures from the corner of `box` from now on.
void canvas_draw_in(Canvas *canvas, Box box);
void canvas_draw_anywhere(Canvas *canvas);

void canvas_box(Canvas *canvas, Box box, float corner_radius, Colour colour);
void canvas_disc(Canvas *canvas, Point centre, float radius, Colour colour);
void canvas_arrow(Canvas *canvas, Point centre, float radius, float facing, Colour colour);

// `at` is on the baseline. Returns where the text ends.
float canvas_text(Canvas *canvas, Point at, TextSize size, Colour colour, const char *text);
void canvas_text_centred(Canvas *canvas, Point at, TextSize size, Colour colour, const char *text);
float canvas_text_width(const Canvas *canvas, TextSize size, const char *text);
