#include "ui/menu/menu_input.h"

#include "ui/menu/clipboard.h"
#include "ui/menu/pages.h"

static void use_row(Menu *menu, RowInput input) {
    menu->message[0] = '\0';
    menu->form.input = input;
    pages_run(menu);
}

static void step_sideways(Menu *menu, RowInput input, Screen screen) {
    if (!form_change_column(&menu->form, screen)) {
        use_row(menu, input);
    }
}

static void take_binding(Menu *menu, Key key) {
    if (bindings_accept(key)) {
        ui_commands_add(menu->commands,
                        (UiCommand){COMMAND_BIND_KEY, .binding = {menu->rebinding, key}});
    }
    // Any key with a name ends the wait, which is how Esc cancels.
    menu->awaits_key = !key_name(key).text[0];
}

static void take_shortcut(Menu *menu, Key key) {
    if (key_is_letter(&menu->context->layout, key, 'C')) {
        clipboard_copy_id(menu);
    } else if (key_is_letter(&menu->context->layout, key, 'V')) {
        ui_commands_add(menu->commands, (UiCommand){.kind = COMMAND_PASTE});
    }
}

static void take_key(Menu *menu, const InputEvent *event, Screen screen) {
    Form *form = &menu->form;
    TextField *typing = menu_field(menu);
    switch (event->key) {
    case KEY_UP:
    case KEY_PAD_UP:
        form_move_focus(form, -1, screen);
        break;
    case KEY_DOWN:
    case KEY_PAD_DOWN:
    case KEY_TAB:
        form_move_focus(form, event->with_shift ? -1 : 1, screen);
        break;
    case KEY_HOME:
    case KEY_END:
        form->focus = event->key == KEY_HOME ? 0 : form->row_count - 1;
        break;
    case KEY_LEFT:
    case KEY_PAD_LEFT:
        step_sideways(menu, ROW_INPUT_LESS, screen);
        break;
    case KEY_RIGHT:
    case KEY_PAD_RIGHT:
        step_sideways(menu, ROW_INPUT_MORE, screen);
        break;
    case ' ':
    case KEY_ENTER:
    case KEY_KEYPAD_ENTER:
    case KEY_PAD_A:
        if (!event->repeated && !(typing && event->key == ' ')) {
            use_row(menu, ROW_INPUT_PRESS);
        }
        break;
    case KEY_BACKSPACE:
    case KEY_DELETE:
        if (typing) {
            text_field_erase(typing, event->key == KEY_DELETE);
        }
        break;
    case KEY_ESCAPE:
    case KEY_PAD_B:
        if (!event->repeated) {
            menu_go_back(menu);
        }
        break;
    case KEY_PAD_START:
        menu_close(menu);
        break;
    default:
        if (event->with_control) {
            take_shortcut(menu, event->key);
        }
    }
}

static void slide(Menu *menu, FormLayout layout, Point at) {
    const Box track = form_row_layout(layout, menu->form.focus).middle;
    menu->form.slid_to = (at.x - track.x) / track.width;
    use_row(menu, ROW_INPUT_SLIDE);
}

static void drag_rows(Menu *menu, float points, float row_height, Screen screen) {
    menu->scroll_owed -= points;
    const int32_t rows = (int32_t)(menu->scroll_owed / row_height);
    menu->scroll_owed -= (float)rows * row_height;
    form_scroll(&menu->form, rows, screen);
}

static bool is_on_track(const Form *form, FormLayout layout, Point at) {
    return form->rows[form->focus].kind == ROW_SLIDER &&
           box_contains(form_row_layout(layout, form->focus).middle, at);
}

static void click_row(Menu *menu, FormLayout layout, Point at) {
    const Row *row = &menu->form.rows[menu->form.focus];
    const RowLayout parts = form_row_layout(layout, menu->form.focus);
    if (row_has_arrows(row) && (box_contains(parts.less, at) || box_contains(parts.more, at))) {
        use_row(menu, box_contains(parts.less, at) ? ROW_INPUT_LESS : ROW_INPUT_MORE);
    } else if (is_on_track(&menu->form, layout, at)) {
        slide(menu, layout, at);
    } else if (row->field) {
        menu->field_clicked = true;
    } else {
        use_row(menu, ROW_INPUT_PRESS);
    }
}

static bool focus_row_at(Form *form, FormLayout layout, Point at) {
    size_t row = 0;
    const bool on_row = form_row_at(layout, at, &row);
    if (on_row) {
        form->first_shown = layout.first_shown;
        form->focus = row;
    }
    return on_row;
}

// A drag that sets off along a slider moves it, and any other scrolls.
static void drag(Menu *menu, Gesture gesture, FormLayout layout, Screen screen) {
    if (menu->row_pressed) {
        menu->row_pressed = false;
        menu->sliding =
            fabsf(gesture.drag.x) > fabsf(gesture.drag.y) &&
            is_on_track(&menu->form, layout, point_scale(gesture.pressed_at, 1 / screen.scale));
    }
    if (menu->sliding) {
        slide(menu, layout, point_scale(gesture.event->at, 1 / screen.scale));
    } else {
        drag_rows(menu, gesture.drag.y / screen.scale, layout.row_height, screen);
    }
}

// A click counts where it began, however it has slipped since.
static void take_pointer(Menu *menu, Gesture gesture, Screen screen) {
    const FormLayout layout = form_layout(&menu->form, screen);
    const Point at =
        point_scale(gesture.clicked ? gesture.pressed_at : gesture.event->at, 1 / screen.scale);
    // A mouse that is brushed must not take the focus from somebody who is typing.
    const bool typing = menu_field(menu) && (menu_field(menu)->edited || menu->field_clicked);
    if (gesture.event->kind == INPUT_PRESS) {
        menu->field_clicked = false;
        menu->row_pressed = focus_row_at(&menu->form, layout, at);
    } else if (gesture.dragging) {
        drag(menu, gesture, layout, screen);
    } else if (gesture.clicked && menu->row_pressed) {
        click_row(menu, layout, at);
    } else if (gesture.clicked && !box_contains(layout.panel, at)) {
        menu_close(menu);
    } else if (!menu->row_pressed && !typing) {
        focus_row_at(&menu->form, layout, at);
    }
    if (gesture.event->kind == INPUT_RELEASE) {
        menu->row_pressed = false;
        menu->sliding = false;
    }
}

void menu_input_take(Menu *menu, Gesture gesture) {
    const Screen screen = menu->context->screen;
    const InputEvent *event = gesture.event;
    if (menu->awaits_key) {
        if (event->kind == INPUT_KEY && !event->repeated) {
            take_binding(menu, event->key);
        }
        menu->awaits_key &= !gesture.clicked;
    } else if (event->kind == INPUT_KEY) {
        take_key(menu, event, screen);
    } else if (event->kind == INPUT_ACTION) {
        menu_close(menu);
    } else if (event->kind == INPUT_CHARACTER && menu_field(menu)) {
        text_field_type(menu_field(menu), event->character);
    } else if (event->kind == INPUT_PASTE) {
        clipboard_paste(menu, gesture.devices->pasted);
    } else if (event->kind == INPUT_SCROLL) {
        form_scroll(&menu->form, -event->clicks, screen);
    } else if (event->kind >= INPUT_MOVE) {
        take_pointer(menu, gesture, screen);
    }
}
