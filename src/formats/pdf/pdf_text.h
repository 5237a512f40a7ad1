// Text on a page, in the embedded font. It stays text: a reader can search and copy it.
#pragma once

#include "maze/geometry.h"

#include <cairo.h>

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Alignment;

bool pdf_text_has_character(uint32_t character);
void pdf_text_choose_font(cairo_t *cairo);
double pdf_text_width(cairo_t *cairo, double size, const char *text);

// Draws text in the current colour, with `at` on its baseline.
void pdf_text_show(cairo_t *cairo, Vec2d at, Alignment alignment, double size, const char *text);

// The same at the foot of a box. Text that is too long is made smaller, and broken into lines.
void pdf_text_show_in(cairo_t *cairo, Extent box, Alignment alignment, double largest_size,
                      const char *text);
