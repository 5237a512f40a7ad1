#include "ui/input/input_router.h"

#include <string.h>

#define RADIANS_A_PIXEL 0.0022f
#define STICK_TILT_SPEED 1.6f // radians a second
#define STICK_LEAN 0.5f
#define PAN_SPEED 700.0f   // points a second
#define LONGEST_CLICK 6.0f // points; any further is a drag
#define LONGEST_TAP 14.0f  // a finger rolls as it lifts
#define RUN_UP 20.0f       // points outside the map from which a stroke may begin

// The tiles of a picture with no grid are too small to aim at, so a wall stands for the floor
// beside it.
static bool slip_to_floor(const Source *source, Cell *cell) {
    const PictureOrigin *picture = &source->picture;
    return picture->gridless && picture_origin_floor_near(picture, source_cells(source), cell);
}

// With no pointer, the middle of the map stands in for one.
static Point pointer_on_map(const InputRouter *router, const UiContext *context) {
    return router->pointing ? router->pointer : box_middle(context->view->framing.maps[MAP_FULL]);
}

static bool cell_pointed_at(const InputRouter *router, const UiContext *context, Cell *cell) {
    const Source *source = game_source(context->game);
    const MapView map = view_full_map(context->view, context->game);
    Error unused;
    return map_view_cell(&map, source, pointer_on_map(router, context), cell) &&
           (!(source->planes & PLANE_SOLID) || source_check_floor(source, *cell, "", &unused) ||
            slip_to_floor(source, cell));
}

bool input_router_highlight(const InputRouter *router, const Menu *menu, Cell *cell) {
    const View *view = menu->context->view;
    if (menu_is_open(menu)) {
        *cell = menu->cell;
        return menu->page == PAGE_CELL;
    }
    return view->map_shown && !ui_is_drawing(menu->context) &&
           (router->pointing || view->map_focus.panned) &&
           cell_pointed_at(router, menu->context, cell);
}

// `margin` is in points round the map.
static bool can_draw_at(const UiContext *context, Point pixel, float margin) {
    if (!ui_is_drawing(context)) {
        return false;
    }
    const MapView map = view_full_map(context->view, context->game);
    pixel = point_add(pixel, view_shift_to_first_map(context->view, pixel));
    return box_contains(box_inset(map.box, -margin * context->screen.scale), pixel) &&
           map_view_suits_drawing(&map, game_source(context->game));
}

// A stroke that leaves the map that it began on runs along its edge, and so changes nothing that is
// out of sight.
static Position pen_position(const UiContext *context, Point began, Point pixel) {
    pixel = point_add(pixel, view_shift_to_first_map(context->view, began));
    const MapView map = view_full_map(context->view, context->game);
    const Box inside = box_moved_inside(box_round(pixel, 0), map.box);
    return map_view_position(&map, game_source(context->game), box_middle(inside));
}

bool input_router_pen(const InputRouter *router, const Menu *menu, Position *at) {
    const UiContext *context = menu->context;
    const Point pixel = pointer_on_map(router, context);
    const bool points = router->pointing || context->view->map_focus.panned;
    if (menu_is_open(menu) || !points || context->screen.touch || !can_draw_at(context, pixel, 0)) {
        return false;
    }
    const MapView map = view_full_map(context->view, context->game);
    Cell unused;
    *at = pen_position(context, pixel, pixel);
    return map_view_cell(&map, game_source(context->game), pixel, &unused);
}

static void draw(Menu *menu, PenAction action, Point began, Point pixel) {
    menu_tell_game(
        menu, (GameCommand){GAME_DRAW, .pen = {action, pen_position(menu->context, began, pixel)}});
}

static void pick_cell(const InputRouter *router, Menu *menu) {
    const UiContext *context = menu->context;
    const Point pixel = pointer_on_map(router, context);
    Cell cell;
    if (can_draw_at(context, pixel, 0)) {
        draw(menu, PEN_TAP, pixel, pixel);
    } else if (!ui_is_drawing(context) && cell_pointed_at(router, context, &cell)) {
        menu_open_for_cell(menu, cell);
    }
}

static void act(InputRouter *router, Menu *menu, Action action) {
    if (action == ACTION_MENU) {
        menu_open(menu);
    } else if (action == ACTION_CONFIRM && menu->context->view->map_shown) {
        pick_cell(router, menu);
    } else if (action <= ACTION_RUN) {
        router->tapped[action] = true;
    } else if (action != ACTION_COUNT) {
        router->quitting = action == ACTION_QUIT;
        ui_commands_add(menu->commands, (UiCommand){COMMAND_ACTION, .action = action});
    }
}

