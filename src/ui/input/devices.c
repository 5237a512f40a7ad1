#include "ui/input/devices.h"

#define DEAD_ZONE 0.2f // worn sticks rest about this far out
#define TRIGGER_PULLED 0.5f

void devices_begin_frame(Devices *devices) {
    devices->event_count = 0;
    devices->motion = (Point){0, 0};
    devices->pasted = NULL;
    devices->dropped = NULL;
    devices->exposed = false;
}

void devices_add(Devices *devices, InputEvent event) {
    // A fast mouse would crowd out the keys, and only its latest place matters.
    if (event.kind == INPUT_MOVE && devices->event_count > 0 &&
        devices->events[devices->event_count - 1].kind == INPUT_MOVE) {
        devices->event_count--;
    }
    if (devices->event_count < COUNT_OF(devices->events)) {
        devices->events[devices->event_count++] = event;
    }
}

static Point past_dead_zone(Point stick) {
    const float length = point_length(stick);
    return length <= DEAD_ZONE
               ? (Point){0, 0}
               : point_scale(stick, (fminf(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length);
}

void devices_read_gamepad(Devices *devices, const Gamepad *gamepad) {
    for (Key key = KEY_PAD_A; key < KEY_COUNT; key++) {
        const bool down = key < KEY_PAD_LEFT_TRIGGER
                              ? gamepad->buttons[key - KEY_PAD_A]
                              : gamepad->triggers[key - KEY_PAD_LEFT_TRIGGER] > TRIGGER_PULLED;
        if (down && !devices->down[key]) {
            devices_add(devices, (InputEvent){INPUT_KEY, .key = key});
        }
        devices->down[key] = down;
    }
    devices->walk_stick = past_dead_zone(gamepad->left_stick);
    devices->look_stick = past_dead_zone(gamepad->right_stick);
}

bool devices_are_still(const Devices *devices) {
    bool held = false;
    for (Key key = 0; key < KEY_COUNT; key++) {
        held |= devices->down[key];
    }
    const float movement = point_length(devices->motion) + point_length(devices->walk_stick) +
                           point_length(devices->look_stick);
    return !held && movement == 0 && devices->event_count == 0 && !devices->dropped &&
           !devices->exposed;
}
