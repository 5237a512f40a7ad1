#include "ui/menu/form_layout.h"

#include <assert.h>

#define WIDTH 560.0f
#define POPUP_WIDTH 300.0f // enough for the coordinates of the furthest cell
#define LEAST_POPUP_WIDTH 180.0f
#define LEAST_UNSTACKED_WIDTH 330.0f
#define MARGIN 8.0f
#define INSET 12.0f
#define TITLE_HEIGHT 58.0f
#define POPUP_TITLE_HEIGHT 38.0f
#define FOOTNOTE_HEIGHT 62.0f
#define ROW_HEIGHT 38.0f
#define FINGER_ROW_HEIGHT 44.0f
#define STACKED_TITLE_HEIGHT 18.0f
#define ARROW_WIDTH 40.0f
#define CONTROL_SHARE 0.62f

static bool has_controls(const Form *form) {
    bool found = false;
    for (size_t i = 0; i < form->row_count; i++) {
        found |= form->rows[i].kind != ROW_BUTTON;
    }
    return found;
}

// In the middle of `room`, with as many rows as fit.
static FormLayout fit(const Form *form, Box room, bool touch) {
    const float width = fminf(form->is_popup ? POPUP_WIDTH : WIDTH, room.width);
    const bool stacked = width < LEAST_UNSTACKED_WIDTH && has_controls(form);
    const float row_height = stacked ? ROW_HEIGHT + STACKED_TITLE_HEIGHT
                             : touch ? FINGER_ROW_HEIGHT
                                     : ROW_HEIGHT;
    const float title_height = form->is_popup ? POPUP_TITLE_HEIGHT : TITLE_HEIGHT;
    const float trim = title_height + (form->is_popup ? INSET : FOOTNOTE_HEIGHT);
    const int64_t count = (int64_t)form->row_count;
    const int64_t shown = min_i64(max_i64((int64_t)((room.height - trim) / row_height), 1), count);
    const float height = trim + row_height * (float)shown;
    const Box panel = {room.x + (room.width - width) / 2, room.y + (room.height - height) / 2,
                       width, height};
    const int64_t focus = (int64_t)form->focus;
    const int64_t first = clamp_i64((int64_t)form->first_shown, focus + 1 - shown, focus);
    return (FormLayout){panel,
                        panel.y + title_height,
                        row_height,
                        stacked,
                        (size_t)clamp_i64(first, 0, count - shown),
                        (size_t)shown};
}

// A pop-up stands next to what it is about, and never on it: on whichever side shows the most rows.
static FormLayout fit_popup(const Form *form, Box room, Screen screen) {
    const Box subject = box_scaled(form->subject, 1 / screen.scale);
    const Box sides[] = {
        box_beyond(room, subject, SIDE_RIGHT), box_beyond(room, subject, SIDE_LEFT),
        box_beyond(room, subject, SIDE_BOTTOM), box_beyond(room, subject, SIDE_TOP)};
    FormLayout best = fit(form, room, screen.touch);
    size_t most_rows = 0;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        FormLayout layout = fit(form, sides[i], screen.touch);
        Box *panel = &layout.panel;
        if (layout.shown_count > most_rows && panel->width >= LEAST_POPUP_WIDTH &&
            panel->height <= sides[i].height) {
            const Box wanted = {subject.x, subject.y, panel->width, panel->height};
            const Box placed = box_moved_inside(wanted, sides[i]);
            layout.rows_top += placed.y - panel->y;
            *panel = placed;
            most_rows = layout.shown_count;
            best = layout;
        }
    }
    return best;
}

FormLayout form_layout(const Form *form, Screen screen) {
    assert(form->focus < form->row_count);
    const Box room = box_inset(screen_safe_box(screen), MARGIN);
    return form->is_popup ? fit_popup(form, room, screen) : fit(form, room, screen.touch);
}

RowLayout form_row_layout(FormLayout layout, size_t row) {
    assert(row >= layout.first_shown);
    const Box whole = {layout.panel.x + INSET,
                       layout.rows_top + layout.row_height * (float)(row - layout.first_shown),
                       layout.panel.width - 2 * INSET, layout.row_height};
    const float width = layout.stacked ? whole.width : whole.width * CONTROL_SHARE;
    const float below = layout.stacked ? STACKED_TITLE_HEIGHT : 0;
    const Box control = {whole.x + whole.width - width, whole.y + below, width,
                         whole.height - below};
    const Box title =
        layout.stacked ? (Box){whole.x + INSET, whole.y + 4, whole.width - 2 * INSET, below}
                       : (Box){whole.x + INSET, whole.y, whole.width - width - INSET, whole.height};
    return (RowLayout){
        whole,
        title,
        control,
        .less = {control.x, control.y, ARROW_WIDTH, control.height},
        .middle = {control.x + ARROW_WIDTH, control.y, width - 2 * ARROW_WIDTH, control.height},
        .more = {control.x + width - ARROW_WIDTH, control.y, ARROW_WIDTH, control.height}};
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