static Action action_of_key(const UiContext *context, Key key) {
    const KeyMode on_map =
        plan_has_storeys(game_source(context->game)->plan) ? KEYS_ON_STOREYS : KEYS_ON_MAP;
    return bindings_action(&context->settings->bindings, key,
                           context->view->map_shown ? on_map : KEYS_IN_MAZE);
}

// ACTION_COUNT unless it is one of the usual shortcuts.
static Action shortcut_of(const UiContext *context, const InputEvent *event) {
    const KeyLayout *layout = &context->layout;
    const Editor *editor = &context->game->editor;
    // On a French keyboard Z walks, and somebody may run with Ctrl.
    const bool has_drawn = editor->is_open || editor->history.count > 0;
    if (has_drawn && key_is_letter(layout, event->key, 'Z')) {
        return event->with_shift ? ACTION_REDO : ACTION_UNDO;
    }
    if (key_is_letter(layout, event->key, 'Y')) {
        return ACTION_REDO;
    }
    return key_is_letter(layout, event->key, 'Q') ? ACTION_QUIT : ACTION_COUNT;
}

// A gamepad has no button to spare, so some do something else where they would be of no use.
static Action action_in_context(const UiContext *context, Key key, Action action) {
    const Game *game = context->game;
    const bool on_gamepad = key_is_on_gamepad(key);
    if (ui_is_drawing(context) && action == ACTION_CAMERA) {
        return (Action)(ACTION_TOOL + (game->editor.tool + 1) % TOOL_COUNT);
    }
    if (ui_is_drawing(context) && action == ACTION_TRAIL && on_gamepad) {
        return ACTION_UNDO;
    }
    const bool walking = !context->view->map_shown && !game->run.record.finished;
    return walking && action == ACTION_CONFIRM && on_gamepad ? ACTION_CHALK : action;
}

static Action action_of(const UiContext *context, const InputEvent *event) {
    if (event->kind != INPUT_KEY) {
        return event->kind == INPUT_ACTION ? event->action : ACTION_COUNT;
    }
    if (event->with_control && shortcut_of(context, event) != ACTION_COUNT) {
        return shortcut_of(context, event);
    }
    const Action action =
        action_in_context(context, event->key, action_of_key(context, event->key));
    return !event->repeated || action_repeats(action) ? action : ACTION_COUNT;
}

// Some keys work in the menu too, unless it has a use for them itself.
static bool passes_menu(const Menu *menu, const InputEvent *event, Action action) {
    const bool is_function_key = event->key >= KEY_F1 && event->key <= KEY_F12;
    return action == ACTION_QUIT ||
           ((action == ACTION_FULL_SCREEN || action == ACTION_SCREENSHOT) &&
            (event->kind == INPUT_ACTION || is_function_key) && !menu->awaits_key);
}

// Returns how far it has been dragged.
static Point follow_pointer(InputRouter *router, const InputEvent *event, Screen screen) {
    if (event->kind == INPUT_KEY) {
        router->on_gamepad = key_is_on_gamepad(event->key);
        router->pointing &= !router->on_gamepad;
    }
    if (event->kind < INPUT_MOVE) {
        return (Point){0, 0};
    }
    if (event->kind == INPUT_PRESS) {
        router->on_gamepad = router->dragging = router->drawing = false;
        router->only_pans = event->only_pans;
        router->pressing = true;
        router->pressed_at = event->at;
    }
    const Point drag =
        point_sub(event->at, router->dragging ? router->pointer : router->pressed_at);
    router->pointing = true;
    router->pointer = event->at;
    router->dragging |=
        router->pressing &&
        point_length(drag) > (screen.touch ? LONGEST_TAP : LONGEST_CLICK) * screen.scale;
    return router->dragging ? drag : (Point){0, 0};
}

static Action tool_at(const UiContext *context, Point pixel) {
    for (size_t i = 0; i < TOOLBAR_BUTTONS; i++) {
        if (box_contains(context->tools[i], pixel)) {
            return toolbar[i].action;
        }
    }
    return ACTION_COUNT;
}

// The map stops following the player, who may move with the start.
static void drag_pen(InputRouter *router, Menu *menu) {
    if (!router->drawing) {
        ui_commands_add(menu->commands, (UiCommand){COMMAND_PAN, .pixels = {0, 0}});
        draw(menu, PEN_DOWN, router->pressed_at, router->pressed_at);
    }
    router->drawing = true;
    draw(menu, PEN_MOVE, router->pressed_at, router->pointer);
}

