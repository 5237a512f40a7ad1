#include "world/menu/form.h"

#include <stdarg.h>
#include <stdio.h>

#define WIDTH 560.0f
#define SMALL_WIDTH 300.0f // enough for the coordinates of the furthest cell
#define MARGIN 8.0f
#define INSET 12.0f
#define TITLE_HEIGHT 58.0f
#define SMALL_TITLE_HEIGHT 38.0f
#define FOOTNOTE_HEIGHT 62.0f
#define ROW_HEIGHT 38.0f
#define FINGER_ROW_HEIGHT 44.0f
#define CONTROL_SHARE 0.62f
#define TRACK_SHARE 0.56f // of a slider's control; its value has the rest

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

static Nudge add_row(Form *form, RowKind kind, const char *title, const char *value, float share) {
    Row *row = &form->rows[form->row_count];
    *row = (Row){kind, title, .share = share};
    snprintf(row->value, sizeof row->value, "%.255s", value);
    if (form->row_count++ != form->focus) {
        return NUDGE_NONE;
    }
    const Nudge nudge = form->nudge;
    form->nudge = NUDGE_NONE;
    return nudge;
}

bool form_button(Form *form, const char *title, const char *detail) {
    return add_row(form, ROW_BUTTON, title, detail, 0) == NUDGE_PRESS;
}

bool form_field(Form *form, const char *title, const char *text) {
    return add_row(form, ROW_FIELD, title, text, 0) == NUDGE_PRESS;
}

bool form_switch(Form *form, const char *title, bool *on) {
    const bool nudged = add_row(form, ROW_SWITCH, title, "", *on) != NUDGE_NONE;
    *on ^= nudged;
    return nudged;
}

bool form_choice(Form *form, const char *title, NameTable names, int32_t *index) {
    const int32_t count = (int32_t)names.count;
    const bool known = *index >= 0 && *index < count;
    const Nudge nudge =
        add_row(form, ROW_CHOICE, title, known ? names_at(names, (size_t)*index) : "custom", 0);
    if (nudge != NUDGE_NONE) {
        *index = known ? (*index + (nudge == NUDGE_LESS ? count - 1 : 1)) % count : 0;
    }
    return nudge != NUDGE_NONE;
}

bool form_slider(Form *form, const char *title, const char *value, int32_t stops, int32_t *stop) {
    const float last = (float)(stops - 1);
    const Nudge nudge = add_row(form, ROW_SLIDER, title, value, (float)*stop / last);
    if (nudge == NUDGE_NONE || nudge == NUDGE_PRESS) {
        return false;
    }
    const int64_t stepped = *stop + (nudge == NUDGE_LESS ? -1 : 1);
    *stop = (int32_t)clamp_i64(nudge == NUDGE_SLIDE ? lroundf(form->slid_to * last) : stepped, 0,
                               stops - 1);
    return true;
}

FormLayout form_layout(const Form *form, Screen screen) {
    const Box safe = screen_safe_box(screen);
    const Point room = {safe.width - 2 * MARGIN, safe.height - 2 * MARGIN};
    const float row_height = screen.touch ? FINGER_ROW_HEIGHT : ROW_HEIGHT;
    const float title_height = form->is_small ? SMALL_TITLE_HEIGHT : TITLE_HEIGHT;
    const float trim = title_height + (form->is_small ? INSET : FOOTNOTE_HEIGHT);
    const int64_t count = (int64_t)form->row_count;
    const int64_t shown = min_i64(max_i64((int64_t)((room.y - trim) / row_height), 1), count);
    const Point size = {fminf(form->is_small ? SMALL_WIDTH : WIDTH, room.x),
                        trim + row_height * (float)shown};
    const Point spare = point_sub(room, size);
    Point corner = point_scale(spare, 0.5f);
    if (form->is_small) {
        const Point anchor =
            point_sub(point_scale(form->anchor, 1 / screen.scale), (Point){safe.x, safe.y});
        corner = (Point){anchor.x + INSET < spare.x ? anchor.x + INSET
                                                    : fmaxf(anchor.x - size.x - 2 * INSET, 0),
                         fminf(anchor.y, spare.y)};
    }
    const int64_t focus = (int64_t)form->focus;
    const int64_t first = clamp_i64((int64_t)form->first_shown, focus + 1 - shown, focus);
    corner = point_add(corner, (Point){safe.x + MARGIN, safe.y + MARGIN});
    return (FormLayout){{corner.x, corner.y, size.x, size.y},
                        corner.y + title_height,
                        row_height,
                        (size_t)clamp_i64(first, 0, count - shown),
                        (size_t)shown};
}

Box form_row_box(FormLayout layout, size_t row) {
    return (Box){layout.panel.x + INSET,
                 layout.rows_top + layout.row_height * (float)(row - layout.first_shown),
                 layout.panel.width - 2 * INSET, layout.row_height};
}

Box form_control_box(FormLayout layout, size_t row) {
    const Box box = form_row_box(layout, row);
    const float width = box.width * CONTROL_SHARE;
    return (Box){box.x + box.width - width - INSET, box.y, width, box.height};
}

Box form_track_box(FormLayout layout, size_t row) {
    const Box box = form_control_box(layout, row);
    return (Box){box.x + INSET, box.y, box.width * TRACK_SHARE - INSET, box.height};
}

void form_move_focus(Form *form, int32_t rows, Screen screen) {
    const int64_t count = (int64_t)form->row_count;
    form->focus = (size_t)(((int64_t)form->focus + rows + count) % count);
    form->first_shown = form_layout(form, screen).first_shown;
}

void form_scroll(Form *form, int32_t rows, Screen screen) {
    const FormLayout layout = form_layout(form, screen);
    const int64_t shown = (int64_t)layout.shown_count;
    const int64_t first =
        clamp_i64((int64_t)layout.first_shown + rows, 0, (int64_t)form->row_count - shown);
    form->first_shown = (size_t)first;
    form->focus = (size_t)clamp_i64((int64_t)form->focus, first, first + shown - 1);
}
