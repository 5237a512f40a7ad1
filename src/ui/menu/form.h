// A panel of rows. A page is a function that declares its rows in order, and each call answers
// whether the player has just used that row. Nothing here draws.
#pragma once

#include "base/text.h"
#include "canvas/screen.h"
#include "game/challenges/records.h"
#include "ui/input/action.h"
#include "ui/menu/shape_icon.h"
#include "ui/menu/text_field.h"

typedef enum { ROW_BUTTON, ROW_CHOICE, ROW_SLIDER, ROW_SWITCH, ROW_FIELD, ROW_STEPPER } RowKind;

typedef struct {
    RowKind kind;
    const char *title;
    char value[256];
    float share;           // how far along a slider is, or whether a switch is on
    TextField *field;      // NULL unless it takes typing
    const char *prompt;    // what to ask for, where typing takes a dialog
    const ShapeIcon *icon; // may be NULL
    int32_t level;         // of the journey, whose number and stars it shows; else 0
    Stars stars;
} Row;

static inline bool row_has_arrows(const Row *row) {
    return row->kind == ROW_CHOICE || row->kind == ROW_SLIDER || row->kind == ROW_STEPPER;
}

// What the player does to the row in focus.
typedef enum {
    ROW_INPUT_NONE,
    ROW_INPUT_PRESS,
    ROW_INPUT_LESS,
    ROW_INPUT_MORE,
    ROW_INPUT_SLIDE
} RowInput;

typedef struct {
    char title[64];
    char footnote[ERROR_MESSAGE_SIZE];
    bool footnote_warns;
    bool is_popup; // it stands next to `subject`, and has no footnote
    Box subject;   // in pixels
    Row rows[ACTION_COUNT + 4];
    size_t row_count, focus, first_shown;
    RowInput input;
    float slid_to; // from 0 to 1
} Form;

PRINTF_LIKE(2) void form_begin(Form *form, const char *title, ...);
PRINTF_LIKE(3) void form_note(Form *form, bool warns, const char *footnote, ...);

bool form_button(Form *form, const char *title, const char *detail);
bool form_switch(Form *form, const char *title, bool *on);

// A stepper is a field with an arrow at each end.
bool form_field(Form *form, const char *title, const char *prompt, TextField *field);
RowInput form_stepper(Form *form, const char *title, const char *prompt, TextField *field);

// An index that is not in the table is shown as "custom".
bool form_choice(Form *form, const char *title, NameTable names, int32_t *index);

// A choice whose caller decides what its arrows do, and a press.
RowInput form_picker(Form *form, const char *title, const char *value);

// Puts a picture in the row that was declared last.
void form_illustrate(Form *form, const ShapeIcon *icon);

// Makes the button that was declared last stand for a level.
void form_mark_level(Form *form, int32_t level, Stars stars);

bool form_slider(Form *form, const char *title, const char *value, int32_t stops, int32_t *stop);
