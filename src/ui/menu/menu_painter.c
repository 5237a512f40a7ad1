#include "ui/menu/menu_painter.h"

#include "scene/palette.h"
#include "ui/hud/stars.h"

#define PANEL ((Colour){17, 20, 28, 244})
#define FOCUS ((Colour){255, 255, 255, 26})
#define GROOVE ((Colour){255, 255, 255, 48})
#define ACCENT COLOUR_GOAL
#define ICON_GAP 12.0f
#define LEVEL_NUMBER_WIDTH 32.0f
#define ILLUSTRATED_WIDTH 116.0f // of a choice with its picture
#define FOOTNOTE_LINE_HEIGHT 18.0f

static float middle_of(Box box) {
    return box.y + box.height / 2;
}

static void text_ending_at(Canvas *canvas, Box box, Colour colour, const char *text) {
    const Label fitting = label_fitted(canvas, TEXT_SMALL, text, box.width);
    const float left = box.x + box.width - canvas_text_width(canvas, TEXT_SMALL, fitting.text);
    canvas_text(canvas, (Point){left, middle_of(box) + 5}, TEXT_SMALL, colour, fitting.text);
}

static void text_centred_in(Canvas *canvas, Box box, TextSize size, const char *text) {
    size = canvas_text_width(canvas, size, text) > box.width ? TEXT_SMALL : size;
    label_paint_centred(canvas, (Point){box_middle(box).x, middle_of(box) + 6}, size, TEXT_BRIGHT,
                        text, box.width + 16);
}

static void draw_arrows(Canvas *canvas, RowLayout parts, Colour colour) {
    canvas_arrow(canvas, box_middle(parts.less), 7, -GLM_PI_2f, colour);
    canvas_arrow(canvas, box_middle(parts.more), 7, GLM_PI_2f, colour);
}

// Its value stands above its track, where a finger does not hide it.
static void draw_slider(Canvas *canvas, Box box, const Row *row, Colour knob) {
    const float filled = box.width * glm_clamp_zo(row->share);
    const float level = middle_of(box) + 9;
    text_centred_in(canvas, (Box){box.x, middle_of(box) - 18, box.width, 16}, TEXT_SMALL,
                    row->value);
    canvas_box(canvas, (Box){box.x, level - 2, box.width, 4}, 2, GROOVE);
    canvas_box(canvas, (Box){box.x, level - 2, filled, 4}, 2, ACCENT);
    canvas_disc(canvas, (Point){box.x + filled, level}, 7, knob);
}

static void draw_switch(Canvas *canvas, Box box, bool on) {
    const float left = box.x + box.width - 52;
    canvas_box(canvas, (Box){left, middle_of(box) - 11, 40, 22}, 11, on ? ACCENT : GROOVE);
    canvas_disc(canvas, (Point){left + (on ? 29.0f : 11.0f), middle_of(box)}, 8,
                on ? PANEL : TEXT_DIM);
}

// A long text shows its end, where the typing goes.
static void draw_field(Canvas *canvas, Box box, const TextField *field, bool focused) {
    const char *text = field->text;
    const bool selected = !field->edited;
    const Point at = {box.x + 10, middle_of(box) + 5};
    while (*text && canvas_text_width(canvas, TEXT_SMALL, text) > box.width - 20) {
        text++;
    }
    const float width = canvas_text_width(canvas, TEXT_SMALL, text);
    canvas_box(canvas, (Box){box.x, middle_of(box) - 14, box.width, 28}, 6, (Colour){0, 0, 0, 130});
    if (focused) {
        canvas_box(canvas,
                   (Box){selected ? at.x : at.x + width + 1, at.y - 14, selected ? width : 2, 19},
                   0, selected ? (Colour){255, 196, 64, 80} : ACCENT);
    }
    canvas_text(canvas, at, TEXT_SMALL, TEXT_BRIGHT, text);
}

// It is set smaller, and then cut short, if it must be. Returns where it ends.
static float draw_title(Canvas *canvas, Box box, const char *title, bool focused) {
    const bool fits = box.height > 20 && canvas_text_width(canvas, TEXT_BODY, title) <= box.width;
    const TextSize size = fits ? TEXT_BODY : TEXT_SMALL;
    return canvas_text(canvas, (Point){box.x, middle_of(box) + 6}, size,
                       focused ? ACCENT : TEXT_BRIGHT,
                       label_fitted(canvas, size, title, box.width).text);
}

static void draw_button(Canvas *canvas, Box box, const Row *row, bool focused, Colour detail) {
    const float detail_width =
        fminf(canvas_text_width(canvas, TEXT_SMALL, row->value), box.width * 0.4f);
    const float gap = detail_width > 0 ? 16 : 0;
    const float left =
        gap + draw_title(canvas, (Box){box.x, box.y, box.width - detail_width - gap, box.height},
                         row->title, focused);
    text_ending_at(canvas, (Box){left, box.y, box.x + box.width - left + 1, box.height}, detail,
                   row->value);
}

// Returns what is left of the box, to the right of the picture.
static Box draw_icon(Canvas *canvas, Box box, const Row *row, bool focused) {
    const float side = box.height - 6;
    if (!row->icon) {
        return box;
    }
    shape_icon_paint(canvas, row->icon, (Box){box.x, box.y + 3, side, side},
                     focused ? TEXT_BRIGHT : TEXT_DIM, ACCENT);
    return (Box){box.x + side + ICON_GAP, box.y, box.width - side - ICON_GAP, box.height};
}

