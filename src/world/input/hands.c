#include "world/input/hands.h"

#include "world/maps/map_steering.h"

#define RADIANS_A_PIXEL 0.0022f
#define STICK_TILT_SPEED 1.6f // radians a second
#define STICK_LEAN 0.5f
#define LONGEST_CLICK 6.0f // points; any further is a drag
#define LONGEST_TAP 14.0f  // a finger rolls as it lifts
#define LEAST_CELL_REACH                                                                           \
    24.0f // points kept clear round a picked cell: a fingertip, and a second tap

typedef struct {
    Hands *hands;
    const Devices *devices;
    Menu *menu;
    Game *game;
    Screen screen;
    Controls controls;
} Reading;

static void pick_cell(Reading *reading) {
    Game *game = reading->game;
    const Point pixel =
        reading->hands->pointing ? reading->hands->pointer : map_middle(game, reading->screen);
    map_hover(game, reading->screen, pixel);
    if (game->has_hovered) {
        const MapView view = map_view_full(map_setting_of(game, reading->screen));
        const Point middle = map_view_pixel(&view, (Position){.cell = game->hovered});
        const float reach =
            fmaxf((float)view.column_pixels * 0.7f, LEAST_CELL_REACH * reading->screen.scale);
        menu_open_for_cell(reading->menu, game->hovered,
                           box_inset((Box){middle.x, middle.y, 0, 0}, -reach));
    }
}

// What opens the menu is done at once, so that the very next key is the menu's.
static void act(Reading *reading, Action action) {
    if (action == ACTION_MENU) {
        menu_open(reading->menu);
    } else if (action == ACTION_CONFIRM && reading->game->map_shown) {
        pick_cell(reading);
    } else if (action <= ACTION_RUN) {
        reading->controls.held[action] = true; // even a tap within one frame moves the player
    } else if (action != ACTION_COUNT) {
        controls_press(&reading->controls, action);
    }
}

static Action action_of(const Reading *reading, const Event *event) {
    if (event->kind != EVENT_KEY) {
        return event->kind == EVENT_ACTION ? event->action : ACTION_COUNT;
    }
    if (event->with_control && key_is_letter(&reading->devices->layout, event->key, 'Q')) {
        return ACTION_QUIT;
    }
    const Game *game = reading->game;
    const Action action = bindings_action(&game->settings.bindings, event->key, game->map_shown);
    return !event->repeated || action_repeats(action) ? action : ACTION_COUNT;
}

// Some keys work in the menu too, unless it has a use for them itself.
static bool passes_menu(const Reading *reading, const Event *event, Action action) {
    const bool is_function_key = event->key >= KEY_F1 && event->key <= KEY_F12;
    return action == ACTION_QUIT ||
           ((action == ACTION_FULL_SCREEN || action == ACTION_SCREENSHOT) &&
            (event->kind == EVENT_ACTION || is_function_key) && !reading->menu->awaits_key);
}

// Returns how far it has been dragged.
static Point follow_pointer(Hands *hands, const Event *event, Screen screen) {
    if (event->kind == EVENT_KEY) {
        hands->on_gamepad = key_is_on_gamepad(event->key);
        hands->pointing &= !hands->on_gamepad;
    }
    if (event->kind < EVENT_MOVE) {
        return (Point){0, 0};
    }
    const Point from = hands->dragging ? hands->pointer : hands->pressed_at;
    hands->pointing = true;
    hands->pointer = event->at;
    if (event->kind == EVENT_PRESS) {
        *hands = (Hands){.pointing = true, .pressing = true, .pointer = event->at, event->at};
        return (Point){0, 0};
    }
    const Point drag = point_sub(event->at, from);
    hands->dragging |=
        hands->pressing &&
        point_length(drag) > (screen.touch ? LONGEST_TAP : LONGEST_CLICK) * screen.scale;
    return hands->dragging ? drag : (Point){0, 0};
}

