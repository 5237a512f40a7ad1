// The look that all of the HUD shares: its colours, panels and key caps.
#pragma once

#include "render/hud/canvas.h"
#include "world/action.h"

#define TEXT_BRIGHT ((Colour){248, 244, 234, 255})
#define TEXT_DIM ((Colour){186, 190, 198, 255})
#define TEXT_WARNING ((Colour){255, 170, 150, 255})
#define HUD_MARGIN 16.0f
#define HUD_PADDING 14.0f

typedef struct {
    char text[320];
} Label;

PRINTF_LIKE(1) Label label(const char *format, ...);

Label label_time(double seconds, bool with_tenths);
Label label_moves(uint64_t moves);

// Cut short with dots, if need be.
Label widget_fit(const Canvas *canvas, TextSize size, const char *text, float width);

typedef struct {
    Label text[6];
    size_t count;
} Lines;

// Broken at spaces, or anywhere in a word that is too long for a line.
Lines widget_wrap(const Canvas *canvas, TextSize size, const char *text, float width);

void widget_panel(Canvas *canvas, Box box);

// Text in a panel of its own size, with its first line centred on `middle`.
void widget_banner(Canvas *canvas, Point middle, Colour colour, const char *text);

// What a run of consecutive actions does. It is shown as their keys, then the words.
typedef struct {
    Action first;
    int32_t count;
    const char *words;
} Hint;

float widget_keys_width(const Canvas *canvas, const KeyNames *keys, Hint hint);
float widget_hints_width(const Canvas *canvas, const KeyNames *keys, const Hint *hints,
                         size_t count);

// A row of hints, from `at` on the baseline.
void widget_hints(Canvas *canvas, Point at, const KeyNames *keys, const Hint *hints, size_t count);
