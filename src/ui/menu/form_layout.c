#include "ui/menu/form_layout.h"

#include <assert.h>

#define WIDTH 560.0f
#define TWO_COLUMN_WIDTH 760.0f
#define POPUP_WIDTH 300.0f // enough for the coordinates of the furthest cell
#define LEAST_POPUP_WIDTH 180.0f
#define LEAST_UNSTACKED_WIDTH 330.0f
#define LEAST_TWO_COLUMN_WIDTH 520.0f
#define MARGIN 8.0f
#define INSET 12.0f
#define TITLE_HEIGHT 58.0f
#define POPUP_TITLE_HEIGHT 38.0f
#define FOOTNOTE_HEIGHT 62.0f
#define LOW_ROOM 360.0f // any lower, and a wide panel gives its title and its footnote less height
#define LOW_TITLE_HEIGHT 42.0f
#define LOW_FOOTNOTE_HEIGHT 40.0f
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

// The room above and below the rows.
static Insets trim_of(const Form *form, Box room) {
    if (form->is_popup) {
        return (Insets){.top = POPUP_TITLE_HEIGHT, .bottom = INSET};
    }
    return room.height < LOW_ROOM && room.width >= LEAST_TWO_COLUMN_WIDTH
               ? (Insets){.top = LOW_TITLE_HEIGHT, .bottom = LOW_FOOTNOTE_HEIGHT}
               : (Insets){.top = TITLE_HEIGHT, .bottom = FOOTNOTE_HEIGHT};
}

// In the middle of `room`, with as many rows as fit. Buttons go in two columns if that saves
// scrolling.
static FormLayout fit(const Form *form, Box room, bool touch) {
    const bool stacked = room.width < LEAST_UNSTACKED_WIDTH && has_controls(form);
    const float row_height = stacked ? ROW_HEIGHT + STACKED_TITLE_HEIGHT
                             : touch ? FINGER_ROW_HEIGHT
                                     : ROW_HEIGHT;
    const Insets trim = trim_of(form, room);
    const int64_t count = (int64_t)form->row_count;
    const int64_t fitting =
        max_i64((int64_t)((room.height - trim.top - trim.bottom) / row_height), 1);
    const bool two_columns = count > fitting && count <= 2 * fitting && !form->is_popup &&
                             room.width >= LEAST_TWO_COLUMN_WIDTH && !has_controls(form);
    const int64_t shown = two_columns ? count : min_i64(fitting, count);
    const int64_t column_length = two_columns ? (count + 1) / 2 : shown;
    const float width = fminf(form->is_popup ? POPUP_WIDTH
                              : two_columns  ? TWO_COLUMN_WIDTH
                                             : WIDTH,
                              room.width);
    const float height = trim.top + row_height * (float)column_length + trim.bottom;
    const Box panel = {room.x + (room.width - width) / 2, room.y + (room.height - height) / 2,
                       width, height};
    const int64_t focus = (int64_t)form->focus;
    const int64_t first = clamp_i64((int64_t)form->first_shown, focus + 1 - shown, focus);
    return (FormLayout){.panel = panel,
                        .rows_top = panel.y + trim.top,
                        .row_height = row_height,
                        .stacked = stacked,
                        .first_shown = (size_t)clamp_i64(first, 0, count - shown),
                        .shown_count = (size_t)shown,
                        .column_length = (size_t)column_length};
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

static size_t column_count(FormLayout layout) {
    return layout.shown_count > layout.column_length ? 2 : 1;
}

RowLayout form_row_layout(FormLayout layout, size_t row) {
    assert(row >= layout.first_shown);
    const size_t column = (row - layout.first_shown) / layout.column_length;
    const size_t line = (row - layout.first_shown) % layout.column_length;
    const float pitch = (layout.panel.width - INSET) / (float)column_count(layout);
    const Box whole = {layout.panel.x + INSET + pitch * (float)column,
                       layout.rows_top + layout.row_height * (float)line, pitch - INSET,
                       layout.row_height};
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

bool form_row_at(FormLayout layout, Point at, size_t *row) {
    const float line = (at.y - layout.rows_top) / layout.row_height;
    if (!box_contains(layout.panel, at) || line < 0 || line >= (float)layout.column_length) {
        return false;
    }
    const bool in_second = column_count(layout) > 1 && at.x > box_middle(layout.panel).x;
    *row = layout.first_shown + (size_t)line + (in_second ? layout.column_length : 0);
    return *row < layout.first_shown + layout.shown_count;
}

bool form_change_column(Form *form, Screen screen) {
    const FormLayout layout = form_layout(form, screen);
    if (column_count(layout) == 1) {
        return false;
    }
    const size_t across = (form->focus + layout.column_length) % (2 * layout.column_length);
    form->focus = across < form->row_count ? across : form->row_count - 1;
    return true;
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
