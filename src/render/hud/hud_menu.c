#include "render/hud/hud_menu.h"

#define PANEL ((Colour){17, 20, 28, 244})
#define FOCUS ((Colour){255, 255, 255, 26})
#define GROOVE ((Colour){255, 255, 255, 48})
#define ACCENT COLOUR_GOAL
#define FOOTNOTE_LINE_HEIGHT 18.0f

static float middle_of(Box box) {
    return box.y + box.height / 2;
}

static void text_ending_at(Canvas *canvas, Box box, Colour colour, const char *text) {
    const Label fitting = widget_fit(canvas, TEXT_SMALL, text, box.width);
    const float left = box.x + box.width - canvas_text_width(canvas, TEXT_SMALL, fitting.text);
    canvas_text(canvas, (Point){left, middle_of(box) + 5}, TEXT_SMALL, colour, fitting.text);
}

static void draw_choice(Canvas *canvas, Box box, const Row *row, Colour arrows) {
    canvas_arrow(canvas, (Point){box.x + 16, middle_of(box)}, 7, -GLM_PI_2f, arrows);
    canvas_arrow(canvas, (Point){box.x + box.width - 8, middle_of(box)}, 7, GLM_PI_2f, arrows);
    canvas_text_centred(canvas, (Point){box.x + box.width / 2 + 4, middle_of(box) + 6}, TEXT_BODY,
                        TEXT_BRIGHT, row->value);
}

static void draw_slider(Canvas *canvas, Box track, float share, Colour knob) {
    const float filled = track.width * glm_clamp_zo(share);
    canvas_box(canvas, (Box){track.x, middle_of(track) - 2, track.width, 4}, 2, GROOVE);
    canvas_box(canvas, (Box){track.x, middle_of(track) - 2, filled, 4}, 2, ACCENT);
    canvas_disc(canvas, (Point){track.x + filled, middle_of(track)}, 8, knob);
}

static void draw_switch(Canvas *canvas, Box box, bool on) {
    const float left = box.x + box.width - 40;
    canvas_box(canvas, (Box){left, middle_of(box) - 11, 40, 22}, 11, on ? ACCENT : GROOVE);
    canvas_disc(canvas, (Point){left + (on ? 29.0f : 11.0f), middle_of(box)}, 8,
                on ? PANEL : TEXT_DIM);
}

// A long text shows its end, where the typing goes.
static void draw_field(Canvas *canvas, Box box, const char *text, bool focused, bool selected) {
    const Point at = {box.x + 18, middle_of(box) + 5};
    while (canvas_text_width(canvas, TEXT_SMALL, text) > box.width - 30) {
        text++;
    }
    const float width = canvas_text_width(canvas, TEXT_SMALL, text);
    canvas_box(canvas, (Box){box.x + 8, middle_of(box) - 14, box.width - 8, 28}, 6,
               (Colour){0, 0, 0, 130});
    if (focused) {
        canvas_box(canvas,
                   (Box){selected ? at.x : at.x + width + 1, at.y - 14, selected ? width : 2, 19},
                   0, selected ? (Colour){255, 196, 64, 80} : ACCENT);
    }
    canvas_text(canvas, at, TEXT_SMALL, TEXT_BRIGHT, text);
}

