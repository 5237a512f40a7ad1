#include "app/web/input_queue.h"

#include "app/web/page.h"
#include "app/web/status.h"
#include "formats/link/drawing_link.h"

#include <emscripten/html5.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    Devices devices;
    char pasted[DRAWING_LINK_SIZE + 1024]; // with the address before it
    char dropped[1024];
} InputQueue;

static InputQueue filling, delivered;
static Point thumb;
static bool thumb_runs;

static void add(InputEvent event) {
    devices_add(&filling.devices, event);
}

// KEY_NONE for one that the game has no name for.
static Key key_called(const char *name) {
    Key key = KEY_NONE;
    Error error;
    return key_find(name, &key, &error) ? key : KEY_NONE;
}

FOR_PAGE(void web_press_key(const char *name, bool repeated, bool control, bool shift)) {
    const Key key = key_called(name);
    if (key != KEY_NONE) {
        filling.devices.down[key] = true;
        add((InputEvent){INPUT_KEY, key, .repeated = repeated, .with_control = control,
                         .with_shift = shift});
    }
}

FOR_PAGE(void web_release_key(const char *name)) {
    filling.devices.down[key_called(name)] = false;
}

FOR_PAGE(void web_release_all_keys(void)) {
    memset(filling.devices.down, 0, sizeof filling.devices.down);
}

FOR_PAGE(void web_label_key(const char *name, uint32_t capital)) {
    const Key key = key_called(name);
    if (key < KEY_ESCAPE) {
        filling.devices.layout.printed[key] = capital > UINT8_MAX ? 0 : (uint8_t)capital;
    }
}

FOR_PAGE(void web_type(uint32_t character)) {
    add((InputEvent){INPUT_CHARACTER, .character = character});
}

FOR_PAGE(void web_paste(const char *text)) {
    snprintf(filling.pasted, sizeof filling.pasted, "%s", text);
    filling.devices.pasted = delivered.pasted;
    add((InputEvent){.kind = INPUT_PASTE});
}

FOR_PAGE(void web_drop(const char *path)) {
    snprintf(filling.dropped, sizeof filling.dropped, "%s", path);
    filling.devices.dropped = delivered.dropped;
}

FOR_PAGE(void web_act(const char *name)) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (strcmp(status_action_name(action), name) == 0) {
            add((InputEvent){INPUT_ACTION, .action = action});
        }
    }
}

FOR_PAGE(void web_move_pointer(float x, float y)) {
    add((InputEvent){INPUT_MOVE, .at = {x, y}});
}

FOR_PAGE(void web_press_pointer(float x, float y)) {
    add((InputEvent){INPUT_PRESS, .at = {x, y}});
}

FOR_PAGE(void web_grab_map(float x, float y)) {
    add((InputEvent){INPUT_PRESS, .at = {x, y}, .only_pans = true});
}

FOR_PAGE(void web_release_pointer(float x, float y)) {
    add((InputEvent){INPUT_RELEASE, .at = {x, y}});
}

FOR_PAGE(void web_scroll(float x, float y, int32_t clicks)) {
    add((InputEvent){INPUT_SCROLL, .at = {x, y}, .clicks = clicks});
}

FOR_PAGE(void web_look(float right, float down)) {
    filling.devices.motion = point_add(filling.devices.motion, (Point){right, down});
}

FOR_PAGE(void web_push_stick(float right, float down, bool runs)) {
    thumb = (Point){right, down};
    thumb_runs = runs;
}

void input_queue_expose(void) {
    filling.devices.exposed = true;
}

static Gamepad gamepad_from(const EmscriptenGamepadEvent *state) {
    // In the order of the W3C's standard mapping.
    static const Key keys[] = {KEY_PAD_A,
                               KEY_PAD_B,
                               KEY_PAD_X,
                               KEY_PAD_Y,
                               KEY_PAD_LEFT_BUMPER,
                               KEY_PAD_RIGHT_BUMPER,
                               KEY_PAD_LEFT_TRIGGER,
                               KEY_PAD_RIGHT_TRIGGER,
                               KEY_PAD_BACK,
                               KEY_PAD_START,
                               KEY_PAD_LEFT_STICK,
                               KEY_PAD_RIGHT_STICK,
                               KEY_PAD_UP,
                               KEY_PAD_DOWN,
                               KEY_PAD_LEFT,
                               KEY_PAD_RIGHT};
    Gamepad gamepad = {.left_stick = {(float)state->axis[0], (float)state->axis[1]},
                       .right_stick = {(float)state->axis[2], (float)state->axis[3]}};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i] >= KEY_PAD_LEFT_TRIGGER) {
            gamepad.triggers[keys[i] - KEY_PAD_LEFT_TRIGGER] = (float)state->analogButton[i];
        } else {
            gamepad.buttons[keys[i] - KEY_PAD_A] = state->digitalButton[i];
        }
    }
    return gamepad;
}

static Gamepad first_gamepad(void) {
    const bool sampled = emscripten_sample_gamepad_data() == EMSCRIPTEN_RESULT_SUCCESS;
    for (int i = 0; sampled && i < emscripten_get_num_gamepads(); i++) {
        EmscriptenGamepadEvent state = {0};
        if (emscripten_get_gamepad_status(i, &state) == EMSCRIPTEN_RESULT_SUCCESS &&
            strcmp(state.mapping, "standard") == 0) {
            return gamepad_from(&state);
        }
    }
    return (Gamepad){0};
}

const Devices *input_queue_collect(void) {
    Devices *devices = &filling.devices;
    const Gamepad gamepad = first_gamepad();
    devices_read_gamepad(devices, &gamepad);
    if (point_length(thumb) > 0) {
        devices->walk_stick = thumb;
    }
    // Any action closes the menu, so running is left out of a frame whose events may have opened
    // it.
    if (thumb_runs && devices->event_count == 0) {
        add((InputEvent){INPUT_ACTION, .action = ACTION_RUN});
    }
    delivered = filling;
    devices_begin_frame(devices);
    return &delivered.devices;
}
