// The look that the HUD and the menu share: their colours, and text that is made to fit.
#pragma once

#include "canvas/canvas.h"
#include "maze/numbering.h"

#define TEXT_BRIGHT ((Colour){248, 244, 234, 255})
#define TEXT_DIM ((Colour){186, 190, 198, 255})
#define TEXT_WARNING ((Colour){255, 170, 150, 255})
#define TEXT_DARK ((Colour){16, 19, 26, 255}) // on a bright box
#define PIN_OUTLINE ((Colour){12, 14, 18, 255})

typedef struct {
    char text[320];
} Label;

PRINTF_LIKE(1) Label label(const char *format, ...);
Label label_time(double seconds, bool with_tenths);

// "x, y", or "x, y, z" above the ground.
Label label_cell(Numbering numbering, Cell cell);

// Cut short with dots, if need be.
Label label_fitted(const Canvas *canvas, TextSize size, const char *text, float width);

// Paints it so, with the middle of its baseline at `at`.
void label_paint_centred(Canvas *canvas, Point at, TextSize size, Colour colour, const char *text,
                         float width);

// Takes the next line from `*text`, broken at a space, or anywhere in a word that is too long.
Label label_take_line(const Canvas *canvas, TextSize size, const char **text, float width);