static void draw_row(Canvas *canvas, const Menu *menu, FormLayout layout, size_t index) {
    const Row *row = &menu->form.rows[index];
    const bool focused = index == menu->form.focus;
    const Box box = form_row_box(layout, index);
    const Box control = form_control_box(layout, index);
    const Colour lit = focused ? ACCENT : TEXT_DIM;
    if (focused) {
        canvas_box(canvas, (Box){box.x, box.y + 1, box.width, box.height - 2}, 7, FOCUS);
    }
    // On a narrow screen a title gives way to its control.
    const bool squeezed = row->kind != ROW_BUTTON && row->kind != ROW_SWITCH &&
                          canvas_text_width(canvas, TEXT_BODY, row->title) > control.x - box.x - 12;
    const float title_end =
        canvas_text(canvas, (Point){box.x + 12, middle_of(box) + 6},
                    squeezed ? TEXT_SMALL : TEXT_BODY, focused ? ACCENT : TEXT_BRIGHT, row->title);
    const float right = control.x + control.width;
    if (row->kind == ROW_CHOICE) {
        draw_choice(canvas, control, row, lit);
    } else if (row->kind == ROW_SWITCH) {
        draw_switch(canvas, control, row->share > 0);
    } else if (row->kind == ROW_FIELD) {
        draw_field(canvas, control, row->value, focused, !menu->draft.edited);
    } else if (row->kind == ROW_SLIDER) {
        const Box track = form_track_box(layout, index);
        const float left = track.x + track.width + 12;
        draw_slider(canvas, track, row->share, focused ? ACCENT : TEXT_BRIGHT);
        text_ending_at(canvas, (Box){left, box.y, right - left, box.height}, TEXT_BRIGHT,
                       row->value);
    } else {
        text_ending_at(canvas, (Box){title_end + 16, box.y, right - title_end - 16, box.height},
                       focused && menu->awaits_key ? ACCENT : TEXT_DIM, row->value);
    }
}

static void draw_scroll_bar(Canvas *canvas, FormLayout layout, size_t row_count) {
    const float height = layout.row_height * (float)layout.shown_count;
    const float a_row = height / (float)row_count;
    const float left = layout.panel.x + layout.panel.width - 8;
    canvas_box(canvas, (Box){left, layout.rows_top, 4, height}, 2, FOCUS);
    canvas_box(canvas,
               (Box){left, layout.rows_top + a_row * (float)layout.first_shown, 4,
                     a_row * (float)layout.shown_count},
               2, TEXT_DIM);
}

static void draw_footnote(Canvas *canvas, const Menu *menu, FormLayout layout) {
    const Form *form = &menu->form;
    const Colour plain = form->footnote_warns ? TEXT_WARNING : TEXT_DIM;
    const Lines lines =
        widget_wrap(canvas, TEXT_SMALL, menu->message[0] ? menu->message : form->footnote,
                    layout.panel.width - 48);
    const size_t count = (size_t)min_i64((int64_t)lines.count, 3);
    const float first = layout.panel.y + layout.panel.height - 16 -
                        FOOTNOTE_LINE_HEIGHT * ((float)count - (count == 3 ? 1.4f : 1));
    for (size_t i = 0; i < count; i++) {
        canvas_text(canvas, (Point){layout.panel.x + 24, first + FOOTNOTE_LINE_HEIGHT * (float)i},
                    TEXT_SMALL, menu->message[0] ? TEXT_BRIGHT : plain, lines.text[i].text);
    }
}

void hud_menu(Canvas *canvas, const Menu *menu) {
    const Form *form = &menu->form;
    const FormLayout layout = form_layout(form, canvas->screen);
    const Box panel = layout.panel;
    const TextSize size = form->is_small ? TEXT_SMALL : TEXT_HEADING;
    canvas_box(canvas, (Box){panel.x - 1, panel.y - 1, panel.width + 2, panel.height + 2}, 15,
               GROOVE);
    canvas_box(canvas, panel, 14, PANEL);
    canvas_text(canvas, (Point){panel.x + 24, layout.rows_top - 14}, size,
                form->is_small ? TEXT_DIM : TEXT_BRIGHT,
                widget_fit(canvas, size, form->title, panel.width - 48).text);
    for (size_t i = 0; i < layout.shown_count; i++) {
        draw_row(canvas, menu, layout, layout.first_shown + i);
    }
    if (layout.shown_count < form->row_count) {
        draw_scroll_bar(canvas, layout, form->row_count);
    }
    if (!form->is_small) {
        draw_footnote(canvas, menu, layout);
    }
}
