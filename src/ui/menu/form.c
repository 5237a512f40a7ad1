#include "ui/menu/form.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

void form_begin(Form *form, const char *title, ...) {
    va_list arguments;
    va_start(arguments, title);
    vsnprintf(form->title, sizeof form->title, title, arguments);
    va_end(arguments);
    form->row_count = 0;
    form->footnote[0] = '\0';
}

void form_note(Form *form, bool warns, const char *footnote, ...) {
    va_list arguments;
    va_start(arguments, footnote);
    vsnprintf(form->footnote, sizeof form->footnote, footnote, arguments);
    va_end(arguments);
    form->footnote_warns = warns;
}

static RowInput add_row(Form *form, RowKind kind, const char *title, const char *value,
                        float share) {
    assert(form->row_count < COUNT_OF(form->rows));
    Row *row = &form->rows[form->row_count];
    *row = (Row){kind, title, .share = share};
    snprintf(row->value, sizeof row->value, "%.255s", value);
    if (form->row_count++ != form->focus) {
        return ROW_INPUT_NONE;
    }
    const RowInput input = form->input;
    form->input = ROW_INPUT_NONE;
    return input;
}

bool form_button(Form *form, const char *title, const char *detail) {
    return add_row(form, ROW_BUTTON, title, detail, 0) == ROW_INPUT_PRESS;
}

static RowInput add_field(Form *form, RowKind kind, const char *title, const char *prompt,
                          TextField *field) {
    const RowInput input = add_row(form, kind, title, field->text, 0);
    form->rows[form->row_count - 1].field = field;
    form->rows[form->row_count - 1].prompt = prompt;
    return input;
}

bool form_field(Form *form, const char *title, const char *prompt, TextField *field) {
    return add_field(form, ROW_FIELD, title, prompt, field) == ROW_INPUT_PRESS;
}

RowInput form_stepper(Form *form, const char *title, const char *prompt, TextField *field) {
    return add_field(form, ROW_STEPPER, title, prompt, field);
}

bool form_switch(Form *form, const char *title, bool *on) {
    const bool nudged = add_row(form, ROW_SWITCH, title, "", *on) != ROW_INPUT_NONE;
    *on ^= nudged;
    return nudged;
}

bool form_choice(Form *form, const char *title, NameTable names, int32_t *index) {
    const int32_t count = (int32_t)names.count;
    const bool known = *index >= 0 && *index < count;
    const RowInput input =
        add_row(form, ROW_CHOICE, title, known ? names_at(names, (size_t)*index) : "custom", 0);
    if (input != ROW_INPUT_NONE) {
        *index = known ? (*index + (input == ROW_INPUT_LESS ? count - 1 : 1)) % count : 0;
    }
    return input != ROW_INPUT_NONE;
}

RowInput form_picker(Form *form, const char *title, const char *value) {
    return add_row(form, ROW_CHOICE, title, value, 0);
}

void form_illustrate(Form *form, const ShapeIcon *icon) {
    form->rows[form->row_count - 1].icon = icon;
}

void form_mark_level(Form *form, int32_t level, Stars stars) {
    form->rows[form->row_count - 1].level = level;
    form->rows[form->row_count - 1].stars = stars;
}

bool form_slider(Form *form, const char *title, const char *value, int32_t stops, int32_t *stop) {
    const float last = (float)(stops - 1);
    const RowInput input = add_row(form, ROW_SLIDER, title, value, (float)*stop / last);
    if (input == ROW_INPUT_NONE || input == ROW_INPUT_PRESS) {
        return false;
    }
    const int64_t stepped = *stop + (input == ROW_INPUT_LESS ? -1 : 1);
    *stop = (int32_t)clamp_i64(input == ROW_INPUT_SLIDE ? lroundf(form->slid_to * last) : stepped,
                               0, stops - 1);
    return true;
}
