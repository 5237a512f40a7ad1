// What the keyboard, the pointer and a gamepad have done since the last frame, as a window tells
// it.
#pragma once

#include "maze/geometry.h"
#include "ui/input/keys.h"

typedef enum {
    INPUT_KEY,
    INPUT_ACTION, // a button on the screen, which needs no binding
    INPUT_CHARACTER,
    INPUT_PASTE,
    INPUT_MOVE, // of a free pointer, like the three after it
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_SCROLL, // this one comes from a captured mouse too
} InputKind;

typedef struct {
    InputKind kind;
    Key key;
    bool repeated, with_control, with_shift;
    Action action;
    uint32_t character;
    Point at;       // in pixels
    bool only_pans; // a press of another mouse button, or of two fingers
    int32_t clicks; // of the wheel, away from the player
} InputEvent;

typedef struct {
    InputEvent events[256]; // in order
    size_t event_count;
    bool down[KEY_COUNT];
    Point motion;                 // of a captured mouse or a looking thumb, in a mouse's pixels
    Point walk_stick, look_stick; // to the right and downward, no longer than 1
    const char *pasted;           // for INPUT_PASTE
    const char *dropped;          // the path of a file to open, or NULL
    bool exposed;                 // the picture is gone, and must be drawn again
    KeyLayout layout;
} Devices;

// A gamepad as its driver reads it.
typedef struct {
    bool buttons[KEY_PAD_LEFT_TRIGGER - KEY_PAD_A];
    Point left_stick, right_stick;
    float triggers[2]; // from 0 to 1
} Gamepad;

// Forgets what has happened, but not what is held.
void devices_begin_frame(Devices *devices);
void devices_add(Devices *devices, InputEvent event);

// With none, give it a gamepad at rest.
void devices_read_gamepad(Devices *devices, const Gamepad *gamepad);

// Nothing has happened, and nothing is held.
bool devices_are_still(const Devices *devices);
