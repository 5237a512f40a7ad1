// Fills a panel from top to bottom with text and key hints, wrapping them to its width.
#pragma once

#include "ui/hud/label.h"
#include "ui/input/keys.h"

#define PANEL_PADDING 14.0f

typedef struct {
    Canvas *canvas;
    float width; // the most that a line may have
    bool centred;
    float widest, y; // so far; `y` is the top of the next line
} TextColumn;

// `width` is the whole panel's.
TextColumn column_begin(Canvas *canvas, float width, bool centred);

// The size of the panel round it.
Point column_end(const TextColumn *column);

void column_text(TextColumn *column, TextSize size, Colour colour, const char *text);

// One line of small text that takes `width`, or the column's if that is less, whatever it says. A
// panel therefore keeps its size as the words change.
void column_fixed_line(TextColumn *column, float width, Colour colour, const char *text);

// Sets aside room for a line, and gives the left end of its baseline.
Point column_line(TextColumn *column, float width, float height);

// Gives each of some items a place, with as many to a line as fit.
void column_flow(TextColumn *column, const float *widths, size_t count, float height,
                 Point *places);

// What a run of consecutive actions does. It is shown as their keys, then the words.
typedef struct {
    Action first;
    int32_t count;
    const char *words;
} Hint;

// As many to a line as fit.
void column_hints(TextColumn *column, const KeyNames *keys, const Hint *hints, size_t count);

float hint_keys_width(const Canvas *canvas, const KeyNames *keys, Hint hint);
float hint_width(const Canvas *canvas, const KeyNames *keys, Hint hint);
void hint_paint(Canvas *canvas, Point at, const KeyNames *keys, Hint hint);

// A colour and its meaning. A swatch of several colours is a scale.
typedef struct {
    Colour colours[4];
    size_t colour_count;
    const char *words;
} Swatch;

void column_legend(TextColumn *column, const Swatch *swatches, size_t count);
