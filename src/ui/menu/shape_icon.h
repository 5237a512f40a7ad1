// A small picture of a shape that the menu offers: the walls of a real maze of that shape.
#pragma once

#include "canvas/canvas.h"

// Its ends run from 0 to 255 across the icon.
typedef struct {
    uint8_t from[2], to[2];
    bool accented; // a bridge or a stair
} IconLine;

typedef struct {
    IconLine lines[192];
    size_t count;
} ShapeIcon;

// It is blank if there is no memory for the maze.
ShapeIcon shape_icon_create(size_t choice);

// In the middle of `box`, as large as fits.
void shape_icon_paint(Canvas *canvas, const ShapeIcon *icon, Box box, Colour walls, Colour accent);