static void point_at_maze(InputRouter *router, Menu *menu, Gesture gesture) {
    const InputEvent *event = gesture.event;
    const UiContext *context = menu->context;
    const bool draws = !router->only_pans && can_draw_at(context, router->pressed_at, RUN_UP);
    if (gesture.clicked && tool_at(context, router->pressed_at) != ACTION_COUNT) {
        act(router, menu, tool_at(context, router->pressed_at));
    } else if (gesture.clicked && context->view->map_shown) {
        router->pointer = router->pressed_at;
        pick_cell(router, menu);
    } else if (event->kind == INPUT_SCROLL) {
        ui_commands_add(menu->commands,
                        (UiCommand){COMMAND_ZOOM, .zoom = {event->clicks, event->at}});
    } else if (gesture.dragging && draws) {
        drag_pen(router, menu);
    } else if (gesture.dragging) {
        ui_commands_add(menu->commands, (UiCommand){COMMAND_PAN, .pixels = gesture.drag});
    }
}

// The help takes the pointer, so that nothing behind it is clicked. Keys go on working, to be
// tried.
void input_router_take(InputRouter *router, Menu *menu, const Devices *devices,
                       const InputEvent *event) {
    const UiContext *context = menu->context;
    const Point drag = follow_pointer(router, event, context->screen);
    const bool clicked =
        event->kind == INPUT_RELEASE && router->pressing && !router->dragging && !router->only_pans;
    const Gesture gesture = {event, devices, router->pressed_at, drag, router->dragging, clicked};
    const Action action = action_of(context, event);
    if (menu_is_open(menu) && event->kind >= INPUT_MOVE && event->only_pans) {
        router->pressing = router->dragging = false;
    } else if (menu_is_open(menu) && !passes_menu(menu, event, action)) {
        menu_input_take(menu, gesture);
    } else if (context->hud->help_shown && (clicked || action == ACTION_MENU)) {
        act(router, menu, ACTION_HELP);
    } else if (event->kind < INPUT_MOVE) {
        act(router, menu, action);
    } else if (!context->hud->help_shown) {
        point_at_maze(router, menu, gesture);
    }
    if (event->kind == INPUT_RELEASE) {
        router->pressing = router->dragging = router->drawing = false;
    }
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

// From -1 to 1. A key counts for more than a stick pushed the same way.
static float axis(const bool *held, Action negative, Action positive, float stick) {
    return fmaxf(held[positive], stick) - fmaxf(held[negative], -stick);
}

static Intent intent_of(const bool *held, Menu *menu, const Devices *devices, double seconds) {
    const UiContext *context = menu->context;
    const Settings *settings = context->settings;
    // Squared, so that a light touch aims finely.
    const Point look = point_scale(devices->look_stick, point_length(devices->look_stick));
    const bool on_map = context->view->map_shown;
    Intent intent = {axis(held, ACTION_BACKWARD, ACTION_FORWARD, -devices->walk_stick.y),
                     axis(held, ACTION_LEFT, ACTION_RIGHT, devices->walk_stick.x),
                     axis(held, ACTION_TURN_LEFT, ACTION_TURN_RIGHT, on_map ? 0 : look.x),
                     .run = held[ACTION_RUN]};
    const Point pan = {axis(held, ACTION_PAN_LEFT, ACTION_PAN_RIGHT, look.x),
                       axis(held, ACTION_PAN_UP, ACTION_PAN_DOWN, look.y)};
    if (!on_map) {
        const Point motion = point_scale(devices->motion, RADIANS_A_PIXEL * settings->mouse_speed);
        const float downward = motion.y + look.y * STICK_TILT_SPEED * (float)seconds;
        intent.turn = motion.x;
        intent.tilt = settings->invert_y ? downward : -downward;
    } else if (point_length(pan) > 0) {
        const Point pixels = point_scale(pan, -PAN_SPEED * context->screen.scale * (float)seconds);
        ui_commands_add(menu->commands, (UiCommand){COMMAND_PAN, .pixels = pixels});
    }
    return intent;
}

Intent input_router_read_held(InputRouter *router, Menu *menu, const Devices *devices,
                              double seconds) {
    const UiContext *context = menu->context;
    const Key arrow = arrow_of(devices->walk_stick);
    if (menu_is_open(menu) && !menu->awaits_key && arrow && arrow != router->stick_arrow) {
        input_router_take(router, menu, devices, &(InputEvent){INPUT_KEY, .key = arrow});
    }
    router->stick_arrow = arrow;
    router->pointing &= menu_is_open(menu) || context->view->map_shown;

    bool *held = router->tapped;
    for (Key key = 0; key < KEY_COUNT; key++) {
        const Action action = devices->down[key] ? action_of_key(context, key) : ACTION_COUNT;
        if (action <= ACTION_RUN) {
            held[action] = true;
        }
    }
    // Nothing counts on the way out, or the Q of Ctrl+Q would turn the player.
    const Intent intent = menu_is_open(menu) || router->quitting
                              ? (Intent){0}
                              : intent_of(held, menu, devices, seconds);
    memset(router->tapped, 0, sizeof router->tapped);
    router->quitting = false;
    return intent;
}
