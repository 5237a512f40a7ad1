// Where a form's panel, rows and controls are on the screen, in points.
#pragma once

#include "ui/menu/form.h"

typedef struct {
    Box panel;
    float rows_top, row_height;
    bool stacked; // it is too narrow for a title beside its control, which goes underneath
    size_t first_shown, shown_count;
    size_t column_length; // the rows on show after that many are in a second column
} FormLayout;

typedef struct {
    Box whole, title, control;
    Box less, middle, more; // the control's two arrows, and what lies between them
} RowLayout;

FormLayout form_layout(const Form *form, Screen screen);
RowLayout form_row_layout(FormLayout layout, size_t row);

// False if no row is there.
bool form_row_at(FormLayout layout, Point at, size_t *row);

// Moves the focus across. False if there is only one column.
bool form_change_column(Form *form, Screen screen);

// These two keep the focus among the rows on show.
void form_move_focus(Form *form, int32_t rows, Screen screen);
void form_scroll(Form *form, int32_t rows, Screen screen);
