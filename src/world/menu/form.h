// A panel of rows. A page is a function that declares its rows in order, and each call answers
// whether the player has just used that row. Nothing here draws.
#pragma once

#include "base/text.h"
#include "world/action.h"
#include "world/screen.h"

typedef enum { ROW_BUTTON, ROW_CHOICE, ROW_SLIDER, ROW_SWITCH, ROW_FIELD } RowKind;

typedef struct {
    RowKind kind;
    const char *title;
    char value[256];
    float share; // how far along a slider is, or whether a switch is on
} Row;

// What the player does to the row in focus.
typedef enum { NUDGE_NONE, NUDGE_PRESS, NUDGE_LESS, NUDGE_MORE, NUDGE_SLIDE } Nudge;

typedef struct {
    char title[64];
    char footnote[ERROR_MESSAGE_SIZE];
    bool footnote_warns;
    bool is_small; // it stands beside `anchor`, and has no footnote
    Point anchor;  // in pixels
    Row rows[ACTION_COUNT + 4];
    size_t row_count, focus, first_shown;
    Nudge nudge;
    float slid_to; // from 0 to 1
} Form;

PRINTF_LIKE(2) void form_begin(Form *form, const char *title, ...);
PRINTF_LIKE(3) void form_note(Form *form, bool warns, const char *footnote, ...);

bool form_button(Form *form, const char *title, const char *detail);
bool form_field(Form *form, const char *title, const char *text);
bool form_switch(Form *form, const char *title, bool *on);

// An index that is not in the table is shown as "custom".
bool form_choice(Form *form, const char *title, NameTable names, int32_t *index);
bool form_slider(Form *form, const char *title, const char *value, int32_t stops, int32_t *stop);

// Where it all is on the screen, in points.
typedef struct {
    Box panel;
    float rows_top, row_height;
    size_t first_shown, shown_count;
} FormLayout;

FormLayout form_layout(const Form *form, Screen screen);
Box form_row_box(FormLayout layout, size_t row);
Box form_control_box(FormLayout layout, size_t row);
Box form_track_box(FormLayout layout, size_t row);

// These two keep the focus among the rows on show.
void form_move_focus(Form *form, int32_t rows, Screen screen);
void form_scroll(Form *form, int32_t rows, Screen screen);