static void read_event(Reading *reading, const Event *event) {
    Hands *hands = reading->hands;
    const Point drag = follow_pointer(hands, event, reading->screen);
    const Gesture gesture = {event,
                             reading->devices,
                             hands->pressed_at,
                             drag,
                             .dragging = hands->dragging,
                             .clicked = event->kind == EVENT_RELEASE && hands->pressing &&
                                        !hands->dragging};
    const Action action = action_of(reading, event);
    if (menu_is_open(reading->menu) && !passes_menu(reading, event, action)) {
        menu_take(reading->menu, gesture, reading->screen);
    } else if (gesture.clicked && reading->game->map_shown) {
        hands->pointer = hands->pressed_at;
        pick_cell(reading);
    } else {
        act(reading, action);
        reading->controls.dragged = point_add(reading->controls.dragged, drag);
        reading->controls.scrolled += event->clicks;
    }
    if (event->kind == EVENT_RELEASE) {
        hands->pressing = false;
        hands->dragging = false;
    }
}

static void push(Controls *controls, Action negative, Action positive, float stick) {
    const Action action = stick < 0 ? negative : positive;
    if (stick != 0 && !controls->held[action]) {
        controls->held[action] = true;
        controls->slack[action] = 1 - fabsf(stick);
    }
}

static void read_held(Reading *reading, double seconds) {
    const Devices *devices = reading->devices;
    const Settings *settings = &reading->game->settings;
    const bool on_map = reading->game->map_shown;
    Controls *controls = &reading->controls;
    for (Key key = 0; key < KEY_COUNT; key++) {
        const Action action =
            devices->down[key] ? bindings_action(&settings->bindings, key, on_map) : ACTION_COUNT;
        if (action <= ACTION_RUN) {
            controls->held[action] = true;
        }
    }
    push(controls, ACTION_LEFT, ACTION_RIGHT, devices->walk_stick.x);
    push(controls, ACTION_FORWARD, ACTION_BACKWARD, devices->walk_stick.y);
    // Squared, so that a light touch aims finely.
    const Point look = point_scale(devices->look_stick, point_length(devices->look_stick));
    if (on_map) {
        push(controls, ACTION_PAN_LEFT, ACTION_PAN_RIGHT, look.x);
        push(controls, ACTION_PAN_UP, ACTION_PAN_DOWN, look.y);
        return;
    }
    push(controls, ACTION_TURN_LEFT, ACTION_TURN_RIGHT, look.x);
    const Point motion = point_scale(devices->motion, RADIANS_A_PIXEL * settings->mouse_speed);
    const float downward = motion.y + look.y * STICK_TILT_SPEED * (float)seconds;
    controls->turn = motion.x;
    controls->tilt = settings->invert_y ? downward : -downward;
}

static Key arrow_of(Point stick) {
    if (point_length(stick) < STICK_LEAN) {
        return KEY_NONE;
    }
    if (fabsf(stick.x) > fabsf(stick.y)) {
        return stick.x < 0 ? KEY_PAD_LEFT : KEY_PAD_RIGHT;
    }
    return stick.y < 0 ? KEY_PAD_UP : KEY_PAD_DOWN;
}

static bool is_quitting(const Controls *controls) {
    return controls->pressed_count > 0 &&
           controls->pressed[controls->pressed_count - 1] == ACTION_QUIT;
}

Controls hands_read(Hands *hands, const Devices *devices, Menu *menu, Screen screen,
                    double seconds) {
    Reading reading = {hands, devices, menu, menu->game, screen, {.dropped = devices->dropped}};
    menu->on_touch_screen = screen.touch;
    if (devices->dropped) {
        menu_close(menu);
    }
    for (size_t i = 0; i < devices->event_count; i++) {
        read_event(&reading, &devices->events[i]);
    }
    const Key arrow = arrow_of(devices->walk_stick);
    if (menu_is_open(menu) && !menu->awaits_key && arrow && arrow != hands->stick_arrow) {
        read_event(&reading, &(Event){EVENT_KEY, .key = arrow});
    }
    hands->stick_arrow = arrow;
    // Not on the way out, or the Q of Ctrl+Q would turn the player.
    if (!menu_is_open(menu) && !is_quitting(&reading.controls)) {
        read_held(&reading, seconds);
    }
    hands->pointing &= menu_is_open(menu) || menu->game->map_shown;
    reading.controls.pointing = hands->pointing;
    reading.controls.pointer = hands->pointer;
    menu_refresh(menu, &devices->layout);
    return reading.controls;
}
