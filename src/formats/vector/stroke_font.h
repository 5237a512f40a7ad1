// Capitals and digits made of lines and arcs, so that a label needs no font to be shown or plotted.
#pragma once

#include "formats/vector/segment.h"

// Visits the strokes of a line of text, with its middle at `centre`. Other characters are blank.
void stroke_font_write(const char *text, Vec2d centre, double height, SegmentVisitor visitor);
