// A maze fitted into a box on a page, with an arrow at each opening, and a legend for its marks.
#pragma once

#include "formats/pdf/page.h"
#include "formats/vector/drawing.h"

#define FOOTER_SIZE 10.0

typedef struct {
    Drawing *drawing;
    Extent extent; // of the maze itself, since a mask may leave much of the grid blank
    Placement placement;
    bool start_is_marked, goal_is_marked; // rather than opened; set by figure_draw()
} Figure;

bool figure_create(Figure *figure, cairo_t *cairo, Drawing *drawing, Error *error);

// Makes the maze as large as fits, and returns its zoom. Arrows and their words may reach about 48
// points above and below the box.
double figure_fit(Figure *figure, Extent box);

bool figure_draw(Figure *figure, bool with_words, Error *error);

// Explains the marks of a drawn figure leftward from `at`, and returns the x that it leaves free.
double figure_draw_legend(const Figure *figure, Vec2d at);

// What a heading calls the route, or NULL if none is drawn.
const char *figure_route_name(const Figure *figure);

// NULL unless it has stairs.
const char *figure_stairs_note(const Figure *figure);