// Returns what is left of the box, between the level's number and its stars.
static Box draw_level(Canvas *canvas, Box box, const Row *row) {
    const float stars_width = STARS_A_LEVEL * 2 * STAR_RADIUS + ICON_GAP;
    if (row->level == 0) {
        return box;
    }
    text_ending_at(canvas, (Box){box.x, box.y, LEVEL_NUMBER_WIDTH - ICON_GAP, box.height}, TEXT_DIM,
                   text_grouped((uint64_t)row->level).text);
    for (int32_t i = 0; i < STARS_A_LEVEL; i++) {
        const float x = box.x + box.width - (float)(2 * (STARS_A_LEVEL - i) - 1) * STAR_RADIUS;
        star_paint(canvas, (Point){x, middle_of(box)}, STAR_RADIUS, row->stars & 1U << i);
    }
    return (Box){box.x + LEVEL_NUMBER_WIDTH, box.y, box.width - LEVEL_NUMBER_WIDTH - stars_width,
                 box.height};
}

static void draw_choice(Canvas *canvas, Box box, const Row *row, bool focused) {
    const float spare = row->icon ? fmaxf(box.width - ILLUSTRATED_WIDTH, 0) : 0;
    box = (Box){box.x + spare / 2, box.y, box.width - spare, box.height};
    text_centred_in(canvas, draw_icon(canvas, box, row, focused), TEXT_BODY, row->value);
}

static void draw_row(Canvas *canvas, const Menu *menu, FormLayout layout, size_t index) {
    const Row *row = &menu->form.rows[index];
    const bool focused = index == menu->form.focus;
    RowLayout parts = form_row_layout(layout, index);
    const Box box = parts.whole;
    const Box inner = {box.x + 12, box.y, box.width - 24, box.height};
    if (focused) {
        canvas_box(canvas, (Box){box.x, box.y + 1, box.width, box.height - 2}, 7, FOCUS);
    }
    if (row->kind == ROW_SWITCH && !layout.stacked) {
        parts.title.width = inner.width - 48;
    }
    if (row->kind != ROW_BUTTON) {
        draw_title(canvas, parts.title, row->title, focused);
    }
    if (row_has_arrows(row)) {
        draw_arrows(canvas, parts, focused ? ACCENT : TEXT_DIM);
    }
    switch (row->kind) {
    case ROW_BUTTON:
        draw_button(canvas, draw_icon(canvas, draw_level(canvas, inner, row), row, focused), row,
                    focused, focused && menu->awaits_key ? ACCENT : TEXT_DIM);
        break;
    case ROW_CHOICE:
        draw_choice(canvas, parts.middle, row, focused);
        break;
    case ROW_SLIDER:
        draw_slider(canvas, parts.middle, row, focused ? ACCENT : TEXT_BRIGHT);
        break;
    case ROW_SWITCH:
        draw_switch(canvas, parts.control, row->share > 0);
        break;
    case ROW_FIELD:
        draw_field(canvas, box_inset(parts.control, 12), row->field, focused);
        break;
    case ROW_STEPPER:
        draw_field(canvas, parts.middle, row->field, focused);
        break;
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
    const char *text = menu->message[0] ? menu->message : form->footnote;
    const float top = layout.rows_top + layout.row_height * (float)layout.column_length;
    const float height = layout.panel.y + layout.panel.height - top;
    const float width = layout.panel.width - 48;
    Label lines[3];
    const size_t most = (size_t)glm_clamp(height / FOOTNOTE_LINE_HEIGHT, 1, 3);
    size_t count = 0;
    for (; *text && count < most; count++) {
        lines[count] = count + 1 < most ? label_take_line(canvas, TEXT_SMALL, &text, width)
                                        : label_fitted(canvas, TEXT_SMALL, text, width);
    }
    const float first = top + 13 + (height - FOOTNOTE_LINE_HEIGHT * (float)count) / 2;
    for (size_t i = 0; i < count; i++) {
        canvas_text(canvas, (Point){layout.panel.x + 24, first + FOOTNOTE_LINE_HEIGHT * (float)i},
                    TEXT_SMALL, menu->message[0] ? TEXT_BRIGHT : plain, lines[i].text);
    }
}

void menu_paint(Canvas *canvas, const Menu *menu) {
    const Form *form = &menu->form;
    const FormLayout layout = form_layout(form, menu->context->screen);
    const Box panel = layout.panel;
    const TextSize size = form->is_popup ? TEXT_SMALL : TEXT_HEADING;
    canvas_box(canvas, (Box){panel.x - 1, panel.y - 1, panel.width + 2, panel.height + 2}, 15,
               GROOVE);
    canvas_box(canvas, panel, 14, PANEL);
    canvas_text(canvas, (Point){panel.x + 24, panel.y + 0.76f * (layout.rows_top - panel.y)}, size,
                form->is_popup ? TEXT_DIM : TEXT_BRIGHT,
                label_fitted(canvas, size, form->title, panel.width - 48).text);
    for (size_t i = 0; i < layout.shown_count; i++) {
        draw_row(canvas, menu, layout, layout.first_shown + i);
    }
    if (layout.shown_count < form->row_count) {
        draw_scroll_bar(canvas, layout, form->row_count);
    }
    if (!form->is_popup) {
        draw_footnote(canvas, menu, layout);
    }
}
