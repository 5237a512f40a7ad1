// Draws a plan as coloured paths, for SVG and PDF to spell out each in its own way.
#pragma once

#include "formats/vector/plan.h"

enum { COLOUR_OF_START = 0x00A83C, COLOUR_OF_GOAL = 0xDC0A1E };

typedef struct {
    const char *layer; // the paths of a layer come one after another
    uint32_t colour;   // 0xRRGGBB
    bool filled;
    double width; // of the line along it, or 0
    bool round;   // its ends and bends, which are otherwise square
} Brush;

typedef enum { PEN_MOVE, PEN_LINE, PEN_LAST_LINE } PenVerb; // a last line also closes its shape

typedef struct {
    PenVerb verb;
    Place to;
} PenStep;

typedef struct {
    void (*draw)(void *context, const Brush *brush, const PenStep *steps, size_t count);
    void *context;
} Pen;

// From the bottom layer up, in paths of bounded length.
bool artwork_draw(Plan *plan, Pen pen, Error *error);
int32_t artwork_sweeps(const Plan *plan);

// The marks for ends that have no opening. Their shapes differ, for those who print in grey.
void artwork_draw_start(Pen pen, Place centre, double radius);
void artwork_draw_goal(Pen pen, Place centre, double radius);
