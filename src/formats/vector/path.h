// Coloured paths, which the SVG and PDF writers each turn into their own syntax, and the rasteriser
// into pixels.
#pragma once

#include "base/error.h"
#include "formats/pixels/palette_index.h"
#include "formats/vector/segment.h"

enum {
    COLOUR_BLACK = 0x000000,
    COLOUR_WHITE = 0xFFFFFF,
    COLOUR_OF_ROUTE = 0xFF6F0F,
    COLOUR_OF_START = 0x00A83C,
    COLOUR_OF_GOAL = 0xDC0A1E,
};

typedef struct {
    const char *layer; // the paths of a layer come one after another
    uint32_t colour;   // 0xRRGGBB
    bool filled;
    double width;  // of the stroke, or 0 for none
    bool round;    // round caps and joins, rather than square ones
    uint8_t index; // what stands for the colour in a picture's palette
} Brush;

// A floor in a colour of the palette. It is stroked as well as filled, or the paper would show in
// the seams. `pitch` is the size of a cell.
Brush brush_for_ground(uint8_t index, double pitch);

typedef enum {
    DRAW_MOVE,
    DRAW_LINE,
    DRAW_CLOSING_LINE // a last line, which also closes its shape
} DrawVerb;

typedef struct {
    DrawVerb verb;
    Vec2d to;
    double bend; // makes a line an arc, as in a Segment
} DrawCommand;

typedef struct {
    void (*draw)(void *context, const Brush *brush, const DrawCommand *steps, size_t count);
    void *context;
} DrawTarget;

// Gathers lines and shapes into paths of a bounded length.
enum { MOST_PATH_STEPS = 4096 };

typedef struct {
    DrawTarget target;
    Brush brush;
    size_t step_count;
    DrawCommand steps[MOST_PATH_STEPS];
} PathBuilder;

// For the caller to free().
PathBuilder *path_builder_create(DrawTarget target, Error *error);

// Both of these draw what has been added so far.
void path_set_brush(PathBuilder *builder, Brush brush);
void path_finish(PathBuilder *builder);

void path_add_segment(void *context, Segment segment);
void path_add_polygon(PathBuilder *builder, const Vec2d *corners, size_t count);

// A closed shape, each of whose sides begins where the last one ends.
void path_add_shape(PathBuilder *builder, const Segment *sides, size_t count);
