// Draws a drawing as coloured paths, which the SVG and PDF writers each turn into their own
// syntax.
#pragma once

#include "formats/vector/drawing.h"

enum { COLOUR_OF_START = 0x00A83C, COLOUR_OF_GOAL = 0xDC0A1E };

typedef struct {
    const char *layer; // the paths of a layer come one after another
    uint32_t colour;   // 0xRRGGBB
    bool filled;
    double width; // of the stroke, or 0 for none
    bool round;   // round caps and joins, rather than square ones
} Brush;

typedef enum {
    DRAW_MOVE,
    DRAW_LINE,
    DRAW_CLOSING_LINE
} DrawVerb; // a last line also closes its shape

typedef struct {
    DrawVerb verb;
    Vec2d to;
} DrawCommand;

typedef struct {
    void (*draw)(void *context, const Brush *brush, const DrawCommand *steps, size_t count);
    void *context;
} DrawTarget;

// Draws the layers from the bottom up, splitting long paths so that each has a bounded length.
bool drawing_paint(Drawing *drawing, DrawTarget target, Error *error);
int32_t drawing_paint_sweep_count(const Drawing *drawing);

// The marks for ends that have no opening. Their shapes differ, for those who print in grey.
void drawing_paint_start(DrawTarget target, Vec2d centre, double radius);
void drawing_paint_goal(DrawTarget target, Vec2d centre, double radius);
